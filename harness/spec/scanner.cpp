#include "harness/spec/scanner.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::pair<std::string_view, std::string_view> kTypeset[]{
    {"≤", "<="},    {"⩽", "<="},     {"≦", "<="},     {"≥", ">="},     {"⩾", ">="},
    {"≧", ">="},    {"≠", "!="},     {"·", "*"},      {"⋅", "*"},      {"×", "*"},
    {"∗", "*"},     {"−", "-"},      {"–", "-"},      {"—", "-"},      {"…", ".."},
    {"“", "\""},    {"”", "\""},     {"\\leq", "<="}, {"\\le", "<="},  {"\\geq", ">="},
    {"\\ge", ">="}, {"\\neq", "!="}, {"∣", "|"},      {"\\cdot", "*"}, {"\\times", "*"},
    {"\t", " "},    {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u200b", ""},
};

constexpr std::array<std::string_view, 11> kSuperscripts{"⁰", "¹", "²", "³", "⁴", "⁵",
                                                         "⁶", "⁷", "⁸", "⁹", "⁻"};

std::string with_carets(std::string_view text) {
  std::string plain;
  for (bool raised = false; !text.empty();) {
    const auto* const found =
        std::find_if(kSuperscripts.begin(), kSuperscripts.end(),
                     [&](std::string_view sign) { return text.starts_with(sign); });
    const bool was_raised = std::exchange(raised, found != kSuperscripts.end());
    if (raised && !was_raised) plain += '^';
    plain += raised ? "0123456789-"[found - kSuperscripts.begin()] : text.front();
    text.remove_prefix(raised ? found->size() : 1);
  }
  return plain;
}

}  // namespace

std::string plainly_typed(std::string_view text) {
  std::string plain = with_carets(with_line_feeds(text));
  for (const auto& [sign, ascii] : kTypeset) plain = replaced(plain, sign, ascii);
  return plain;
}

void Spec::fail(std::size_t place, std::string_view message, std::string_view example) const {
  constexpr std::size_t kShown = 70;
  const std::string_view before = std::string_view(text).substr(0, place);
  const std::size_t column = place - (before.rfind('\n') + 1);
  const std::string left = printable(before.substr(place - std::min(column, kShown)));
  const std::string right =
      printable(text.substr(place, std::min(text.find('\n', place) - place, kShown)));
  throw Error(fmt::format("{}:{}:{}: {}\n  {}{}\n  {}^{}{}", origin,
                          std::count(before.begin(), before.end(), '\n') + 1, column + 1,
                          printable(message), left, right, std::string(left.size(), ' '),
                          example.empty() ? "" : "\n  For example: ", example));
}

std::size_t Scanner::place() {
  while (next() == ' ') ++at_;
  if (next() == '#') at_ += std::min(rest().find('\n'), rest().size());
  return at_;
}

char Scanner::peek() {
  place();
  return next();
}

bool Scanner::sees(std::string_view symbol) {
  place();
  return rest().starts_with(symbol);
}

bool Scanner::takes(std::string_view symbol) {
  if (!sees(symbol)) return false;
  skip(symbol.size());
  return true;
}

bool Scanner::takes_word(std::string_view word) {
  return sees(word) && !is_in_name(next(word.size())) && takes(word);
}

void Scanner::expect(std::string_view symbol, std::string_view example) {
  if (!takes(symbol)) expected(fmt::format("\"{}\"", symbol), example);
}

std::string Scanner::name() {
  const std::size_t start = place();
  if (!is_letter(next()) && next() != '_') return "";
  while (is_in_name(next())) skip();
  return since(start);
}

bool Scanner::sees_repeat() const {
  Scanner ahead = *this;
  return ahead.takes("*") && ahead.takes("{");
}

std::size_t Scanner::bars_ahead() const {
  Scanner ahead = *this;
  if (ahead.peek() != '|') return 0;
  std::string_view before = std::string_view(spec_->text).substr(0, ahead.at_);
  const bool follows_blank = before.ends_with(' ');
  const std::string_view inside = ahead.rest().substr(1, ahead.rest().find('|', 1) - 1);
  const auto is_in_term = [](char c) { return is_in_name(c) || contains("+-*/%^()[], ", {&c, 1}); };
  if (ahead.next(inside.size() + 1) != '|' || inside != trimmed(inside) ||
      !std::all_of(inside.begin(), inside.end(), is_in_term) ||
      std::none_of(inside.begin(), inside.end(), is_letter)) {
    return 0;
  }
  // The words of L|R|U are between bars too, but no operator is next to those.
  const auto take_last = [&] {
    before = before.substr(0, before.find_last_not_of(' ') + 1);
    const std::string_view last = before.empty() ? ";" : before.substr(before.size() - 1);
    before.remove_suffix(before.empty() ? 0 : 1);
    return last;
  };
  const std::string_view last = take_last();
  const bool follows_operator = contains("=.,([{;\n", last) ||
                                (contains("+-*/%^<>", last) && !contains("{|;\n", take_last()));
  ahead.skip(inside.size() + 2);
  const std::string_view after = ahead.rest().substr(0, ahead.rest().find_first_of(";\n|}"));
  const bool is_compared = follows_blank && after.find_first_of("<>=") != std::string_view::npos &&
                           contains("<>=!+-*/%", std::string(1, ahead.peek()));
  return follows_operator || is_compared ? inside.size() + 2 : 0;
}

bool Scanner::sees_negative_limit() const {
  Scanner ahead = *this;
  if (!ahead.takes("-") || ahead.at_ < 2 || spec_->text[ahead.at_ - 2] != ' ') return false;
  const std::size_t start = ahead.at_;
  while (is_in_name(ahead.next()) || contains("^*.{}", std::string(1, ahead.next()))) ahead.skip();
  return ahead.at_ > start && ahead.sees("<") && !ahead.sees("<<");
}

void Scanner::expected(std::string_view what, std::string_view example) {
  const std::size_t start = place();
  const std::string_view word = rest().substr(0, rest().find_first_of(" ;\n", 1)).substr(0, 20);
  const std::string found =
      word.empty() || next() == '\n' ? "the end of the line" : fmt::format("\"{}\"", word);
  spec_->fail(start, fmt::format("expected {}, but found {}", what, found), example);
}

}  // namespace flipcheck::spec
