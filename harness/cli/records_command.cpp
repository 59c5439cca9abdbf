#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/json.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/conversion.hpp"
#include "harness/builtin/records/audit.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct RecordsArguments {
  std::vector<std::string> files;
  std::string problem;
  bool json = false;
};

std::string summary_of(const records::Counts& counts) {
  std::string text = fmt::format(
      "{}, {}, {} in {}\n  {} finished with empty squares, {} unfinished\n  {} illegal, {}",
      counted(counts.games, "game"), counted(counts.moves, "move"), counted(counts.passes, "pass"),
      counted(counts.games_with_pass, "game"), counts.finished_early, counts.unfinished,
      counts.illegal, counted(counts.wrong_scores, "wrong score"));
  if (counts.differences > 0) {
    text += fmt::format(", {} on which the sides differ", counts.differences);
  }
  if (counts.unreadable > 0) text += fmt::format(", {} unreadable", counts.unreadable);
  if (counts.skipped > 0) text += fmt::format(", {} skipped", counts.skipped);
  return text;
}

Json counts_as_json(const records::Counts& counts) {
  return {{"games", counts.games},
          {"moves", counts.moves},
          {"passes", counts.passes},
          {"games_with_pass", counts.games_with_pass},
          {"finished_early", counts.finished_early},
          {"unfinished", counts.unfinished},
          {"illegal", counts.illegal},
          {"wrong_scores", counts.wrong_scores},
          {"differences", counts.differences},
          {"unreadable", counts.unreadable},
          {"skipped", counts.skipped}};
}

class RecordsCommand {
 public:
  explicit RecordsCommand(const RecordsArguments& arguments) : arguments_(arguments) {
    if (arguments.problem.empty()) return;
    if (arguments.json) throw Error("--to prints judge input, so it cannot go with --json");
    conversion_.emplace(find_problem(arguments.problem));
  }

  ExitCode run() {
    records::Audit audit([&](const records::Complaint& complaint) { report(complaint); },
                         [&](const records::Replayed& game) {
                           if (conversion_) conversion_->add(game);
                         });
    bool failed = false;
    for (const std::string& path : or_standard_input(arguments_.files)) {
      try {
        report(display_name(path), audit.read(path));
      } catch (const Error& error) {
        failed = true;
        files_.push_back({{"file", display_name(path)}, {"error", error.what()}});
        say(error.what(), /*error=*/true);
      }
    }
    const records::Counts& total = audit.total();
    if (arguments_.json) {
      Json json = counts_as_json(total);
      json.update({{"files", files_}, {"problems", problems_}});
      print_json(json);
    } else if (files_.size() > 1) {
      say("In all: " + summary_of(total));
    }
    if (conversion_ && !failed) print_conversion(total.games);
    if (failed || total.unreadable > 0) return kCannotDo;
    return total.has_wrong_games() ? kWrong : kAllWell;
  }

 private:
  void say(const std::string& line, bool error = false) const {
    if (arguments_.json && !error) return;
    fmt::print(conversion_ || error ? stderr : stdout, "{}\n", printable(line));
  }

  void report(const std::string& name, const records::AuditedFile& file) {
    Json json{{"file", name}, {"format", file.format}};
    json.update(counts_as_json(file.counts));
    files_.push_back(json);
    say(fmt::format("{} ({}): {}", name, file.format, summary_of(file.counts)));
  }

  void report(const records::Complaint& complaint) {
    const auto& [file, line, game, move, message, unreadable] = complaint;
    say(fmt::format("{}{}: game {}{}: {}", file, line ? fmt::format(":{}", *line) : "", game,
                    move ? fmt::format(", move {}", *move) : "", message),
        unreadable);
    problems_.push_back({{"file", file},
                         {"line", or_null(line)},
                         {"game", game},
                         {"move", or_null(move)},
                         {"message", message}});
  }

  void print_conversion(std::uint64_t games_read) const {
    const auto tell = [&](std::uint64_t games, const std::string& what) {
      if (games > 0) say(counted(games, "game") + " " + what);
    };
    const std::string& id = arguments_.problem;
    tell(conversion_->cut(), "cut before the first pass, as " + id + " promises none");
    tell(conversion_->left_out(),
         "left out, as " + id + " cannot express the start or there is no move");
    tell(games_read - conversion_->games() - conversion_->left_out(),
         "left out as illegal, unreadable or skipped");
    fmt::print("{}", conversion_->input());
  }

  const RecordsArguments& arguments_;
  std::optional<Conversion> conversion_;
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
