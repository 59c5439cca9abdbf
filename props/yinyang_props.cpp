// Yin-Yang's rules, stated without either side's help, and held against every solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "harness/base/text.hpp"
#include "props/property.hpp"

namespace flipcheck::props {
namespace {

/// The subtask with at most 6 empty squares, which keeps the reference quick.
constexpr int kSmall = 2;

struct Result {
  std::string winner;
  int black = -1;
  int white = -1;
};

Result result_of(const SolveFunction& solve, const std::string& input) {
  Result result;
  std::istringstream(answer_of(solve, input)) >> result.winner >> result.black >> result.white;
  return result;
}

std::string digits_of(const std::string& input) {
  return replaced(replaced(input, " ", ""), "\n", "");
}

std::ptrdiff_t empty_in(const std::string& input) {
  return std::count(input.begin(), input.end(), '0');
}

std::string after_move(std::string digits, int move) {
  digits[move] = empty_in(digits) % 2 == 0 ? '1' : '2';
  for (int square = 0; square < 16; ++square) {
    const int distance = std::abs(square / 4 - move / 4) + std::abs(square % 4 - move % 4);
    if (distance == 1 && digits[square] != '0') digits[square] = digits[square] == '1' ? '2' : '1';
  }
  return digits;
}

bool equals_best_child(const SolveFunction& solve, const std::string& input) {
  const std::string digits = digits_of(input);
  std::vector<int> children;
  for (int move = 0; move < 16; ++move) {
    if (digits[move] != '0') continue;
    const std::string child = after_move(digits, move);
    const auto counted = static_cast<int>(std::count(child.begin(), child.end(), '1'));
    children.push_back(empty_in(child) == 0 ? counted : result_of(solve, child).black);
  }
  const auto [least, most] = std::minmax_element(children.begin(), children.end());
  return result_of(solve, input).black == (empty_in(digits) % 2 == 0 ? *most : *least);
}

bool same_under_symmetry(const SolveFunction& solve, const std::string& input) {
  std::string digits = digits_of(input);
  const std::string answer = answer_of(solve, input);
  for (int step = 0; step < 8; ++step) {  // Transposing and mirroring in turn visits all eight.
    const std::string before = digits;
    for (int at = 0; at < 16; ++at) {
      digits[at] = before[step % 2 == 0 ? at % 4 * 4 + at / 4 : at ^ 3];
    }
    if (answer_of(solve, digits) != answer) return false;
  }
  return true;
}

TEST(YinYang, the_counts_add_up_to_16_and_name_the_winner) {
  const auto rule = [](const SolveFunction& solve, const std::string& input) {
    const auto [winner, black, white] = result_of(solve, input);
    return black >= 0 && white >= 0 && black + white == 16 &&
           winner == (black > white ? "Meruem" : "Komugi");
  };
  for_all_solvers("yinyang", rule, kSmall);
}

TEST(YinYang, the_value_is_unchanged_by_symmetry) {
  for_all_solvers("yinyang", same_under_symmetry, kSmall);
}

TEST(YinYang, the_value_is_the_best_of_its_children) {
  for_all_solvers("yinyang", equals_best_child, kSmall);
}

TEST(YinYang, impl_keeps_those_rules_on_boards_too_large_for_the_reference) {
  for (const Solver& solver : find_problem("yinyang").solvers) {
    SCOPED_TRACE(solver.name);
    for_all_inputs("yinyang", [&](const std::string& input) {
      return equals_best_child(solver.solve, input) && same_under_symmetry(solver.solve, input);
    });
  }
}

TEST(YinYang, the_inputs_reach_every_class) {
  std::map<std::string, Rule> classes{
      {"Black to move", [](const std::string& input) { return empty_in(input) % 2 == 0; }},
      {"White to move", [](const std::string& input) { return empty_in(input) % 2 == 1; }},
      {"6 empty squares", [](const std::string& input) { return empty_in(input) == 6; }}};
  for (int black = 0; black <= 14; black += 2) {
    const std::string name =
        black == 8 ? "a tie" : std::to_string(black) + " black stones at the end";
    classes[name] = [black](const std::string& input) {
      return result_of(find_problem("yinyang").reference, input).black == black;
    };
  }
  require_classes("yinyang", classes, kSmall);
}

}  // namespace
}  // namespace flipcheck::props
