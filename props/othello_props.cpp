// Othello's rules, stated without either side's help, and held against both.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <bit>

#include "harness/base/text.hpp"
#include "harness/builtin/problems/replay/replay.hpp"
#include "props/positions.hpp"

namespace flipcheck::props {
namespace {

bool has(Bitboard set, int row, int column) {
  return row >= 0 && row < 8 && column >= 0 && column < 8 && (set >> (row * 8 + column) & 1) != 0;
}

/// Whether `square` is an opposing disc on a ray of the move, inside a run that the mover closes.
bool is_bracketed(const Query& query, int square) {
  const int rows = square / 8 - query.square / 8;
  const int columns = square % 8 - query.square % 8;
  const int distance = std::max(std::abs(rows), std::abs(columns));
  if (distance == 0 || rows % distance != 0 || columns % distance != 0) return false;
  const auto at = [&](Bitboard set, int steps) {
    return has(set, query.square / 8 + rows / distance * steps,
               query.square % 8 + columns / distance * steps);
  };
  int end = 1;
  while (at(query.opponent, end)) ++end;
  return end > distance && at(query.mover, end);
}

Bitboard image_of_set(Bitboard set, int symmetry) {
  Bitboard image = 0;
  for (; set != 0; set &= set - 1) {
    image |= Bitboard{1} << index_of(image_of(square_at(std::countr_zero(set)), symmetry));
  }
  return image;
}

std::string as_input(const Script& script) { return "1\n" + simulator::spelled(script); }

std::string lines_starting(const std::string& output, std::string_view letters, bool keep = true) {
  std::string kept;
  for (const std::string_view line : lines_of(output)) {
    if (contains(letters, line.substr(0, 1)) == keep) kept += line;
  }
  return kept;
}

std::string final_board(const std::string& output) { return output.substr(output.size() - 72); }

std::vector<std::pair<int, int>> counts_in(const std::string& output) {
  std::vector<std::pair<int, int>> counts;
  for (const std::string_view line : lines_of(output)) {
    const auto words = words_of(line);
    if (!line.starts_with("Black")) continue;
    counts.emplace_back(std::stoi(std::string(words.at(2))), std::stoi(std::string(words.at(5))));
  }
  return counts;
}

void for_all_games(const std::function<bool(const SolveFunction&, const Script&)>& rule) {
  for_all_solvers("othello", [&](const SolveFunction& solve, const std::string& input) {
    const std::vector<Script> games = simulator::scripts_in(input);
    return std::all_of(games.begin(), games.end(),
                       [&](const Script& game) { return rule(solve, game); });
  });
}

TEST(Othello, a_move_adds_exactly_one_disc) {
  for_all_games([](const SolveFunction& solve, const Script& game) {
    const std::string output = answer_of(solve, as_input(game));
    int discs = 64 - count(game.start.board, Disc::none);
    for (const auto& [black, white] : counts_in(output)) {
      if (black + white != ++discs) return false;
    }
    const std::string board = final_board(output);
    return std::count(board.begin(), board.end(), '-') == 64 - discs;
  });
}

TEST(Othello, flips_are_exactly_the_bracketed_opposing_discs_on_the_rays) {
  for_all_turns([](const Implementation& implementation, const Query& query) {
    const Bitboard flipped = implementation.flips(query.mover, query.opponent, query.square);
    for (int square = 0; square < 64; ++square) {
      if (has(flipped, square / 8, square % 8) != is_bracketed(query, square)) return false;
    }
    return true;
  });
}

TEST(Othello, legal_means_empty_and_flipping_something) {
  for_all_turns([](const Implementation& implementation, const Query& query) {
    Bitboard flipping = 0;
    for (Bitboard empty = ~(query.mover | query.opponent); empty != 0; empty &= empty - 1) {
      if (implementation.flips(query.mover, query.opponent, std::countr_zero(empty)) != 0) {
        flipping |= empty & -empty;
      }
    }
    return implementation.moves(query.mover, query.opponent) == flipping;
  });
}

TEST(Othello, the_eight_symmetries_commute_with_play) {
  for_all_turns([](const Implementation& implementation, const Query& query) {
    const Bitboard moves = implementation.moves(query.mover, query.opponent);
    const Bitboard flipped = implementation.flips(query.mover, query.opponent, query.square);
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Bitboard mover = image_of_set(query.mover, symmetry);
      const Bitboard opponent = image_of_set(query.opponent, symmetry);
      const int square = index_of(image_of(square_at(query.square), symmetry));
      if (implementation.moves(mover, opponent) != image_of_set(moves, symmetry) ||
          implementation.flips(mover, opponent, square) != image_of_set(flipped, symmetry)) {
        return false;
      }
    }
    return true;
  });
}

TEST(Othello, the_colour_swap_commutes_with_play) {
  const auto swapped = [](const std::string& text) {
    return replaced(replaced(replaced(text, "B", "x"), "W", "B"), "x", "W");
  };
  for_all_games([&](const SolveFunction& solve, const Script& game) {
    const std::string output = answer_of(solve, as_input(game));
    const std::string mirrored = answer_of(solve, swapped(as_input(game)));
    auto counts = counts_in(output);
    for (auto& [black, white] : counts) std::swap(black, white);
    return final_board(mirrored) == swapped(final_board(output)) && counts_in(mirrored) == counts &&
           lines_starting(mirrored, "(N") == lines_starting(output, "(N");
  });
}

TEST(Othello, L_changes_nothing) {
  for_all_solvers("othello", [](const SolveFunction& solve, const std::string& input) {
    return answer_of(solve, replaced(input, "L\n", "")) ==
           lines_starting(answer_of(solve, input), "(N", /*keep=*/false);
  });
}

TEST(Othello, printing_and_parsing_round_trip) {
  for_all_games([](const SolveFunction& solve, const Script& game) {
    const std::string board = final_board(answer_of(solve, as_input(game)));
    return answer_of(solve, "1\n" + board + "B\nQ\n") == board;
  });
}

TEST(Othello, games_do_not_affect_each_other) {
  for_all_solvers("uva220", [](const SolveFunction& solve, const std::string& input) {
    std::vector<std::string> answers;
    for (const Script& game : simulator::scripts_in(input)) {
      answers.push_back(answer_of(solve, as_input(game)));
    }
    return answer_of(solve, input) == fmt::to_string(fmt::join(answers, "\n"));
  });
}

TEST(Othello, perft_is_the_sum_over_the_moves) {
  for_all_inputs("othello", [](const std::string& input) {
    const std::vector<Turn> turns = turns_in(input);
    if (turns.empty()) return true;
    const auto [mover, opponent, played] = turns.back().query;
    for (const Implementation& implementation : all_implementations()) {
      std::uint64_t lines = 0;
      for (Bitboard moves = implementation.moves(mover, opponent); moves != 0; moves &= moves - 1) {
        const Bitboard flipped = implementation.flips(mover, opponent, std::countr_zero(moves));
        lines += implementation.perft(opponent ^ flipped, mover | flipped | (moves & -moves), 2);
      }
      if (implementation.perft(mover, opponent, 3) != lines) return false;
    }
    return true;
  });
}

std::string as_simulator_game(const Transcript& moves) {
  return as_input({reference::opening(), {moves.begin(), moves.end()}});
}

TEST(Othello, a_transcript_gives_the_same_board_through_replay_and_othello) {
  const auto same_board = [](const SolveFunction& replaying, const SolveFunction& simulating,
                             const Transcript& moves) {
    const std::string drawn = answer_of(replaying, "1\n" + replay::spelled(moves));
    std::string board;
    for (const char c : drawn.substr(drawn.find('\n') + 1)) {
      const std::size_t symbol = std::string_view(".#*\n").find(c);
      if (symbol != std::string_view::npos) board += "-BW\n"[symbol];
    }
    return board == final_board(answer_of(simulating, as_simulator_game(moves)));
  };
  const Problem& replay = find_problem("replay");
  const Problem& othello = find_problem("othello");
  for_all_inputs("replay", [&](const std::string& input) {
    for (const Transcript& moves : replay::transcripts_in(input)) {
      if (!same_board(replay.reference, othello.reference, moves)) return false;
      for (std::size_t kernel = 0; kernel < replay.solvers.size(); ++kernel) {
        if (!same_board(replay.solvers[kernel].solve, othello.solvers[kernel].solve, moves)) {
          return false;
        }
      }
    }
    return true;
  });
}

Rule with_a_turn(const std::function<bool(const Turn&, Bitboard flipped)>& test) {
  return [test](const std::string& input) {
    const std::vector<Turn> turns = turns_in(input);
    return std::any_of(turns.begin(), turns.end(), [&](const Turn& turn) {
      return test(turn, reference_implementation().flips(turn.query.mover, turn.query.opponent,
                                                         turn.query.square));
    });
  };
}

Rule printing(const std::string& text) {
  return [text](const std::string& input) {
    return contains(answer_of(find_problem("othello").reference, input), text);
  };
}

TEST(Othello, the_inputs_reach_every_class) {
  require_classes("othello",
                  {{"a pass", with_a_turn([](const Turn& turn, Bitboard) { return turn.passed; })},
                   {"an edge flip", with_a_turn([](const Turn&, Bitboard flipped) {
                      return (flipped & 0xff818181818181ff) != 0;
                    })},
                   {"a run of six in a row", with_a_turn([](const Turn&, Bitboard flipped) {
                      for (; flipped != 0; flipped >>= 8) {
                        if ((flipped & 0xff) == 0x7e) return true;
                      }
                      return false;
                    })},
                   {"19 flips at once", with_a_turn([](const Turn&, Bitboard flipped) {
                      return std::popcount(flipped) == 19;
                    })},
                   {"35 legal moves", with_a_turn([](const Turn& turn, Bitboard) {
                      return std::popcount(reference_implementation().moves(
                                 turn.query.mover, turn.query.opponent)) >= 35;
                    })},
                   {"a tie", printing("Black - 32 White - 32")},
                   {"a wipe-out", printing("White - 0")},
                   {"64 discs of one colour", printing(" 64")},
                   {"an L with no move", printing("No legal move.")},
                   {"several games", printing("\n\n")}});
}

}  // namespace
}  // namespace flipcheck::props
