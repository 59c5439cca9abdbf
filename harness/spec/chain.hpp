// Chains of comparisons, such as 1<=l,r<=n, as text. Their names need not be known yet, so a chain
// can give a range to a name that comes before it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/spec/scanner.hpp"

namespace flipcheck::spec {

struct Comparator {
  std::string_view sign;
  Condition::Relation relation;
  /// The sides change places, as for `>`.
  bool swapped = false;
};

/// An expression in a chain.
struct Term {
  Scanner start;
  std::size_t place;
  std::string text;
};

struct Chain {
  /// What stands between the signs. Only the second link may have several terms, as x,y has.
  std::vector<std::vector<Term>> links;
  std::vector<Comparator> signs;
  Scanner end;

  [[nodiscard]] std::size_t place() const { return links[0][0].place; }
  [[nodiscard]] std::string text() const { return end.since(place()); }
};

/// Where an expression that starts here would end, whether or not its names are known.
Scanner past_expression(Scanner in);

/// It has no signs if no comparison starts here.
Chain chain_at(Scanner in);

/// Finds the chains that are no part of an `or`. A field such as x=1..9 is among them, as one link.
std::vector<Chain> chains_in(const Spec& spec);

/// Returns `a` for a, a[i] and a_i, and nothing for any other text.
std::string_view name_of_item(std::string_view text);

/// Returns each name in the text, with its subscript if it has one. Functions are left out.
std::vector<std::string_view> names_in(std::string_view text);

}  // namespace flipcheck::spec
