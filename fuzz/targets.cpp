#include "fuzz/targets.hpp"

#include <fmt/format.h>

#include <istream>

#include "fuzz/readers_target.hpp"
#include "fuzz/shrink_target.hpp"
#include "fuzz/spec_target.hpp"
#include "fuzz/trickle.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/problems/yinyang/rectangle.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/replay.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "reference/lines.hpp"

namespace flipcheck::fuzz {
namespace {

using reference::Disc;

Choices choices_from(const std::string& bytes) {
  return Choices({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

/// Where the reference is too slow, the corpus's answer stands in, or else impl's own. That still
/// holds the kernels to each other, and to accepting what the reference's parser accepts.
Case as_case(const Problem& problem, const std::string& input) {
  Case test{"a fuzzer's input", input};
  if (problem.is_quick(input)) return test;
  for (const Case& stored : corpus_of(problem)) {
    if (stored.input == input && stored.answer) return stored;
  }
  test.answer = outcome_of(default_solver(problem), input).output;
  return test;
}

Fault difference_on(const Problem& problem, const Case& test) {
  const std::optional<Failure> difference = find_difference(problem, test);
  if (!difference) return std::nullopt;
  return fmt::format("{} differs:\nexpected {}\ngot {}", difference->culprit,
                     expected_text(*difference), got_text(*difference));
}

Fault parse_fault(const Problem& problem, const std::string& bytes) {
  if (Fault fault = difference_on(problem, as_case(problem, bytes))) return fault;
  const SolveFunction solve = default_solver(problem);
  const Run whole = outcome_of(solve, bytes);
  const SolveFunction trickled = [&](std::istream&, std::ostream& out) {
    Trickle pipe(bytes, bytes.size() % 5);
    std::istream in(&pipe);
    solve(in, out);
  };
  if (!same_outcome(outcome_of(trickled, ""), whole)) {
    return "the outcome depends on how the bytes arrive";
  }
  if (is_valid(problem, bytes) && !whole.succeeded()) {
    return "the validator accepts an input that the solvers refuse";
  }
  return std::nullopt;
}

std::string played(const Problem& problem, const std::string& bytes) {
  Choices choices = choices_from(bytes);
  const Recipe recipe = any_recipe(choices, problem.quick_subtask);
  return generate(problem, choices, recipe);
}

void add_problem_targets(const Problem& problem, std::vector<Target>& list) {
  list.push_back(
      {"parse_" + problem.id, [&](const auto& bytes) { return parse_fault(problem, bytes); },
       [&](const auto& bytes) { return smallest_difference(problem, as_case(problem, bytes)); },
       problem.id});
  list.push_back({"play_" + problem.id,
                  [&](const std::string& bytes) -> Fault {
                    const std::string input = played(problem, bytes);
                    if (!is_valid(problem, input)) {
                      return "the generator made an invalid input:\n" + input;
                    }
                    return difference_on(problem, {"", input});
                  },
                  [&](const auto& bytes) {
                    return smallest_difference(problem, as_case(problem, played(problem, bytes)));
                  },
                  problem.id});
}

/// Coverage cannot lead a fuzzer to these, as the kernels have no branches. So each input takes
/// one.
Query extreme_board(const std::string& bytes) {
  static Choices choices(0);
  static const std::vector<Query> boards = extreme_boards(choices);
  return boards[hash_of(bytes) % boards.size()];
}

/// Any two disjoint bitboards, on the first square where a kernel is wrong; or an extreme board.
std::optional<Query> wrong_square(const std::string& bytes) {
  Choices choices = choices_from(bytes);
  const Bitboard mover = choices.bits();
  const Bitboard opponent = choices.bits() & ~mover;
  for (int square = 0; square < 64; ++square) {
    const Bitboard others = ~(Bitboard{1} << square);
    const Query query{mover & others, opponent & others, square};
    if (flip_fault(query)) return query;
  }
  const Query extreme = extreme_board(bytes);
  return flip_fault(extreme) ? std::optional(extreme) : std::nullopt;
}

/// Any colours, whether play reaches them or not.
reference::Grid any_grid(const std::string& bytes) {
  Choices choices = choices_from(bytes);
  reference::Grid grid;
  int empty = 0;
  for (Disc& stone : grid.stones) {
    stone = static_cast<Disc>(choices.below(3));
    if (stone == Disc::none && ++empty > yinyang::kQuickEmptySquares) stone = Disc::black;
  }
  return grid;
}

Fault solver_fault(const std::string& bytes) {
  static reference::ArrayMemo memo;  // Kept, as the reference's time would swamp the run.
  reference::Grid grid = any_grid(bytes);
  const int expected = minimax(grid, memo);
  const Bitboard black = stones_of(grid, Disc::black);
  const Bitboard white = stones_of(grid, Disc::white);
  for (const Implementation& implementation : kernel_implementations()) {
    if (implementation.margin(black, white) != expected) {
      return implementation.name + " is wrong on\n" + yinyang::spelled(grid);
    }
  }
  if (sut::searched_margin(black, white) == expected) return std::nullopt;
  return "alpha-beta is wrong on\n" + yinyang::spelled(grid);
}

Fault rectangle_fault(const std::string& bytes) {
  Trickle pipe(bytes, 64);
  std::istream in(&pipe);
  reference::Grid grid;
  try {
    grid = yinyang::read_rectangle(in);
  } catch (const reference::InputError&) {
    return std::nullopt;
  }
  if (std::ssize(grid.stones) != grid.size()) return "the board that was read is no rectangle";
  Choices choices(bytes.size());
  return grid.count(Disc::none) <= 6 ? layered_fault(grid, choices) : std::nullopt;
}

/// Whatever is read must replay alike on both sides, and convert to valid judge input.
Fault records_fault(const std::function<void(const records::Visit&)>& read) {
  Fault fault;
  const auto visit = [&](const records::Record& record) {
    const records::Replayed game = records::replay(record);
    if (game.flaw && game.flaw->kind == records::Flaw::Kind::sides_differ) {
      fault = game.flaw->message;
    }
    for (const Problem& problem : problems()) {
      const auto expressed = problem.express ? problem.express(game) : std::nullopt;
      if (expressed && !is_valid(problem, "1\n" + expressed->text)) {
        fault = "a game converts to an invalid input for " + problem.id;
      }
    }
  };
  try {
    read(visit);
  } catch (const Error&) {
    return fault;  // A refusal is a proper end.
  }
  return fault;
}

Target records_target(const std::string& name,
                      void (*read)(std::string_view, const records::Visit&)) {
  return {"records_" + name, [read](const std::string& bytes) {
            return records_fault([&](const records::Visit& visit) { read(bytes, visit); });
          }};
}

template <void (*kRead)(records::Lines&, const records::Visit&)>
void read_as_lines(std::string_view bytes, const records::Visit& visit) {
  records::Lines lines(records::Pieces{std::string(bytes)});
  kRead(lines, visit);
}

std::vector<Target> all_targets() {
  std::vector<Target> list{
      {"flips",
       [](const std::string& bytes) {
         const std::optional<Query> query = wrong_square(bytes);
         return query ? flip_fault(*query) : std::nullopt;
       },
       [](const std::string& bytes) {
         const std::optional<Query> query = wrong_square(bytes);
         return query ? flip_difference(*query, "a fuzzer's board") : std::nullopt;
       },
       "othello"},
      {"perft",
       [](const std::string& bytes) {
         Choices choices = choices_from(bytes);
         const int depth = choices.below(4);
         const Fault fault = perft_fault(any_query(choices), depth);
         return fault ? fault : perft_fault(extreme_board(bytes), depth);
       }},
      {"solver", solver_fault,
       [](const std::string& bytes) {
         return smallest_difference(find_problem("yinyang"),
                                    {"a fuzzer's grid", yinyang::spelled(any_grid(bytes))});
       },
       "yinyang"},
      {"layered",
       [](const std::string& bytes) {
         Choices choices = choices_from(bytes);
         const reference::Grid grid = any_rectangle(choices, 10);
         return layered_fault(grid, choices);
       }},
      {"rectangle", rectangle_fault},
      {"spec", spec_fault},
      {"shrink", shrink_fault},
      {"readers", readers_fault},
      records_target("wthor", records::read_wthor),
      records_target("pgn", read_as_lines<records::read_pgn>),
      records_target("ggf", read_as_lines<records::read_ggf>),
      records_target("sgf", read_as_lines<records::read_sgf>),
      records_target("csv", read_as_lines<records::read_csv>),
      records_target("logistello", read_as_lines<records::read_logistello>),
      // Through the detection of format and encoding, which falls back on transcripts.
      records_target("transcripts", [](std::string_view bytes, const records::Visit& visit) {
        read_records("", bytes, visit);
      })};
  for (const Problem& problem : problems()) add_problem_targets(problem, list);
  return list;
}

}  // namespace

const std::vector<Target>& targets() {
  static const std::vector<Target> list = all_targets();
  return list;
}

const Target& find_target(const std::string& name) {
  for (const Target& target : targets()) {
    if (target.name == name) return target;
  }
  throw Error("there is no fuzz target " + name);
}

}  // namespace flipcheck::fuzz
