#include "harness/builtin/records/audit.hpp"

#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/input_file.hpp"

namespace flipcheck::records {

void Counts::add(const Record& record, const Replayed& game) {
  const auto has = [&](Flaw::Kind kind) { return game.flaw && game.flaw->kind == kind; };
  const auto count = [](std::uint64_t& counter, bool happened) { counter += happened ? 1 : 0; };
  ++games;
  count(unreadable, record.error.has_value());
  count(skipped, !record.error && record.unsupported);
  if (record.error || record.unsupported) return;
  moves += game.moves.size();
  passes += game.passes;
  count(games_with_pass, game.passes > 0);
  count(finished_early, game.finished && game.has_empty_squares);
  count(unfinished, !game.finished && !game.flaw);
  count(illegal, has(Flaw::Kind::illegal_move));
  count(wrong_scores, has(Flaw::Kind::wrong_score));
  count(differences, has(Flaw::Kind::sides_differ));
}

Audit::Audit(std::function<void(const Complaint&)> on_complaint,
             std::function<void(const Replayed&)> on_legal_game)
    : on_complaint_(std::move(on_complaint)), on_legal_game_(std::move(on_legal_game)) {}

AuditedFile Audit::read(const std::string& path) {
  const std::string name = display_name(path);
  InputFile bytes(path, Decoding::bytes);
  Counts counts;
  const std::string format =
      read_records(name, bytes, [&](const Record& record) { check_game(name, record, counts); });
  if (counts.games == 0 && format != "WTHOR") {
    throw FileError(name, 1, "expected a game, found none");
  }
  if (counts.games > 0 && counts.games == counts.skipped) {
    throw Error(name + ": every game was skipped");
  }
  return {format, counts};
}

void Audit::check_game(const std::string& file, Record record, Counts& counts) {
  Replayed game = record.error || record.unsupported ? Replayed{} : replay(record);
  if (game.flaw && game.flaw->kind == Flaw::Kind::unclear_score) {
    record.error = {record.line, std::exchange(game.flaw, {})->message};
  }
  counts.add(record, game);
  total_.add(record, game);

  const auto complain = [&](std::int64_t line, std::optional<int> move, const std::string& why) {
    on_complaint_({file, line > 0 ? std::optional(line) : std::nullopt, counts.games, move, why,
                   record.error.has_value()});
  };
  // A file that holds no records at all would otherwise get a message for each line.
  constexpr std::uint64_t kMostUnreadableShown = 20;
  if (record.error) {
    if (counts.unreadable > kMostUnreadableShown) return;
    complain(record.error->line, std::nullopt, record.error->message);
  } else if (record.unsupported) {
    complain(record.line, std::nullopt, "skipped: " + *record.unsupported);
  } else {
    if (!game.flaw || game.flaw->kind == Flaw::Kind::wrong_score) on_legal_game_(game);
    if (game.flaw) complain(record.line, game.flaw->move, game.flaw->message);
  }
}

}  // namespace flipcheck::records
