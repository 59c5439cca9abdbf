#include "analysis.hpp"

#include <algorithm>
#include <cstdlib>

namespace flipcheck::impl {
namespace {

constexpr int kMostEmpty = 63;

/// The squares of `order` that touch `square`, by their places in it.
Bitboard neighbours_among(const std::vector<int>& order, int square, int columns) {
  Bitboard neighbours = 0;
  for (int place = 0; place < std::ssize(order); ++place) {
    const int rows_apart = std::abs(order[place] / columns - square / columns);
    const int columns_apart = std::abs(order[place] % columns - square % columns);
    if (rows_apart + columns_apart == 1) neighbours |= bit(place);
  }
  return neighbours;
}

/// What the stones on the board will add to Black's margin, whatever is played.
int fixed_margin(const Rectangle& board, const std::vector<int>& empty) {
  int margin = 0;
  for (int square = 0; square < std::ssize(board.stones); ++square) {
    if (board.stones[square] == '0') continue;
    const int score = stone_score(neighbours_among(empty, square, board.columns));
    margin += board.stones[square] == '1' ? score : -score;
  }
  return margin;
}

/// How a table takes some empty squares. With no symmetries, it takes them as they come.
struct Layout {
  std::vector<int> order;
  std::vector<Symmetry> symmetries;
  LayeredOptions options;
};

/// Puts whole orbits first, as many as fit in a block, so that symmetries keep inner squares inner.
Layout layout_of(const std::vector<int>& empty, int columns, LayeredOptions options) {
  constexpr int kFewestInner = 6;
  const auto size = std::ssize(empty);
  if (!options.use_symmetry || size <= options.inner_squares || size > kMostEmpty) {
    return {empty, {}, options};
  }
  Bitboard inner = 0;
  for (const Bitboard orbit : orbits_of(symmetries_of(empty, columns))) {
    if (count(inner | orbit) <= options.inner_squares) inner |= orbit;
  }
  if (count(inner) < kFewestInner) return {empty, {}, options};

  std::vector<int> order;
  for (const bool wants_inner : {true, false}) {
    for (int place = 0; place < size; ++place) {
      if (has(inner, place) == wants_inner) order.push_back(empty[place]);
    }
  }
  options.inner_squares = count(inner);
  return {order, symmetries_of(order, columns), options};
}

/// The table of some empty squares, asked in terms of the board's squares.
class Endgame {
 public:
  Endgame(const Layout& layout, int columns)
      : empty_(layout.order),
        squares_(graph(empty_, columns)),
        table_(layout.symmetries.empty()
                   ? LayeredTable(squares_, layout.options)
                   : LayeredTable(squares_, layout.symmetries, layout.options)) {}

  [[nodiscard]] bool knows_the_moves() const { return table_.holds_children_of(left_); }

  /// What the mover gains by each move that is left, in the order of the squares.
  [[nodiscard]] std::vector<MoveValue> gains() const {
    std::vector<MoveValue> moves;
    for (Bitboard rest = left_; rest != 0; rest = without_lowest(rest)) {
      const int place = lowest(rest);
      const int score = stone_score(squares_.neighbours[place] & left_);
      moves.push_back({empty_[place], score - table_.gain(left_ ^ bit(place))});
    }
    std::ranges::sort(moves, {}, &MoveValue::square);
    return moves;
  }

  [[nodiscard]] int gain() const { return table_.gain(left_); }

  int play_best() {
    const std::vector<MoveValue> moves = gains();
    const int best = gain();
    const int square = std::find_if(moves.begin(), moves.end(), [&](auto move) {
                         return move.margin == best;
                       })->square;
    left_ ^=
        bit(static_cast<int>(std::find(empty_.begin(), empty_.end(), square) - empty_.begin()));
    return square;
  }

 private:
  static EmptySquares graph(const std::vector<int>& empty, int columns) {
    assert(std::ssize(empty) <= kMostEmpty);
    EmptySquares squares{};
    for (const int square : empty) {
      squares.neighbours[squares.size++] = neighbours_among(empty, square, columns);
    }
    return squares;
  }

  std::vector<int> empty_;
  EmptySquares squares_;
  LayeredTable table_;
  Bitboard left_ = bit(squares_.size) - 1;
};

}  // namespace

Analysis analyse(const Rectangle& board, std::vector<int> order, const LayeredOptions& options) {
  const int sign = (board.stones.size() - order.size()) % 2 == 0 ? 1 : -1;
  const int fixed = fixed_margin(board, order);
  Endgame endgame(layout_of(order, board.columns, options), board.columns);

  Analysis analysis{fixed + sign * endgame.gain(), endgame.gains(), {}};
  for (MoveValue& move : analysis.moves) move.margin = fixed + sign * move.margin;

  // A table keeps a few plies. The next is built on fewer squares, at a fraction of the cost.
  LayeredOptions quietly = options;
  quietly.progress = nullptr;
  while (!order.empty()) {
    if (!endgame.knows_the_moves()) {
      endgame = Endgame(layout_of(order, board.columns, quietly), board.columns);
    }
    analysis.best_line.push_back(endgame.play_best());
    std::erase(order, analysis.best_line.back());
  }
  return analysis;
}

double analysis_bytes(const Rectangle& board, const std::vector<int>& order,
                      const LayeredOptions& options) {
  const Layout layout = layout_of(order, board.columns, options);
  return layout.symmetries.empty() ? layered_bytes(static_cast<int>(order.size()), options)
                                   : layered_bytes(layout.symmetries, layout.options);
}

}  // namespace flipcheck::impl
