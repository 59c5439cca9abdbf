#include "harness/builtin/records/move_text.hpp"

#include <algorithm>
#include <charconv>

#include "harness/base/text.hpp"

namespace flipcheck::records {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::string_view take_all(std::string_view& text, std::string_view alphabet) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(alphabet));
  text.remove_prefix(taken.size());
  return taken;
}

std::optional<int> number_in(std::string_view digits) {
  int number = 0;
  const char* const end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, number);
  return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(number) : std::nullopt;
}

/// A move number or a result. Straight after a move it needs its dot, or "f51" would pass.
bool take_number(std::string_view& text, bool after_move, Record& record) {
  std::string_view rest = text;
  if (take_all(rest, kDigits).empty()) return false;
  const bool dotted = !take_all(rest, ".)").empty();
  if (!dotted && after_move) return false;
  if (!dotted && (rest.starts_with('-') || rest.starts_with('/'))) {
    take_all(rest, "0123456789-/");
    if (!record.score.black) record.score = score_in(text.substr(0, text.size() - rest.size()));
  } else if (!dotted && !rest.empty() && rest[0] != ' ' && rest[0] != '\t') {
    return false;
  }
  text = rest;
  return true;
}

}  // namespace

std::optional<Ply> take_ply(std::string_view& text) {
  const std::string start = lower_case(text.substr(0, 4));
  for (const std::string_view pass : {"pass", "pa", "ps", "--"}) {
    if (!start.starts_with(pass)) continue;
    text.remove_prefix(pass.size());
    return Ply{std::nullopt};
  }
  if (start.size() < 2) return std::nullopt;
  const reference::Square move{start[1] - '0', start[0] - 'a' + 1};
  if (!on_board(move)) return std::nullopt;
  text.remove_prefix(2);
  return Ply{move};
}

StoredScore score_in(std::string_view result) {
  const std::size_t dash = result.find('-');
  if (dash == std::string_view::npos) return {};
  const std::optional<int> black = number_in(trimmed(result.substr(0, dash)));
  const std::optional<int> white = number_in(trimmed(result.substr(dash + 1)));
  if (!black || !white || std::max(*black, *white) <= 1) return {};
  return {.black = black, .white = white};
}

void read_moves(std::string_view text, std::int64_t line, Record& record) {
  text = trimmed(text);
  for (bool after_move = false; !text.empty();) {
    if (const std::optional<Ply> ply = take_ply(text)) {
      record.plies.push_back(*ply);
      after_move = true;
      continue;
    }
    if (text.starts_with('-')) {
      text.remove_prefix(1);
    } else if (take_all(text, " \t,;.!?*").empty() && !take_number(text, after_move, record)) {
      return record.refuse(line, "a move such as f5", text);
    }
    after_move = false;
  }
}

}  // namespace flipcheck::records
