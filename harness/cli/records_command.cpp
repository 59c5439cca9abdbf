#include <fmt/format.h>

#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/json.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/problem.hpp"
#include "harness/builtin/records/replay.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct RecordsArguments {
  std::vector<std::string> files;
  std::string problem;
  bool json = false;
};

using records::Flaw;
using records::Record;
using records::Replayed;

struct Counts {
  std::uint64_t games = 0;
  std::uint64_t moves = 0;
  std::uint64_t passes = 0;
  std::uint64_t games_with_pass = 0;
  std::uint64_t finished_early = 0;
  std::uint64_t unfinished = 0;
  std::uint64_t illegal = 0;
  std::uint64_t wrong_scores = 0;
  std::uint64_t differences = 0;
  std::uint64_t unreadable = 0;
  std::uint64_t skipped = 0;

  void add(const Record& record, const Replayed& game) {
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

  [[nodiscard]] std::string as_text() const {
    std::string text = fmt::format(
        "{}, {}, {} in {}\n  {} finished with empty squares, {} unfinished\n  {} illegal, {}",
        counted(games, "game"), counted(moves, "move"), counted(passes, "pass"),
        counted(games_with_pass, "game"), finished_early, unfinished, illegal,
        counted(wrong_scores, "wrong score"));
    if (differences > 0) text += fmt::format(", {} on which the sides differ", differences);
    if (unreadable > 0) text += fmt::format(", {} unreadable", unreadable);
    if (skipped > 0) text += fmt::format(", {} skipped", skipped);
    return text;
  }

  [[nodiscard]] Json as_json() const {
    return {{"games", games},
            {"moves", moves},
            {"passes", passes},
            {"games_with_pass", games_with_pass},
            {"finished_early", finished_early},
            {"unfinished", unfinished},
            {"illegal", illegal},
            {"wrong_scores", wrong_scores},
            {"differences", differences},
            {"unreadable", unreadable},
            {"skipped", skipped}};
  }
};

/// Collects the games that a problem can express.
class Conversion {
 public:
  explicit Conversion(const Problem& problem) : problem_(problem) {
    if (!problem.express) throw Error(problem.id + " cannot express a game of Othello");
  }

  void add(const Replayed& game) {
    const std::optional<Expressed> expressed = problem_.express(game);
    ++(expressed ? games_ : left_out_);
    if (!expressed) return;
    text_ += expressed->text;
    if (expressed->cut) ++cut_;
  }

  void print(std::uint64_t games_read) const {
    const auto tell = [](std::uint64_t games, const std::string& what) {
      if (games > 0) fmt::print(stderr, "{} {}\n", counted(games, "game"), what);
    };
    tell(cut_, "cut before the first pass, as " + problem_.id + " promises none");
    tell(left_out_,
         "left out, as " + problem_.id + " cannot express the start or there is no move");
    tell(games_read - games_ - left_out_, "left out as illegal, unreadable or skipped");
    if (games_ == 0) throw Error("no game is left to print");
    fmt::print("{}\n{}", games_, text_);
  }

 private:
  const Problem& problem_;
  std::string text_;
  std::uint64_t games_ = 0;
  std::uint64_t cut_ = 0;
  std::uint64_t left_out_ = 0;
};

class RecordsCommand {
 public:
  explicit RecordsCommand(const RecordsArguments& arguments) : arguments_(arguments) {
    if (arguments.problem.empty()) return;
    if (arguments.json) throw Error("--to prints judge input, so it cannot go with --json");
    conversion_.emplace(find_problem(arguments.problem));
  }

  ExitCode run() {
    for (const std::string& path : or_standard_input(arguments_.files)) {
      try {
        read(path);
      } catch (const Error& error) {
        failed_ = true;
        files_.push_back({{"file", display_name(path)}, {"error", error.what()}});
        fmt::print(stderr, "{}\n", printable(error.what()));
      }
    }
    if (arguments_.json) {
      Json json = total_.as_json();
      json.update({{"files", files_}, {"problems", problems_}});
      print_json(json);
    } else if (files_.size() > 1) {
      say("In all: " + total_.as_text());
    }
    if (conversion_ && !failed_) conversion_->print(total_.games);
    if (failed_ || total_.unreadable > 0) return kCannotDo;
    return total_.illegal + total_.wrong_scores + total_.differences > 0 ? kWrong : kAllWell;
  }

 private:
  void say(const std::string& line, bool error = false) const {
    if (arguments_.json && !error) return;
    fmt::print(conversion_ || error ? stderr : stdout, "{}\n", printable(line));
  }

  void read(const std::string& path) {
    const std::string name = display_name(path);
    InputFile bytes(path, Decoding::bytes);
    Counts counts;
    const std::string format = records::read_records(
        name, bytes, [&](const Record& record) { take(name, record, counts); });
    if (counts.games == 0 && format != "WTHOR") {
      throw FileError(name, 1, "expected a game, found none");
    }
    if (counts.games > 0 && counts.games == counts.skipped) {
      throw Error(name + ": every game was skipped");
    }
    Json json{{"file", name}, {"format", format}};
    json.update(counts.as_json());
    files_.push_back(json);
    say(fmt::format("{} ({}): {}", name, format, counts.as_text()));
  }

  void take(const std::string& file, Record record, Counts& counts) {
    Replayed game = record.error || record.unsupported ? Replayed{} : records::replay(record);
    if (game.flaw && game.flaw->kind == Flaw::Kind::unclear_score) {
      record.error = {record.line, std::exchange(game.flaw, {})->message};
    }
    const bool playable = !record.error && !record.unsupported;
    counts.add(record, game);
    total_.add(record, game);
    if (conversion_ && playable && (!game.flaw || game.flaw->kind == Flaw::Kind::wrong_score)) {
      conversion_->add(game);
    }
    if (playable && !game.flaw) return;
    // A file that holds no records at all would otherwise get a message for each line.
    constexpr std::uint64_t kMostUnreadableShown = 20;
    if (record.error && counts.unreadable > kMostUnreadableShown) return;

    const std::int64_t line = record.error ? record.error->line : record.line;
    std::string message =
        game.flaw ? game.flaw->message : "skipped: " + record.unsupported.value_or("");
    if (record.error) message = record.error->message;
    say(fmt::format("{}{}: game {}{}: {}", file, line > 0 ? fmt::format(":{}", line) : "",
                    counts.games, game.flaw ? fmt::format(", move {}", game.flaw->move) : "",
                    message),
        record.error.has_value());
    problems_.push_back({{"file", file},
                         {"line", line > 0 ? Json(line) : Json()},
                         {"game", counts.games},
                         {"move", game.flaw ? Json(game.flaw->move) : Json()},
                         {"message", message}});
  }

  const RecordsArguments& arguments_;
  std::optional<Conversion> conversion_;
  Counts total_;
  bool failed_ = false;
  Json files_ = Json::array();
  Json problems_ = Json::array();
};

ExitCode run_records(const RecordsArguments& arguments) { return RecordsCommand(arguments).run(); }

}  // namespace

Command records_command() {
  static RecordsArguments to;
  return {"records",
          "Replay WTHOR, PGN, GGF, SGF, CSV and transcript files",
          "flipcheck records WTH_1984.wtb\n"
          "flipcheck records games.pgn --to uva220 > games.in",
          {texts("FILE", to.files, "The records"),
           text("--to", to.problem, "Print the games as input for a problem", "PROBLEM"),
           json_option(to.json)},
          [] { return run_records(to); }};
}

}  // namespace flipcheck::cli
