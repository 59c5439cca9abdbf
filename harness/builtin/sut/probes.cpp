#include "harness/builtin/sut/probes.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "impl/combinations.hpp"
#include "impl/flips.hpp"
#include "impl/judge.hpp"
#include "impl/sliced_boards.hpp"
#include "impl/yinyang.hpp"

namespace flipcheck::sut {
namespace {

impl::EmptySquares squares_of(const Graph& graph) {
  impl::EmptySquares squares{static_cast<int>(graph.size()), {}};
  std::copy(graph.begin(), graph.end(), squares.neighbours);
  return squares;
}

/// `size` leaves out any padding.
template <class Row>
bool table_holds(int square, std::size_t size) {
  const Row made_now(square);
  const void* const stored = &impl::BySquare<Row>::table[square];
  return std::memcmp(static_cast<const void*>(&made_now), stored, size) == 0;
}

#ifdef FLIPCHECK_AVX2
FLIPCHECK_AVX2 Bitboard avx2_flips_by_shifts(Bitboard mover, Bitboard opponent, int square) {
  namespace avx2 = impl::avx2;
  const __m256i own = avx2::in_every_lane(mover);
  const __m256i move = avx2::in_every_lane(impl::bit(square));
  const __m256i flippable = avx2::flippable_in_lanes(opponent);
  return avx2::union_of_lanes(avx2::closed_runs<true>(move, own, flippable) |
                              avx2::closed_runs<false>(move, own, flippable));
}
#endif

}  // namespace

BitFacts facts_without_builtins(Bitboard set) {
  namespace plain = impl::plain;
  return {plain::count(set), plain::is_odd(set), plain::lowest(set), plain::upside_down(set)};
}

FlipFunctions portable_functions() { return {impl::portable::moves, impl::portable::flips}; }

Bitboard flips_by_shifts([[maybe_unused]] Kernel kernel, Bitboard mover, Bitboard opponent,
                         int square) {
#ifdef FLIPCHECK_AVX2
  if (kernel != Kernel::portable) return avx2_flips_by_shifts(mover, opponent, square);
#endif
  using impl::portable::closed_runs;
  const Bitboard inner = opponent & impl::kInnerColumns;
  const Bitboard move = impl::bit(square);
  return closed_runs<1>(move, mover, inner) | closed_runs<7>(move, mover, inner) |
         closed_runs<8>(move, mover, opponent) | closed_runs<9>(move, mover, inner);
}

bool flip_tables_hold(int square) {
#ifdef FLIPCHECK_AVX512
  constexpr std::size_t kUsed = 6 * sizeof(__m256i) + sizeof(Bitboard);
  if (!table_holds<impl::avx512::Lines>(square, kUsed)) return false;
#endif
#ifdef FLIPCHECK_AVX2
  if (!table_holds<impl::avx2::Lines>(square, 6 * sizeof(__m256i))) return false;
#endif
  return table_holds<impl::portable::Rays>(square, sizeof(impl::portable::Rays));
}

int sliced_ray_size(int row, int column, int down, int right) {
  return impl::sliced::ray_from(row, column, down, right).size;
}

std::string judged_without_streams(std::string_view grid) {
  impl::LineReader reader([&](char* bytes, std::ptrdiff_t room) {
    const std::size_t size = grid.copy(bytes, room);
    grid.remove_prefix(size);
    return static_cast<std::ptrdiff_t>(size);
  });
  std::string answer;
  impl::Writer writer([&](const char* bytes, std::size_t size) {
    answer.append(bytes, size);
    return true;
  });
  const std::string fault = impl::judge_fault(impl::solve_yinyang, reader, writer);
  return answer + fault;
}

std::uint64_t rank_of(Bitboard set) { return impl::rank_of(set); }
Bitboard set_with_rank(std::uint64_t rank, int size) { return impl::set_with_rank(rank, size); }

std::vector<int> plain_gains(const Graph& graph) {
  std::vector<impl::Entry> entries(Bitboard{1} << graph.size());
  impl::portable::fill_table(squares_of(graph), entries.data());
  std::vector<int> gains(entries.size());
  std::transform(entries.begin(), entries.end(), gains.begin(), impl::gain_of);
  return gains;
}

std::vector<int> layered_gains(const Graph& graph, const Symmetries& symmetries,
                               const impl::LayeredOptions& options) {
  const auto table = symmetries.empty()
                         ? impl::LayeredTable(squares_of(graph), options)
                         : impl::LayeredTable(squares_of(graph), symmetries, options);
  std::vector<int> gains(Bitboard{1} << graph.size());
  for (Bitboard set = 0; set < gains.size(); ++set) gains[set] = table.gain(set);
  return gains;
}

Symmetries symmetries_of(const std::vector<int>& squares, int columns) {
  return impl::symmetries_of(squares, columns);
}

std::vector<Bitboard> orbits_of(const Symmetries& symmetries) {
  return impl::orbits_of(symmetries);
}

impl::Analysis unsolved_analysis() { return {}; }

}  // namespace flipcheck::sut
