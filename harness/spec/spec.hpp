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
  /// The last two are not in the input: which of several lines comes, and a number that is kept
  /// along the way, such as a total or the `i` of a list.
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
  /// It is sorted from the highest down.
  bool descending = false;
  bool distinct = false;
  bool permutation = false;
  /// Item i is the parent of vertex i + 1, and so at most `least` + i.
  bool parents = false;
  /// It has one bound in place of a range, as m=n-1 and s=[ab]{n} do.
  bool is_exact = false;
  /// An end of a graph's edge.
  bool is_vertex = false;
  /// The letters that a string may start with, and those that it may go on with. Both are sorted.
  std::string initials{};
  std::string letters{};
  /// The strings of a set, shortest first and then in order.
  std::vector<std::string> words{};
  /// The numbers of a set, or the length of each of its words. They are sorted.
  std::vector<Int> members{};
  bool prime = false;
  /// What each item of an array must meet, as a[i]!=0. These two slots stand for a[i] and i.
  std::vector<Condition> rules{};
  std::optional<int> item_slot{};
  std::optional<int> index_slot{};
  /// A single string has rules too, on how many of its letters are among these.
  std::string counted{};
  std::optional<int> count_slot{};

  /// The range that holds its numbers in every input.
  Range widest{};
  /// The most bytes that one number takes, with its blank. A string's letters come on top.
  int width = 1;
  /// The slots from its own up to this one can name it.
  int scope_end = kMostSlots;
  /// The sums whose term is known once this is.
  std::vector<int> sums{};
  /// An expression takes the array's sum.
  bool is_summed = false;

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
  /// Whether the set, or the primes, may have one of these values. It is exact for a single value.
  [[nodiscard]] bool may_be(const Range& values) const;
  [[nodiscard]] bool has_gaps() const { return prime || !members.empty(); }
  /// Whether an array's range and order are not all that limits its items.
  [[nodiscard]] bool has_rules() const { return has_gaps() || index_slot || !rules.empty(); }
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
  /// The slot of `i`, if the body uses it.
  std::optional<int> index_slot{};
  /// The slots by which rows must differ. With none, distinct rows may differ anywhere.
  std::vector<int> distinct_by{};
  /// The slots by which rows are sorted, if they are.
  std::vector<int> sorted_by{};
  bool descending = false;

  /// Returns the values of the row that has just ended. The rows ascend by these.
  [[nodiscard]] std::vector<Int> sort_key(const Slots& slots) const {
    std::vector<Int> key;
    key.reserve(sorted_by.size());
    for (const int slot : sorted_by) key.push_back((descending ? -1 : 1) * slots[slot].least);
    return key;
  }
  [[nodiscard]] std::string distinct_key(const Slots& slots) const {
    std::string key;
    for (const int slot : distinct_by) key += spelled(slots[slot].least) + " ";
    return key;
  }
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
