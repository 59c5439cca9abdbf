// The harness's only door to impl/'s inline code. `./dev mutate` relies on it: a changed impl/
// needs only this folder and impl/'s own sources compiled again.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <vector>

#include "impl/analysis.hpp"
#include "impl/kernel.hpp"
#include "impl/perft.hpp"

namespace flipcheck {

namespace sut {

using impl::Bitboard;
using impl::Kernel;

std::vector<Kernel> runnable_kernels();
std::vector<std::string> skipped_kernels();
std::string kernel_name(Kernel kernel);
Kernel default_kernel();

/// A refusal is thrown as the reference's InputError, so that callers need know only one.
void solve(const std::string& id, std::istream& in, std::ostream& out, Kernel kernel);
int run_judge(const std::string& id, std::istream& in, std::ostream& out, std::ostream& errors);

struct FlipFunctions {
  Bitboard (*moves)(Bitboard mover, Bitboard opponent);
  Bitboard (*flips)(Bitboard mover, Bitboard opponent, int square);
};
FlipFunctions flip_functions(Kernel kernel);

/// Black's stones minus White's after perfect play from a 4×4 grid.
using MarginFunction = std::function<int(Bitboard black, Bitboard white)>;
/// Builds a table for each call, as the judge program does.
MarginFunction cold_margin(Kernel kernel);
/// Builds one table for all grids.
MarginFunction warm_margin(Kernel kernel);
int searched_margin(Bitboard black, Bitboard white);
/// The positions that the search visits from the empty board.
std::uint64_t search_effort();

impl::LayeredOptions default_layered_options();

}  // namespace sut
}  // namespace flipcheck
