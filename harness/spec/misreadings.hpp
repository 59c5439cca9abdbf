// Text that the grammar can read, but as something other than what its writer plainly meant. A spec
// that is misread accuses right programs, so each of these throws an Error with the form to use.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {

/// Refuses `1-100`, `1-n` and `0/1`, which would be one number. The scanner has just read `value`,
/// which began at `place` and is no part of a range.
void refuse_range_as_arithmetic(const Parsing& parsing, const Expression& value, std::size_t place);

/// Refuses `[1,100]`, `[a..z]` and `[0|1]`, whose punctuation would be letters. The scanner is at
/// the opening bracket.
void refuse_list_as_letters(const Parsing& parsing);

/// Refuses `n=1 100`, which would be two numbers. The scanner is at a word that follows `line`.
void refuse_bound_as_word(const Parsing& parsing, const Block& line);

/// Refuses `a[n]=-1|1` and `1|2 x=1..9`, whose bar would part two whole lines.
void refuse_values_as_lines(const Parsing& parsing, const Block& before, std::size_t bar,
                            const Block& after);

/// Refuses `200,000` and `200 000`. The scanner has just read a bound.
void refuse_grouped_digits(const Parsing& parsing);

/// Refuses `{1..9}`, `{a-z}` and `{1,n}`, whose members would be those very words.
void refuse_range_as_member(const Parsing& parsing, const std::vector<Term>& members);

/// Refuses `n*{ a[i]=1..9 }`, whose rows would have i numbers. The scanner is at the count.
void refuse_index_as_count(const Parsing& parsing);

/// Refuses a new name such as `a_1` beside the array `a`, which would be one more number.
void refuse_item_as_name(const Parsing& parsing, std::string_view name, std::size_t place);

/// Refuses a chain whose new names, given link by link, do not show what the input has there:
/// `1<=a[i]<=9` has no count, `1<=|s|<=9` no letters, and `1<=k<=n<=9` is seldom in order.
void refuse_unplaced_names(const Parsing& parsing, const std::vector<std::vector<Term>>& links);

}  // namespace flipcheck::spec
