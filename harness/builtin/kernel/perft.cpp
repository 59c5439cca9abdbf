#include "harness/builtin/kernel/perft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/records/position.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck::kernel {
namespace {

/// Takes one word such as 0x810000000 or 0x810000000ULL.
Bitboard bitboard_in(std::string_view word) {
  const std::string lower = lower_case(word);
  const char* const end = lower.data() + lower.find_last_not_of("ul") + 1;
  Bitboard set = 0;
  if (lower.starts_with("0x")) {
    const auto parsed = std::from_chars(lower.data() + 2, end, set, 16);
    if (parsed.ec == std::errc{} && parsed.ptr == end) return set;
  }
  throw Error(fmt::format("expected a bitboard of 0x and up to 16 hex digits, found \"{}\"", word));
}

/// Rewrites "0x810000000 0x1008000000 f5" as an OBF line and its moves, with the mover as Black.
/// The two bitboards may stand in a whole call, as `kernel` prints them. Any other text stays as it
/// is.
std::string with_bitboards_as_obf(const std::string& position) {
  const bool is_call = trimmed(position).starts_with("flipcheck_");
  if (!is_call && !lower_case(trimmed(position)).starts_with("0x")) return position;
  std::string text = is_call ? position.substr(position.find('(') + 1) : position;
  for (const char mark : {',', ')', ';'}) std::ranges::replace(text, mark, ' ');
  std::vector<std::string_view> words = words_of(text);
  if (words.size() < 2) throw Error("expected two bitboards: the mover's, and then the opponent's");
  const Bitboard mover = bitboard_in(words[0]);
  const Bitboard opponent = bitboard_in(words[1]);
  if ((mover & opponent) != 0) {
    throw Error("both bitboards hold " + square_name(std::countr_zero(mover & opponent)));
  }
  const bool has_square = is_call && words.size() > 2 && words[2][0] >= '0' && words[2][0] <= '9';
  words.erase(words.begin(), words.begin() + (has_square ? 3 : 2));
  std::string squares;
  for (int at = 0; at < 64; ++at) squares += "-XO"[(mover >> at & 1) + 2 * (opponent >> at & 1)];
  return fmt::format("{} X {}", squares, fmt::join(words, " "));
}

std::uint64_t leaves_below(const reference::Game& game, int depth, int jobs) {
  return impl::perft(discs_of(game.board, game.to_move),
                     discs_of(game.board, opposite(game.to_move)), depth, sut::default_kernel(),
                     jobs);
}

/// There are none if the game is over.
std::vector<Branch> branches_of(const reference::Game& game, int depth, int jobs) {
  std::vector<Branch> branches;
  for (const reference::Square move : legal_moves(game.board, game.to_move)) {
    reference::Game next = game;
    play(next, move);
    branches.push_back({square_name(index_of(move)), leaves_below(next, depth - 1, jobs)});
  }
  const reference::Game passed{game.board, opposite(game.to_move)};
  if (branches.empty() && can_move(passed.board, passed.to_move)) {
    branches.push_back({"pass", leaves_below(passed, depth - 1, jobs)});
  }
  return branches;
}

std::optional<std::uint64_t> published_count(const reference::Game& game, int depth) {
  const bool opening = discs_of(game.board, game.to_move) == kOpening.mover &&
                       discs_of(game.board, opposite(game.to_move)) == kOpening.opponent;
  if (!opening || depth >= std::ssize(published_perft())) return std::nullopt;
  return published_perft()[depth];
}

}  // namespace

PerftCount perft_from(const std::string& position, int depth, bool divide, int jobs) {
  const reference::Game game = position.empty()
                                   ? reference::opening()
                                   : records::position_in(with_bitboards_as_obf(position));
  PerftCount count{.published = published_count(game, depth)};
  if (divide && depth > 0) count.branches = branches_of(game, depth, jobs);
  if (count.branches.empty()) count.leaves = leaves_below(game, depth, jobs);
  for (const Branch& branch : count.branches) count.leaves += branch.leaves;
  return count;
}

}  // namespace flipcheck::kernel
