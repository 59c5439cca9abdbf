// What valid inputs have shown of each field: its range, and whether it points into a list.
#pragma once

#include <bitset>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "harness/input/document.hpp"

namespace flipcheck::on_text {

/// The outcomes that comparing two numbers has had.
struct Order {
  bool less = false;
  bool equal = false;
  bool greater = false;

  void note(Number a, Number b) { (a < b ? less : (a > b ? greater : equal)) = true; }
  [[nodiscard]] bool allows(Number a, Number b) const {
    return a < b ? less : (a > b ? greater : equal);
  }
};

struct Seen {
  static constexpr std::size_t kMostSpellings = 32;

  std::int64_t times = 0;
  Number low = std::numeric_limits<Number>::max();
  Number high = std::numeric_limits<Number>::lowest();
  bool all_integers = true;
  std::set<std::string, std::less<>> spellings{};
  std::bitset<256> alphabet{};
  /// Against each field, by its id. Only those in scope are filled in.
  std::vector<Order> against{};

  /// The fields that seem to limit this one, as n limits k.
  std::vector<Id> limits{};
  /// Those of them that it seems to give a position in.
  std::vector<Id> indexes{};
  /// The first position: 0 or 1.
  int base = 1;

  [[nodiscard]] bool varies() const { return spellings.size() > 1; }
};

class Profile {
 public:
  /// The samples must fit the format.
  Profile(Format format, std::span<const Text> samples);

  /// Takes in one more valid input, which may show that a number was within a count by chance.
  void learn(const Document& document);

  [[nodiscard]] const Format& format() const { return format_; }
  [[nodiscard]] Id fields() const { return static_cast<Id>(seen_.size()); }
  [[nodiscard]] const Field& field(Id id) const { return format_.fields[id]; }
  [[nodiscard]] const Seen& seen(Id id) const { return seen_[id]; }

  [[nodiscard]] bool is_index(Id id, Id count) const;
  /// Whether it gives the size of a list, or a number of vertices.
  [[nodiscard]] bool is_count(Id id) const;
  /// Whether it is the r of "l r", where l <= r.
  [[nodiscard]] bool ends_range(Id id) const;
  /// The u of the first lines of "u v" that are both indices within `count`.
  [[nodiscard]] Id edges_within(Id count) const;

 private:
  [[nodiscard]] bool stays_within(Id id, Id count) const;
  [[nodiscard]] bool fills(Id id, Id count) const;
  [[nodiscard]] Id partner_of(Id id) const;
  void find_limits(Id id);
  void find_bases();

  Format format_;
  std::vector<Seen> seen_;
};

}  // namespace flipcheck::on_text
