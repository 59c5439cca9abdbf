// Takes down what the spec's reader finds, as a Document.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "harness/input/builder.hpp"
#include "harness/spec/model.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {

/// The field that a list of these rows goes by.
input::FieldId first_field_of(const Repeat& repeat);
bool repeats_one_line(const Repeat& repeat);

class Recorder final : public Listener {
 public:
  Recorder(const DeclaredModel& model, const input::Text& text)
      : model_(model), builder_(model, text) {}

  void keyword() override { builder_.add_word(DeclaredModel::kKeywords); }
  void value(int slot, Int number, std::string_view letters, Slots& slots) override;
  void array_begins(int slot, std::int64_t items, Slots& slots) override;
  void rows_begin(const Repeat& /*repeat*/, std::int64_t /*rows*/) override {
    starts_.emplace_back();
  }
  void row_boundary(std::int64_t lines) override {
    starts_.back().push_back(static_cast<int>(lines));
  }
  void rows_end(const Repeat& repeat, Slots& slots) override;
  void line_tried(const Choice& /*choice*/, std::size_t /*nth*/) override {
    before_line_ = builder_.checkpoint();
  }
  void line_refused() override { builder_.go_back_to(before_line_); }

  input::Document finish() && { return std::move(builder_).finish(); }

 private:
  void count_by(const Expression& written, std::int64_t items, Slots& slots);

  const DeclaredModel& model_;
  input::Document::Builder builder_;
  input::Document::Builder::Checkpoint before_line_{};
  /// For each repeat that is being read, the lines on which its rows start.
  std::vector<std::vector<int>> starts_;
};

}  // namespace flipcheck::spec
