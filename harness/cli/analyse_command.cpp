#include <fmt/format.h>

#include "harness/base/json.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/input_files.hpp"
#include "harness/builtin/problems/yinyang/rectangle.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"
#include "harness/builtin/verify/checked_analysis.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct AnalyseArguments {
  std::string file = "-";
  std::string size;
  std::optional<std::uint64_t> shuffle;
  int jobs = core_count();
  bool json = false;
};

using reference::Disc;
using reference::Grid;

Grid board_from(const AnalyseArguments& arguments) {
  if (!arguments.size.empty()) return yinyang::empty_rectangle(arguments.size);
  Grid grid;
  read_leniently(arguments.file, [&](std::istream& in) { grid = yinyang::read_rectangle(in); });
  return grid;
}

std::string drawn(const Grid& grid, const impl::Analysis& analysis) {
  std::vector<std::string> cells;
  cells.reserve(grid.stones.size());
  for (const Disc stone : grid.stones) cells.emplace_back(stone == Disc::black ? "B " : "W ");
  std::size_t width = std::to_string(grid.columns).size() + 1;
  for (const auto [square, margin] : analysis.moves) {
    cells[square] = fmt::format("{:+}{}", margin, margin == analysis.margin ? '*' : ' ');
    width = std::max(width, cells[square].size());
  }
  const auto row_of = [&](const std::string& label, const auto& cell_at) {
    std::string row = fmt::format("{:>4}", label);
    for (int column = 0; column < grid.columns; ++column) {
      row += fmt::format("{:>{}}", cell_at(column), width + 2);
    }
    return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text = row_of("", [](int column) { return fmt::format("{} ", column + 1); });
  for (int row = 0; row < grid.rows; ++row) {
    text += row_of(std::to_string(row + 1),
                   [&](int column) { return cells[row * grid.columns + column]; });
  }
  return text;
}

int black_stones(const Grid& grid, int margin) { return (grid.size() + margin) / 2; }

void print_text(const Grid& grid, const impl::Analysis& analysis, bool confirmed) {
  const int black = black_stones(grid, analysis.margin);
  fmt::print("Perfect play on {}x{} ends Black {}, White {}.\n", grid.rows, grid.columns, black,
             grid.size() - black);
  if (!analysis.moves.empty()) {
    fmt::print(
        "\n{} to move. Black minus White at the end, after each move (* best):\n{}\nBest line:",
        name_of(grid.to_move()), drawn(grid, analysis));
    for (const int square : analysis.best_line) {
      fmt::print(" {}", yinyang::square_name(grid, square));
    }
    fmt::print("\n");
  }
  if (confirmed) fmt::print("The reference agrees.\n");
}

Json as_json(const Grid& grid, const impl::Analysis& analysis, bool confirmed) {
  const auto place_of = [&](int square) {
    return Json{{"row", square / grid.columns + 1}, {"column", square % grid.columns + 1}};
  };
  const auto with_counts = [&](Json json, int margin) {
    json["black"] = black_stones(grid, margin);
    json["white"] = black_stones(grid, -margin);
    return json;
  };
  Json json = with_counts({{"rows", grid.rows}, {"columns", grid.columns}}, analysis.margin);
  json["to_move"] = lower_case(name_of(grid.to_move()));
  json["moves"] = json["best_line"] = Json::array();
  for (const auto [square, margin] : analysis.moves) {
    json["moves"].push_back(with_counts(place_of(square), margin));
  }
  for (const int square : analysis.best_line) json["best_line"].push_back(place_of(square));
  json["checked_by_reference"] = confirmed;
  return json;
}

ExitCode run_analyse(const AnalyseArguments& arguments) {
  const Grid grid = board_from(arguments);
  const auto [analysis, confirmed, fault] =
      analyse_and_check(grid, arguments.shuffle, arguments.jobs);
  if (fault) {
    fmt::print(stderr, "flipcheck: the reference disagrees with the solver: {}\n", *fault);
    return kWrong;
  }
  if (arguments.json) {
    print_json(as_json(grid, analysis, confirmed));
  } else {
    print_text(grid, analysis, confirmed);
  }
  return kAllWell;
}

}  // namespace

Command analyse_command() {
  static AnalyseArguments to;
  return {"analyse",
          "Solve Yin-Yang on any rectangle, move by move",
          "flipcheck analyse --size 5x5\n"
          "flipcheck analyse board.txt --json",
          {text("FILE", to.file, "Rows of 0 (empty), 1 (black), 2 (white)"),
           text("--size", to.size, "The empty board of this size", "ROWSxCOLS").excludes("FILE"),
           seed_option(to.shuffle, "--shuffle",
                       "Confirm a result: no symmetry, and squares in this seed's order"),
           jobs_option(to.jobs), json_option(to.json)},
          [] { return run_analyse(to); }};
}

}  // namespace flipcheck::cli
