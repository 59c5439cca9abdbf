#include "harness/problem/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

struct Token {
  /// The white space before the word.
  std::string_view gap;
  /// It is empty at the end of the text.
  std::string_view word;
};

Token take_token(std::string_view& text) {
  const auto take_while = [&](bool space) {
    std::size_t size = 0;
    while (size < text.size() && (std::isspace(text[size] & 0xff) != 0) == space) ++size;
    const std::string_view taken = text.substr(0, size);
    text.remove_prefix(size);
    return taken;
  };
  return {take_while(true), take_while(false)};
}

bool matches(const Comparison& rules, std::string_view found, std::string_view expected) {
  if (found == expected) return true;
  const auto right = rules.is_tolerant() ? number_in(expected) : std::nullopt;
  if (!right) return !rules.letter_case_counts && lower_case(found) == lower_case(expected);
  const auto given = number_in(found);
  if (!given) return false;
  const long double allowed = std::max<long double>(
      rules.absolute_error.value_or(0), rules.relative_error.value_or(0) * std::abs(*right));
  // An error of exactly the tolerance is allowed, though none of the three is exact in binary.
  const long double rounding = allowed * std::numeric_limits<double>::epsilon() +
                               std::abs(*right) * std::numeric_limits<long double>::epsilon();
  return std::abs(*given - *right) <= allowed + rounding;
}

/// The first tokens that do not match. If all match, both words are empty.
struct Mismatch {
  std::uint64_t number;
  std::string_view found;
  std::string_view expected;
  bool gaps_differ;
};

Mismatch first_mismatch(const Comparison& rules, std::string_view output, std::string_view answer) {
  bool gaps_differ = false;
  for (std::uint64_t number = 1;; ++number) {
    const Token found = take_token(output);
    const Token expected = take_token(answer);
    gaps_differ = gaps_differ || found.gap != expected.gap;
    if (expected.word.empty() || !matches(rules, found.word, expected.word)) {
      return {number, found.word, expected.word, gaps_differ};
    }
  }
}

std::string shown_token(std::string_view word) {
  constexpr std::size_t kShown = 40;
  if (word.empty()) return "the end of the output";
  return fmt::format("\"{}{}\"", word.substr(0, kShown), word.size() > kShown ? "..." : "");
}

/// Names --tolerance where two numbers differ by no more than statements usually allow.
std::string hint_for(const Comparison& rules, const Mismatch& at) {
  const auto wanted = number_in(at.expected);
  const auto got = number_in(at.found);
  const bool close = wanted && got && !rules.is_tolerant() &&
                     (contains(at.expected, ".") || contains(at.found, ".")) &&
                     std::abs(*wanted - *got) <= 1e-6 * std::max(1.0L, std::abs(*wanted));
  return close ? " If the statement allows an error, give --tolerance 1e-6." : "";
}

}  // namespace

std::optional<long double> number_in(std::string_view word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string digits(word);
  char* end = nullptr;
  const long double number = std::strtold(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Comparison Comparison::of_icpc(const Words& flags) {
  Comparison rules{.letter_case_counts = false};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool absolute = *flag == "float_tolerance" || *flag == "float_absolute_tolerance";
    const bool relative = *flag == "float_tolerance" || *flag == "float_relative_tolerance";
    if (*flag == "case_sensitive") {
      rules.letter_case_counts = true;
    } else if (*flag == "space_change_sensitive") {
      rules.white_space_counts = true;
    } else if (absolute || relative) {
      const auto error = flag + 1 == flags.end() ? std::nullopt : number_in(flag[1]);
      if (!error || *error < 0) throw Error("expected a number of 0 or more after " + *flag);
      if (absolute) rules.absolute_error = static_cast<double>(*error);
      if (relative) rules.relative_error = static_cast<double>(*error);
      ++flag;
    } else {
      throw Error(fmt::format("the default output validator has no flag \"{}\"", *flag));
    }
  }
  return rules;
}

Assessment Comparison::check(std::string_view output, std::string_view answer) const {
  if (output == answer) return {};
  const Mismatch at = first_mismatch(*this, output, answer);
  if (at.found == at.expected) {
    return {at.gaps_differ && white_space_counts ? Verdict::PE : Verdict::AC};
  }
  return {Verdict::WA,
          fmt::format("Token {}: expected {}, found {}.{}", grouped(at.number),
                      shown_token(at.expected), shown_token(at.found), hint_for(*this, at))};
}

std::optional<LineDifference> Comparison::first_wrong_token(std::string_view output,
                                                            std::string_view answer) const {
  const Mismatch at = first_mismatch(*this, output, answer);
  if (at.found == at.expected) return std::nullopt;
  return difference_at(answer, at.expected.data() - answer.data(), output,
                       at.found.data() - output.data());
}

bool holds_nan(std::string_view text) {
  while (!text.empty()) {
    std::string_view word = take_token(text).word;
    if (word.starts_with('-')) word.remove_prefix(1);
    if (word == "nan" || word == "NaN") return true;
  }
  return false;
}

}  // namespace flipcheck
