// A backtracking walk through all inputs that have a palette's values and a limited total size.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/spec/enumerate/palette.hpp"
#include "harness/spec/generate/lookahead.hpp"
#include "harness/spec/tokens.hpp"

namespace flipcheck::spec {

/// The walk is an odometer with one digit for each decision, so it can pause after any input and
/// needs no more memory than one. For `n=1..9; a[n]=0..1` and a total of at most 2, it counts
///
///     digits  0 0    0 1    1 0 0    1 0 1    1 1 0    1 1 1
///     input   1/0    1/1    2/0 0    2/0 1    2/1 0    2/1 1
///
/// It prunes only what is cheap to see, and the spec's reader has the last word. So a new kind of
/// limit needs no code here to be enumerated correctly, but only to be enumerated quickly.
class Walk {
 public:
  /// Keeps references. It leaves out the inputs that other walks give: those with a total below
  /// `totals`, and those that `narrower` has all the values of.
  Walk(const Spec& spec, const Lookahead& lookahead, const Palette& palette,
       const Palette* narrower, Range totals);

  /// Visits one leaf. Returns nothing for a dead end, or for an input that is left out.
  std::optional<std::string> step();

  enum class State { walking, finished, hopeless };
  /// A walk is hopeless once it is clear that no run would get to its end.
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const Cutoffs& cutoffs() const { return cutoffs_; }
  [[nodiscard]] Int most_total() const { return totals_.most; }

 private:
  struct Digit {
    std::int64_t value;
    std::int64_t base;
  };

  // Each of these returns false, or nothing, at a dead end.
  bool add(const Block& block);
  bool add(const Word& word);
  bool add(const LineEnd& end);
  bool add(const SumEnd& end);
  bool add(const Condition& condition);
  bool add(const Choice& choice);
  bool add(const Repeat& repeat);
  bool add(const FieldAt& at);
  std::optional<Int> add_array(int slot);
  std::optional<Int> add_item(int slot, Range range, std::vector<Int>* taken);
  bool add_member(const Field& field, Int length);
  bool add_letters(int slot, Int length);
  std::optional<Int> decide(Int options);
  bool affords(Int items);

  /// Whether the field could take a value of this range, as far as the lookahead can tell.
  bool is_open(int slot, const Range& range);
  void note_values_left_out(int slot, Range range);

  const Spec& spec_;
  const Lookahead& lookahead_;
  const Palette& palette_;
  const Palette* narrower_;
  Range totals_;
  State state_ = State::walking;
  Cutoffs cutoffs_;
  std::vector<Digit> digits_;

  // The rest describes the way to the current leaf.
  Slots slots_;
  Printer out_;
  std::size_t depth_ = 0;
  /// The number of leaves, if all ways branched as this one does.
  Int breadth_ = 1;
  Int total_ = 0;
  bool has_new_value_ = false;
};

}  // namespace flipcheck::spec
