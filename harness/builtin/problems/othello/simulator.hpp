// The parts of the command simulator's two problems.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"
#include "harness/builtin/problems/boards.hpp"
#include "harness/builtin/problems/othello/validator.hpp"

namespace flipcheck::simulator {

std::vector<Script> scripts_in(const std::string& valid_input);

std::string spelled(const Command& command);
std::string spelled(const Script& script);

/// Does nothing for L.
void carry_out(Game& game, const Command& command);

std::vector<Shape> shapes();
void shrink(const std::string& input, const Attempt& attempt);
void explain(const std::string& input, const std::string& got, Explanation& explanation);
std::optional<std::string> passes_inside_list(const std::string& input, const Probe& output_for,
                                              const Probe& right_output_for);

}  // namespace flipcheck::simulator
