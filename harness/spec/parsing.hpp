// What the parsers of a spec's parts share.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/spec/chain.hpp"
#include "harness/spec/scanner.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// A list whose items `i` counts. It gets a slot when `i` is first used.
struct Counter {
  Expression count;
  std::optional<int> slot{};
};

struct Parsing {
  Spec& spec;
  Scanner in{spec};
  /// The first slot of the block that is being read.
  int block_start = 0;
  /// The innermost list that is being read, if any.
  Counter* counter = nullptr;
  /// The array whose items, or the string whose letters, the condition being read is about.
  std::optional<int> subject{};
  std::vector<Chain> chains = chains_in(spec);
  /// The places of each two terms whose comparison has become part of a range.
  std::set<std::pair<std::size_t, std::size_t>> limits_taken{};

  [[nodiscard]] int next_slot() const { return static_cast<int>(spec.fields.size()); }
  /// The slot that has this name here.
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// Gives the field the next slot.
  int declare(Field field);
  /// Gives the next slot to a number that is no part of the input, and that `find` never finds.
  int declare_tally(std::string name, Expression least, Expression most);
  /// Puts the names from this slot on out of reach.
  void close_scope(int first_slot);
};

Expression parse_expression(Parsing& parsing);
/// An expression with no decimals.
Expression parse_count(Parsing& parsing);
/// What is in the brackets of sum(), where arrays and the names of finished repeats are in reach.
Expression parse_term(Parsing& parsing);
/// Leaves the scanner where it is.
Expression value_of(Parsing& parsing, const Term& term);

/// `n`, which stands for 1..n, or a range such as `0..n-1`.
struct Labels {
  Int first;
  Expression last;
  Expression count;
};
Labels parse_labels(Parsing& parsing);

/// Reads a field, from its name to the last word such as `sorted`, and returns its slot.
int parse_field(Parsing& parsing);
/// Reads [a-z], and returns its letters in order.
std::string parse_letters(Parsing& parsing);
/// Reads {-1,1} or {Alice,Bob}.
void parse_set(Parsing& parsing, Field& field);
/// Reads the words that may follow a range, such as `sorted` and `prime`.
void parse_qualities(Parsing& parsing, Field& field);
/// Cuts constant bounds to the primes between them.
void keep_to_primes(const Parsing& parsing, Field& field);

/// A word such as `sorted` or `decreasing`.
struct Order {
  std::string_view word;
  bool sorted;
  bool descending;
  bool distinct;
};
std::optional<Order> take_order(Scanner& in);

/// Whether a chain from here on compares the number of this name, or the length of the string.
bool has_limits(const Parsing& parsing, const Field& field);
/// Gives the field the range that those chains have for it. Throws if they lack a side.
void take_limits(Parsing& parsing, Field& field);
/// Adds a field for each name of the chain that has no range yet.
void declare_names(Parsing& parsing, const Chain& chain, Block& block);

/// Adds the fields and the comparisons of a chain such as 1<=l<r, an `or`, or the end of a sum.
void parse_condition(Parsing& parsing, Block& block);

/// The rest of a line that begins with `start`.
Block parse_items(Parsing& parsing, Block start);
/// A line, a choice of lines, or only conditions.
Block parse_line(Parsing& parsing);

/// It makes the step in place, as g++ 12 wrongly warns of uninitialised parts when one is moved.
template <class What>
void add_step(Block& block, What what) {
  block.emplace_back().what.emplace<What>(std::move(what));
}

inline bool is_printed(const Step& step) {
  return !std::holds_alternative<Condition>(step.what) &&
         !std::holds_alternative<SumEnd>(step.what);
}

inline bool prints(const Block& block) {
  return std::any_of(block.begin(), block.end(), is_printed);
}

/// Works out the fields' roles, from `is_bound` on.
void assign_roles(Spec& spec);

}  // namespace flipcheck::spec
