#include "harness/builtin/records/scores.hpp"

#include <algorithm>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

using Kind = StoredScore::Kind;

constexpr int kSquares = 64;
constexpr std::string_view kAroundScores = " \t,;:=()*";

bool ends_score(std::string_view rest) { return rest.empty() || starts_among(rest, " \t,;)*"); }

bool take_any(std::string_view& text, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](auto word) { return take_prefix(text, word); });
}

/// "12" or "12.00".
std::optional<int> take_whole(std::string_view& text) {
  const std::optional<int> number = take_number(text);
  if (take_prefix(text, ".0")) take_all(text, "0");
  return number;
}

std::optional<StoredScore> take_margin(std::string_view& text) {
  std::string_view rest = text;
  const bool white = take_prefix(rest, "W+") || take_prefix(rest, "-");
  if (!white && !take_prefix(rest, "B+") && !take_prefix(rest, "+")) return std::nullopt;
  const std::optional<int> margin = take_number(rest);
  if (take_prefix(rest, ".")) take_all(rest, "0");
  if (!margin || !ends_score(rest)) return std::nullopt;
  // A column of 1 and -1 names the winner, and a margin of one disc implies as much.
  const bool winner_only = margin == 1 && starts_among(text, "+-");
  text = rest;
  return StoredScore{winner_only ? Kind::winner : Kind::margin, white ? -*margin : *margin};
}

std::optional<StoredScore> take_counts(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> black = take_whole(rest);
  const std::string_view gap = take_all(rest, " \t-:/,;");
  const std::optional<int> white = take_whole(rest);
  if (!black || !white || !ends_score(rest)) return std::nullopt;
  // "26 -12" ends with a margin, and "1984 12" starts with something else than a count.
  const bool signed_second = gap.ends_with('-') && gap.size() > 1 && gap != "--";
  const bool dashed = gap.find('-') != std::string_view::npos;
  if (signed_second || (!dashed && (black > kSquares || white > kSquares))) return std::nullopt;
  text = rest;
  return StoredScore{Kind::counts, *black, *white};
}

std::optional<StoredScore> take_bare_number(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> number = take_whole(rest);
  if (!number || !ends_score(rest)) return std::nullopt;
  text = rest;
  return StoredScore{Kind::bare_number, *number};
}

bool take_score(std::string_view& text, Scores& scores) {
  if (take_any(text, {"1/2-1/2", "1/2 - 1/2", "½-½", "½ - ½", "0.5-0.5", "- "})) return true;
  std::optional<StoredScore> score = take_margin(text);
  if (!score) score = take_counts(text);
  if (!score) score = take_bare_number(text);
  if (!score) return false;
  const bool points = score->kind == Kind::counts && score->value <= 1 && score->white <= 1;
  if (!points) scores.push_back(*score);
  return true;
}

/// "2020-01-05", "5/1/20" or "05.01.2020".
bool take_date(std::string_view& text) {
  std::string_view rest = text;
  if (take_number(rest) < 1 || !starts_among(rest, "-/.")) return false;
  const std::string_view separator = rest.substr(0, 1);
  const auto part = [&] {
    return take_prefix(rest, separator) ? take_number(rest).value_or(0) : 0;
  };
  const int middle = part();
  if (middle < 1 || middle > 31 || part() < 1 || !ends_score(rest)) return false;
  text = rest;
  return true;
}

/// "draw", "white", "b+", "white+4" or "black wins by 4". A lone "w" may mean a win.
bool take_verdict(std::string_view& text, Scores& scores) {
  if (take_any(text, {"drawn", "draw", "tie", "jigo"})) {
    scores.push_back({Kind::margin, 0});
    return true;
  }
  const int sign = text.starts_with('w') ? -1 : 1;
  const bool initial = text.starts_with("b+") || text.starts_with("w+");
  if (!take_any(text, {"black", "white"}) && !(initial && take_any(text, {"b", "w"}))) return false;
  take_all(text, kBlanks);
  take_any(text, {"wins", "win", "won"});
  take_all(text, kBlanks);
  const bool by = take_any(text, {"+", "by "});
  const std::optional<int> margin = by ? take_whole(text) : std::nullopt;
  scores.push_back({margin ? Kind::margin : Kind::winner, sign * margin.value_or(1)});
  return true;
}

/// Whether the game has no result, or one by resignation, time, forfeit or (":s") agreement.
bool is_undecided_on_the_board(std::string_view result) {
  if (result.find_first_not_of("?*- ") == std::string_view::npos) return true;
  for (const char* const mark : {"+r", "+t", "+f", ":r", ":t", ":s"}) {
    if (result.ends_with(mark)) return true;
  }
  for (; !result.empty(); result.remove_prefix(result.empty() ? 0 : 1)) {
    const std::string word(take_all(result, kLetters));
    if (word.starts_with("resign") || word.starts_with("forfeit")) return true;
    if (contains(" time timeout void unknown ", " " + word + " ")) return true;
  }
  return false;
}

/// In "White wins 38-26", the winner's count comes first.
void put_black_first(Scores& scores) {
  const auto winner = std::find_if(scores.begin(), scores.end(),
                                   [](const auto& score) { return score.kind == Kind::winner; });
  if (winner == scores.end()) return;
  for (StoredScore& score : scores) {
    const bool reversed = (score.value - score.white) * winner->value < 0;
    if (score.kind == Kind::counts && reversed) std::swap(score.value, score.white);
  }
}

}  // namespace

std::optional<Scores> scores_in(std::string_view text) {
  constexpr std::size_t kLongest = 80;  // Callers ask at each move, so this keeps them linear.
  if (text.size() > kLongest) return std::nullopt;
  Scores scores;
  for (take_all(text, kAroundScores); !text.empty(); take_all(text, kAroundScores)) {
    if (!take_date(text) && !take_score(text, scores)) return std::nullopt;
  }
  // A year or an id is some other field, and so is any bare number beside a plain score.
  constexpr int kLeastId = 1000;
  const auto bare = [](const StoredScore& score) { return score.kind == Kind::bare_number; };
  const bool plain = !std::all_of(scores.begin(), scores.end(), bare);
  std::erase_if(scores, [&](const StoredScore& score) {
    return bare(score) && (plain || score.value >= kLeastId);
  });
  return scores;
}

Scores scores_in_field(std::string_view field) {
  const std::string result = lower_case(trimmed(field));
  if (is_undecided_on_the_board(result)) return {};
  Scores scores;
  std::string_view text = result;
  for (take_all(text, kAroundScores); !text.empty(); take_all(text, kAroundScores)) {
    if (take_verdict(text, scores) || take_score(text, scores)) continue;
    return {{.kind = Kind::unreadable, .value = 0, .text = std::string(field)}};
  }
  if (contains_any(result, {"black", "white"})) put_black_first(scores);
  return scores;
}

}  // namespace flipcheck::records
