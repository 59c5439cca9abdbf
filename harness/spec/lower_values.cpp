// Simpler numbers and letters.
#include "harness/spec/cells.hpp"

namespace flipcheck::spec {
namespace {

/// Keeps their order and signs, and no more.
void rank(Cells& cells, const Cells::Chosen& is_chosen) {
  std::vector<Int> values = cells.sorted_values(is_chosen);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  const auto place_of = [&](Int value) {
    return std::lower_bound(values.begin(), values.end(), value) - values.begin();
  };
  cells.offer(is_chosen, [&](const Cell& cell) {
    return cell.simplest() + place_of(*cell.value) - place_of(cell.simplest());
  });
}

void lower_group(Cells& cells, const Cells::Chosen& is_chosen) {
  if (cells.offer(is_chosen, &Cell::simplest)) return;
  rank(cells, is_chosen);
  for (const int divisor : {1000, 10, 2}) {
    const auto divided = [&](const Cell& cell) {
      return cell.simplest() + (*cell.value - cell.simplest()) / divisor;
    };
    while (cells.offer(is_chosen, divided)) continue;
  }
  // This keeps their differences.
  const std::vector<Int> values = cells.sorted_values(is_chosen);
  if (values.empty()) return;
  for (Int step = Range{values.front(), values.back()}.nearest(0); step != 0; step /= 2) {
    cells.offer(is_chosen, [&](const Cell& cell) { return *cell.value - step; });
  }
}

void flatten_stretches(Cells& cells) {
  for (std::size_t length = cells.size() / 2; length > 1; length /= 2) {
    for (std::size_t from = 0; from < cells.size(); from += length) {
      Cells::Changes changes;
      for (std::size_t index = from; index < std::min(from + length, cells.size()); ++index) {
        if (!cells[index].is_size()) changes.emplace_back(index, cells[index].simplest());
      }
      cells.offer(std::move(changes));
    }
  }
}

/// Offers values between `from` and the simplest, homing in on the nearest that is taken.
void bisect(Int simplest, Int from, const std::function<bool(Int)>& offer) {
  if (from == simplest || offer(simplest)) return;
  const int sign = from < simplest ? -1 : 1;
  if (from < 0 && offer(-from)) return;
  // A few small ones first, as a fault that needs an odd number, say, would mislead the search.
  Range left{1, magnitude_of(from - simplest) - 1};
  for (; left.least <= std::min<Int>(left.most, 4); ++left.least) {
    if (offer(simplest + sign * left.least)) return;
  }
  while (!left.empty()) {
    const Int middle = left.least + (left.size() - 1) / 2;
    if (offer(simplest + sign * middle)) {
      left.most = middle - 1;
    } else {
      left.least = middle + 1;
    }
  }
}

/// All that have one value move as one, whatever their names. Letters keep apart from numbers.
void lower_equals(Cells& cells, bool letters) {
  const std::vector<Int> values =
      cells.sorted_values([&](const Cell& cell) { return cell.is_letter() == letters; });
  for (auto twice = values.begin();
       (twice = std::adjacent_find(twice, values.end())) != values.end();
       twice = std::upper_bound(twice, values.end(), *twice)) {
    Int value = *twice;
    const Cells::Chosen is_chosen = [&](const Cell& cell) {
      return cell.is_letter() == letters && *cell.value == value;
    };
    // The lowest that all of them can go.
    Int simplest = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (is_chosen(cells[index])) simplest = std::max(simplest, cells[index].simplest());
    }
    bisect(simplest, value, [&](Int lower) {
      if (!cells.offer(is_chosen, [&](const Cell& /*cell*/) { return lower; })) return false;
      value = lower;
      return true;
    });
  }
}

/// Each move keeps the pair's sum, difference or product, on which a fault often turns.
void rearrange_pair(Cells& cells, std::size_t first, std::size_t second) {
  const auto offer = [&](const auto& move) {
    if (second >= cells.size() || cells[first].is_size() || cells[second].is_size()) return false;
    const auto [a, b] = move(*cells[first].value, *cells[second].value);
    return cells.offer({{first, a}, {second, b}});
  };
  offer([](Int a, Int b) { return std::pair(b, a); });
  if (second >= cells.size() || cells[first].is_letter() || cells[second].is_letter()) return;
  for (const int factor : {10, 2}) {
    while (offer([&](Int a, Int b) { return std::pair(a / factor, b * factor); })) continue;
  }
  for (Int step = power_of_ten(18); step > 0; step /= 10) {
    for (const Int given : {-step, step}) {
      const auto move = [&](Int a, Int b) {
        return a < step ? std::pair(a, b) : std::pair(a - step, b + given);
      };
      while (offer(move)) continue;
    }
  }
}

}  // namespace

void lower_together(ParsedInput& parsed) {
  Cells cells(parsed);
  lower_group(cells, &Cell::is_plain);
  lower_group(cells, &Cell::is_letter);
  for (const Field& field : parsed.spec.fields) {
    lower_group(cells, [&](const Cell& cell) { return cell.field == &field && cell.is_plain(); });
  }
  flatten_stretches(cells);
  lower_equals(cells, /*letters=*/false);
  lower_equals(cells, /*letters=*/true);
}

void lower_each(ParsedInput& parsed) {
  Cells cells(parsed);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index].is_size()) continue;
    const auto still_fails = [&](Int lower) { return cells.offer({{index, lower}}); };
    bisect(cells[index].simplest(), *cells[index].value, still_fails);
  }
}

void rearrange(ParsedInput& parsed) {
  constexpr std::size_t kNeighbours = 4;
  Cells cells(parsed);
  for (std::size_t first = 0; first < cells.size(); ++first) {
    for (std::size_t apart = 1; apart <= kNeighbours; ++apart) {
      rearrange_pair(cells, first, first + apart);
    }
  }
}

}  // namespace flipcheck::spec
