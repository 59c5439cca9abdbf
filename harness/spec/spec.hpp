// A parsed spec: the layout of an input and its limits. docs/spec.md has the language.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/spec/expression.hpp"

namespace flipcheck::spec {

/// No input is made that is longer.
inline constexpr std::int64_t kMostBytes = std::int64_t{1} << 28;

/// A number, a string, or an array of either. A string's number is its length. The slot holds the
/// number, or an array's sum.
struct Field {
  /// The last two are not in the input: which of several lines comes, and a generator's tally.
  enum class Kind { number, string, choice, tally };

  Kind kind = Kind::number;
  std::string name{};
  /// As written, with its offset in the spec.
  std::string text{};
  std::size_t place = 0;

  Expression least{};
  Expression most{};
  std::optional<Expression> count{};
  bool sorted = false;
  bool distinct = false;
  /// Item i is the parent of vertex i + 1, and so at most `least` + i.
  bool parents = false;
  /// It has one bound in place of a range, as m=n-1 and s=[ab]{n} do.
  bool is_exact = false;
  /// An end of a graph's edge.
  bool is_vertex = false;
  /// The letters that a string may start with, and those that it may go on with. Both are sorted.
  std::string initials{};
  std::string letters{};

  /// The range that holds its numbers in every input.
  Range widest{};
  /// The most bytes that one number takes, with its blank. A string's letters come on top.
  int width = 1;
  /// The slots from its own up to this one can name it.
  int scope_end = kMostSlots;
  /// The sums whose term is known once this is.
  std::vector<int> sums{};

  /// A later number goes up to it.
  bool is_bound = false;
  /// The length of some list rests on it, or it bounds what may well be indices.
  bool is_size = false;
  /// It counts rows that have sizes of their own.
  bool counts_tests = false;
  bool counts_edges = false;
  /// A later number starts at it, as r=l..n does at l.
  bool opens_range = false;
  /// The size that bounds it, which makes it likely to be an index.
  std::optional<int> bounded_by{};

  [[nodiscard]] std::string label() const {
    return kind == Kind::string ? "len(" + name + ")" : name;
  }
  [[nodiscard]] int places() const { return least.places; }
  [[nodiscard, gnu::always_inline]] Range range(const Slots& slots) const {
    return {least.range(slots).least, most.range(slots).most};
  }
  /// What its slot may come to hold.
  [[nodiscard]] Range total(const Slots& slots) const {
    return count ? range(slots) * count->range(slots) : range(slots);
  }
  [[nodiscard]] const std::string& letters_at(std::size_t index) const {
    return index == 0 ? initials : letters;
  }
  [[nodiscard]] SlotSet names() const {
    return least.names() | most.names() | (count ? count->names() : SlotSet());
  }
};

/// sum(term) <= most. Its slot holds the total so far.
struct Sum {
  int slot = 0;
  Expression term;
  Expression most;
  std::string text;
  std::size_t place = 0;
};

/// Its edges are the first two fields of a repeat's rows.
struct Graph {
  Expression vertices;
  Int first_vertex = 1;
  bool tree = false;
  bool simple = false;
  bool connected = false;
  bool directed = false;
  bool acyclic = false;
  bool loopless = false;
  /// Each edge has u < v.
  bool ascending = false;

  /// Whether "u v" and "v u" may both be there, as two edges.
  [[nodiscard]] bool two_way() const { return directed && !acyclic && !ascending; }
};

struct Step;
using Block = std::vector<Step>;

struct FieldAt {
  int slot;
};

struct Word {
  std::string text;
};

struct LineEnd {};

/// Where a sum is written, which is after its last term.
struct SumEnd {
  int slot;
};

struct Repeat {
  Expression count;
  Block body;
  bool distinct = false;
  std::optional<Graph> graph{};
  /// The slots of the body's fields, at any depth.
  int first_slot = 0;
  int end_slot = 0;
  std::string text{};
  std::size_t place = 0;
};

/// One of several lines. The slots of their fields follow its own.
struct Choice {
  int slot;
  std::vector<Block> lines;
};

struct Step {
  std::variant<FieldAt, Word, LineEnd, Condition, SumEnd, Repeat, Choice> what;
};

struct Spec {
  /// The file, or "--spec".
  std::string origin;
  std::string text;
  Block block{};
  /// The fields, by slot.
  std::vector<Field> fields{};
  /// What each slot may hold in any input.
  Slots widest{};
  std::vector<Sum> sums{};

  [[nodiscard]] bool is_in_a_repeat(int slot) const {
    return std::any_of(block.begin(), block.end(), [&](const Step& step) {
      const auto* const repeat = std::get_if<Repeat>(&step.what);
      return repeat != nullptr && repeat->first_slot <= slot && slot < repeat->end_slot;
    });
  }

  /// Throws an Error that shows the place in the spec.
  [[noreturn]] void fail(std::size_t place, std::string_view message,
                         std::string_view example = "") const;
};

/// The slot that holds how many bytes a generator may still fill.
inline constexpr int kByteBudgetSlot = 0;
/// The slot of the spec's first name.
inline constexpr int kFirstSlot = 1;

/// Throws Error with the place, what was expected and an example.
Spec parse(std::string_view text, const std::string& origin = "--spec");

/// Parses what follows --spec, which is a spec or the name of a file that has one.
Spec load(const std::string& text_or_file);

}  // namespace flipcheck::spec
