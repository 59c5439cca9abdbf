// The parts of the transcript replay.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"
#include "harness/builtin/problems/boards.hpp"
#include "harness/builtin/problems/replay/validator.hpp"

namespace flipcheck::replay {

std::vector<Transcript> transcripts_in(const std::string& valid_input);

std::string spelled(const Transcript& moves);

/// The game after the first `moves` of a transcript without passes.
Game after_moves(const Transcript& transcript, std::size_t moves);

std::vector<Shape> shapes();

}  // namespace flipcheck::replay
