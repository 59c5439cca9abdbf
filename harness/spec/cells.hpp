// A failing input's numbers and letters as one list, for the passes that change values.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "harness/spec/parsed_input.hpp"

namespace flipcheck::spec {

struct Cell {
  Int* value;
  const Field* field;

  [[nodiscard]] bool is_letter() const { return field->kind == Field::Kind::string; }
  [[nodiscard]] bool is_size() const { return field->is_size && !is_letter(); }
  [[nodiscard]] bool is_plain() const {
    return !is_letter() && !field->is_size && !field->is_vertex;
  }
  [[nodiscard]] Int simplest() const {
    return is_letter() ? field->letters.front() : field->widest.nearest(0);
  }
};

/// The writer mends ranges and order, so a change need not mind them.
class Cells {
 public:
  /// Each is a cell's number and its new value.
  using Changes = std::vector<std::pair<std::size_t, Int>>;
  using Chosen = std::function<bool(const Cell&)>;

  explicit Cells(ParsedInput& parsed) : parsed_(parsed) { add(parsed.values); }

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  const Cell& operator[](std::size_t index) const { return cells_[index]; }

  /// The cells stay as they were unless it is taken. Then they may be fewer.
  bool offer(Changes changes) {
    std::erase_if(changes, [&](const auto& change) {
      return change.first >= size() || *cells_[change.first].value == change.second;
    });
    if (changes.empty()) return false;
    for (auto& [index, value] : changes) std::swap(*cells_[index].value, value);
    if (!parsed_.offer()) {
      for (const auto& [index, value] : changes) *cells_[index].value = value;
      return false;
    }
    cells_.clear();
    add(parsed_.values);
    return true;
  }

  bool offer(const Chosen& is_chosen, const std::function<Int(const Cell&)>& change) {
    Changes changes;
    for (std::size_t index = 0; index < size(); ++index) {
      if (is_chosen(cells_[index])) changes.emplace_back(index, change(cells_[index]));
    }
    return offer(std::move(changes));
  }

  [[nodiscard]] std::vector<Int> sorted_values(const Chosen& is_chosen) const {
    std::vector<Int> values;
    for (const Cell& cell : cells_) {
      if (is_chosen(cell)) values.push_back(*cell.value);
    }
    std::sort(values.begin(), values.end());
    return values;
  }

 private:
  void add(Value& value) {
    const Field& field = parsed_.spec.fields[value.slot];
    if (field.kind == Field::Kind::number && !field.count) {
      cells_.push_back({&value.number, &field});
    }
    for (Int& item : value.items) cells_.push_back({&item, &field});
    for (Value& part : value.parts) add(part);
  }

  ParsedInput& parsed_;
  std::vector<Cell> cells_;
};

}  // namespace flipcheck::spec
