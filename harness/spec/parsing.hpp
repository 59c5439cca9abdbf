// What the parsers of a spec's parts share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/spec/scanner.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

struct Parsing {
  Spec& spec;
  Scanner in{spec};
  /// The first slot of the block that is being read.
  int block_start = 0;

  [[nodiscard]] int next_slot() const { return static_cast<int>(spec.fields.size()); }
  /// The slot that has this name here.
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// Gives the field the next slot.
  int declare(Field field);
  /// Puts the names from this slot on out of reach.
  void close_scope(int first_slot);
};

Expression parse_expression(Parsing& parsing);
/// An expression with no decimals.
Expression parse_count(Parsing& parsing);
/// What is in the brackets of sum(), where arrays and the names of finished repeats are in reach.
Expression parse_term(Parsing& parsing);
/// Where an expression that starts here would end, whether or not its names are known.
Scanner past_expression(Scanner in);

/// `n`, which stands for 1..n, or a range such as `0..n-1`.
struct Labels {
  Int first;
  Expression last;
  Expression count;
};
Labels parse_labels(Parsing& parsing);

/// Reads a field, from its name to the last of `sorted` and `distinct`, and returns its slot.
int parse_field(Parsing& parsing);

bool sees_condition(Scanner in);
/// Adds a step for each comparison of a chain such as 1<=l<r, or the end of a sum.
void parse_condition(Parsing& parsing, Block& block);

/// The rest of a line that begins with `start`.
Block parse_items(Parsing& parsing, Block start);
/// A line, a choice of lines, or only conditions.
Block parse_line(Parsing& parsing);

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
