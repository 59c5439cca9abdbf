#include "harness/builtin/records/scores.hpp"

#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

using Kind = StoredScore::Kind;

constexpr int kSquares = 64;
constexpr std::string_view kAroundScores = " \t,;:=()*";

bool ends_score(std::string_view rest) { return rest.empty() || starts_among(rest, " \t,;)*"); }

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
  const std::optional<int> black = take_number(rest);
  const std::string_view gap = take_all(rest, " \t-:/,;");
  const std::optional<int> white = take_number(rest);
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
  const std::optional<int> number = take_number(rest);
  if (!number || !ends_score(rest)) return std::nullopt;
  text = rest;
  return StoredScore{Kind::bare_number, *number};
}

bool says_something(const StoredScore& score) {
  if (score.kind == Kind::counts) return score.value > 1 || score.white > 1;
  return score.kind != Kind::bare_number || (score.value != 1 && score.value <= kSquares);
}

}  // namespace

std::optional<std::vector<StoredScore>> scores_in(std::string_view text) {
  constexpr std::size_t kLongest = 80;  // Callers ask at each move, so this keeps them linear.
  if (text.size() > kLongest) return std::nullopt;
  std::vector<StoredScore> scores;
  for (take_all(text, kAroundScores); !text.empty(); take_all(text, kAroundScores)) {
    const auto takes = [&](std::string_view word) { return take_prefix(text, word); };
    if (takes("1/2-1/2") || takes("½-½") || takes("0.5-0.5") || takes("- ")) continue;
    std::optional<StoredScore> score = take_margin(text);
    if (!score) score = take_counts(text);
    if (!score) score = take_bare_number(text);
    if (!score) return std::nullopt;
    if (says_something(*score)) scores.push_back(*score);
  }
  // Beside a plain score, a bare number is some other field.
  if (scores.size() > 1) {
    std::erase_if(scores, [](const StoredScore& score) { return score.kind == Kind::bare_number; });
  }
  return scores;
}

void add_scores(std::string_view text, Record& record) {
  if (const auto scores = scores_in(text)) {
    record.scores.insert(record.scores.end(), scores->begin(), scores->end());
  }
}

}  // namespace flipcheck::records
