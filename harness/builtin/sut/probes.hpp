// The parts of impl/ that only tests/impl/ asks about. They come through here, so that a mutant of
// impl/ never meets a test's stale copy of its inline code or its layouts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/builtin/sut/sut.hpp"

namespace flipcheck::sut {

struct BitFacts {
  int count;
  bool is_odd;
  int lowest;
  Bitboard upside_down;
  bool operator==(const BitFacts&) const = default;
};
BitFacts facts_without_builtins(Bitboard set);

/// The kernel's own functions, however flip_functions() chooses.
FlipFunctions portable_functions();
/// By the kernel's closed_runs, which use no table.
Bitboard flips_by_shifts(Kernel kernel, Bitboard mover, Bitboard opponent, int square);
/// Whether the tables that the compiler filled hold what the same code gives now.
bool flip_tables_hold(int square);
int sliced_ray_size(int row, int column, int down, int right);

/// A judge program's answer to a Yin-Yang grid. Like its `main`, it uses no streams.
std::string judged_without_streams(std::string_view grid);

std::uint64_t rank_of(Bitboard set);
Bitboard set_with_rank(std::uint64_t rank, int size);

/// For each square, the set of its neighbours.
using Graph = std::vector<Bitboard>;
using Symmetries = std::vector<std::vector<int>>;
/// The gain of every set, by the recurrence as it reads.
std::vector<int> plain_gains(const Graph& graph);
/// The same from a layered table, which may have at most four outer squares.
std::vector<int> layered_gains(const Graph& graph, const Symmetries& symmetries,
                               const impl::LayeredOptions& options);
Symmetries symmetries_of(const std::vector<int>& squares, int columns);
std::vector<Bitboard> orbits_of(const Symmetries& symmetries);
impl::Analysis unsolved_analysis();

}  // namespace flipcheck::sut
