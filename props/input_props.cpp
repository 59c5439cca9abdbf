// Rules that every problem's inputs keep.
#include <gtest/gtest.h>

#include <sstream>

#include "harness/base/text.hpp"
#include "harness/builtin/verify/style.hpp"
#include "props/property.hpp"

namespace flipcheck::props {
namespace {

std::string as_people_save_it(const std::string& input) {
  Choices choices(hash_of(input));
  return restyled(input, any_style(choices));
}

TEST(Inputs, any_choices_give_an_input_that_is_valid_in_its_subtask) {
  for (const Problem& problem : problems()) {
    for (int subtask = 0; subtask <= std::ssize(problem.subtasks); ++subtask) {
      const auto valid = [&](const std::string& input) {
        return is_valid(problem, input, subtask);
      };
      for_all_inputs(problem.id, valid, subtask);
    }
  }
}

TEST(Inputs, the_way_that_a_file_is_saved_does_not_change_the_answer) {
  const auto rule = [](const SolveFunction& solve, const std::string& input) {
    return answer_of(solve, as_people_save_it(input)) == answer_of(solve, input);
  };
  for (const Problem& problem : problems()) {
    for_all_solvers(problem.id, rule, problem.subtasks.empty() ? 0 : 2);
  }
}

TEST(Inputs, tidying_undoes_the_way_that_a_file_is_saved) {
  for (const Problem& problem : problems()) {
    for_all_inputs(problem.id, [&](const std::string& input) {
      std::istringstream in(as_people_save_it(input));
      return problem.tidy(in) == input;
    });
  }
}

}  // namespace
}  // namespace flipcheck::props
