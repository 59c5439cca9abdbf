// Single checks below the judge formats, shared by the sweeps and the fuzz targets.
// Each returns what is wrong, or nothing.
#pragma once

#include <optional>
#include <string>

#include "harness/builtin/implementations.hpp"
#include "harness/builtin/verify/difference.hpp"
#include "harness/engine/choices.hpp"

namespace flipcheck {

using Fault = std::optional<std::string>;

/// `check` in a process of its own, where a crash or a hang of `what` is a fault too.
Fault isolated_fault(const std::string& what, const std::function<Fault()>& check);

/// Every kernel's moves, and its flips on the query's square, against the reference.
Fault flip_fault(const Query& query);

/// An input for `othello` that shows a flip_fault.
std::optional<Failure> flip_difference(const Query& query, const std::string& origin);

Fault perft_fault(const Query& position, int depth);

/// An analysis against the reference: the result, the value of each move, and the line.
Fault analysis_fault(reference::Grid grid, const impl::Analysis& analysis);

/// A rectangle of any colours with at most `most_empty` empty squares.
reference::Grid any_rectangle(Choices& choices, int most_empty);

/// The layered solver with every kernel, in a chosen order of the squares and size of block.
Fault layered_fault(const reference::Grid& grid, Choices& choices);

}  // namespace flipcheck
