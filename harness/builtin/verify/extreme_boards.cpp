// Boards with many flips or many moves. Random boards stop at about 14 and 23; games reach 18
// and 33.
#include <algorithm>
#include <array>
#include <bit>

#include "harness/builtin/problems/boards.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck {
namespace {

enum class Background { empty, full, random };
constexpr std::array kBackgrounds{Background::empty, Background::full, Background::random};

/// How many discs flip along each ray.
using RunLengths = std::array<int, 8>;

/// The eight rays from one square.
class Star {
 public:
  explicit Star(int square) : square_(square) {
    for (int way = 0; way < 8; ++way) {
      const reference::Step step = reference::kDirections[way];
      for (Square at = square_at(square) + step; on_board(at); at = at + step) {
        rays_[way].push_back(Bitboard{1} << index_of(at));
      }
    }
  }

  /// The last square of a ray can only close a run.
  [[nodiscard]] int longest(int way) const {
    return std::max(static_cast<int>(rays_[way].size()) - 1, 0);
  }

  /// Every choice of lengths. If `extreme`, a run is as long as it can be, or is not there.
  [[nodiscard]] std::vector<RunLengths> combinations(bool extreme) const {
    std::vector<RunLengths> all{{}};
    for (int way = 0; way < 8; ++way) {
      for (RunLengths lengths : std::vector(all)) {
        for (lengths[way] = longest(way); lengths[way] > 0; --lengths[way]) {
          all.push_back(lengths);
          if (extreme) break;
        }
      }
    }
    return all;
  }

  /// One choice of lengths for each total.
  [[nodiscard]] std::vector<RunLengths> ladder(Choices& choices) const {
    std::vector<int> ways;
    for (int way = 0; way < 8; ++way) ways.insert(ways.end(), longest(way), way);
    choices.shuffle(ways);
    std::vector<RunLengths> steps{{}};
    for (const int way : ways) {
      steps.push_back(steps.back());
      ++steps.back()[way];
    }
    return steps;
  }

  [[nodiscard]] Query board(const RunLengths& lengths, Background rest, Choices& choices) const {
    Bitboard filled = rest == Background::full ? ~Bitboard{0} : kCentre;
    if (rest == Background::random) filled |= choices.bits();
    filled &= ~(Bitboard{1} << square_);
    Bitboard own = filled & choices.bits();
    for (int way = 0; way < 8; ++way) {
      const std::vector<Bitboard>& ray = rays_[way];
      const auto end = std::ranges::find_if(ray, [&](auto at) { return !(at & filled & ~own); });
      // A run that is not closed may stay: it flips nothing, and a kernel must see that.
      if (lengths[way] == 0 && (end == ray.end() || (*end & own) == 0)) continue;
      for (int step = 0; step <= lengths[way]; ++step) {
        filled |= ray[step];
        own = step == lengths[way] ? own | ray[step] : own & ~ray[step];
      }
    }
    return {own, filled & ~own, square_};
  }

 private:
  int square_;
  std::array<std::vector<Bitboard>, 8> rays_;
};

/// Found by hill-climbing: 35 moves, and 34 with the centre filled.
constexpr std::array<Query, 2> kMostMoves{
    {{0x0208340124380840, 0x0076400250465400, 3}, {0x0004243a10340400, 0x006a52006a027a00, 3}}};

Query turned(const Query& board, int symmetry) {
  const auto image = [&](int square) { return index_of(image_of(square_at(square), symmetry)); };
  Query result{.square = image(board.square)};
  for (int square = 0; square < 64; ++square) {
    result.mover |= (board.mover >> square & 1) << image(square);
    result.opponent |= (board.opponent >> square & 1) << image(square);
  }
  return result;
}

int move_count(const Query& board) {
  return std::popcount(reference_implementation().moves(board.mover, board.opponent));
}

/// Changes a square at a time, never gaining a move or losing two, until there is no move left.
void add_fewer_moves(Query board, Choices& choices, std::vector<Query>& boards) {
  boards.push_back(board);
  for (int moves = move_count(board); moves > 0;) {
    const Bitboard at = (Bitboard{1} << choices.below(64)) & ~(Bitboard{1} << board.square);
    Query next{board.mover & ~at, board.opponent & ~at, board.square};
    if ((at & kCentre) != 0 || !choices.one_in(3)) {
      (choices.one_in(2) ? next.mover : next.opponent) |= at;
    }
    const int lost = moves - move_count(next);
    if (lost == 0 || lost == 1) board = next;
    if (lost != 1) continue;
    boards.push_back(board);
    --moves;
  }
}

}  // namespace

std::vector<Query> ray_combinations(int square, Choices& choices) {
  const Star star(square);
  std::vector<Query> boards;
  for (const RunLengths& lengths : star.combinations(/*extreme=*/false)) {
    boards.push_back(star.board(lengths, choices.pick(kBackgrounds), choices));
  }
  return boards;
}

std::vector<Query> extreme_boards(Choices& choices) {
  std::vector<Query> boards;
  for (int square = 0; square < 64; ++square) {
    const Star star(square);
    for (const Background rest : kBackgrounds) {
      for (const RunLengths& lengths : star.ladder(choices)) {
        boards.push_back(star.board(lengths, rest, choices));
      }
    }
    for (const RunLengths& lengths : star.combinations(/*extreme=*/true)) {
      boards.push_back(star.board(lengths, choices.pick(kBackgrounds), choices));
    }
  }
  for (const Query& most : kMostMoves) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      add_fewer_moves(turned(most, symmetry), choices, boards);
    }
  }
  return boards;
}

}  // namespace flipcheck
