// Rules on strings and on grids of letters.
#include <cctype>
#include <set>
#include <utility>

#include "harness/infer/rules.hpp"

namespace flipcheck::infer {
namespace {

/// Letters and digits stand for their kind, and signs for themselves.
char class_of(char letter) {
  if (std::isdigit(static_cast<unsigned char>(letter)) != 0) return '0';
  return std::isalpha(static_cast<unsigned char>(letter)) != 0 ? 'a' : letter;
}

template <class Holds>
bool all_neighbours(std::string_view word, Holds holds) {
  char before = ' ';
  for (const char letter : word) {
    if (!holds(std::exchange(before, letter), letter)) return false;
  }
  return holds(before, ' ');
}

bool is_balanced(std::string_view word) {
  constexpr std::string_view kOpening = "([{<", kClosing = ")]}>";
  std::string expected;
  for (const char letter : word) {
    if (const std::size_t kind = kOpening.find(letter); kind != std::string_view::npos) {
      expected += kClosing[kind];
    } else if (kClosing.find(letter) != std::string_view::npos) {
      if (!expected.ends_with(letter)) return false;
      expected.pop_back();
    }
  }
  return expected.empty();
}

/// Which classes may follow which stands in for the grammar of an expression.
void propose_spelling(Proposals& proposals, FieldId field) {
  const InferredField& seen = proposals.model.field(field);
  const auto each = [&](const auto& holds) {
    proposals.for_each_word(
        field, [=](const Document& in, WordId word) { return holds(in.spelling(word)); });
  };
  each([alphabet = seen.alphabet](std::string_view word) {
    return std::ranges::all_of(word, [&](unsigned char letter) { return alphabet[letter]; });
  });
  std::set<std::pair<char, char>> neighbours;
  for (const Document& sample : proposals.samples) {
    for (const WordId word : sample.words_of(field)) {
      all_neighbours(sample.spelling(word), [&](char a, char b) {
        neighbours.emplace(class_of(a), class_of(b));
        return true;
      });
    }
  }
  each([=](std::string_view word) {
    const auto met = [&](char a, char b) {
      return neighbours.contains(std::pair(class_of(a), class_of(b)));
    };
    return all_neighbours(word, met);
  });
  each([](std::string_view word) { return all_neighbours(word, std::not_equal_to()); });
  each([](std::string_view word) {
    return std::set(word.begin(), word.end()).size() == word.size();
  });
  each([](std::string_view word) { return std::ranges::is_sorted(word); });
  each([](std::string_view word) { return std::equal(word.begin(), word.end(), word.rbegin()); });
  each([](std::string_view word) { return word.size() == 1 || word[0] != '0'; });
  each(is_balanced);
}

/// A few words that recur are keywords. Times and dates have rules that no sample shows.
void propose_vocabulary(Proposals& proposals, FieldId field) {
  const InferredField& seen = proposals.model.field(field);
  const bool has_length = proposals.model.field(field).length.has_value();
  const bool recur = seen.spellings.size() <= 8 && seen.times >= 4 * std::ssize(seen.spellings);
  const bool coded = std::ranges::all_of(seen.spellings, [&](const std::string& word) {
    return word.size() == seen.spellings.begin()->size() && class_of(word.back()) == '0' &&
           word.find_first_of(":/-.") != std::string::npos;
  });
  if (has_length || (!recur && !coded)) return;
  std::set<std::string, std::less<>> known;
  for (const Document& sample : proposals.samples) {
    for (const WordId word : sample.words_of(field)) known.emplace(sample.spelling(word));
  }
  proposals.for_each_word(
      field, [=](const Document& in, WordId word) { return known.contains(in.spelling(word)); });
}

/// A letter is always in the first corner, in the last, or all round.
void propose_border(Proposals& proposals, FieldId field, char letter) {
  proposals.for_each_run(field, [=](const Document& in, WordSpan rows) {
    return in.spelling(rows.front()).front() == letter;
  });
  proposals.for_each_run(field, [=](const Document& in, WordSpan rows) {
    return in.spelling(rows.back()).back() == letter;
  });
  proposals.for_each_run(field, [=](const Document& in, WordSpan rows) {
    return std::ranges::all_of(rows, [&](WordId row) {
      const std::string_view cells = in.spelling(row);
      const bool is_edge = row == rows.front() || row == rows.back();
      return is_edge ? cells.find_first_not_of(letter) == std::string_view::npos
                     : cells.front() == letter && cells.back() == letter;
    });
  });
}

/// One start and one exit, free corners, a wall all round. A lone string is a grid of one row.
void propose_for_grid(Proposals& proposals, FieldId field) {
  const InferredField& seen = proposals.model.field(field);
  for (int code = 0; code < 256; ++code) {
    if (!seen.alphabet[code] || seen.alphabet.count() == 1) continue;
    const auto letter = static_cast<char>(code);
    const auto times = [=](const Document& in, WordSpan rows) {
      std::int64_t sum = 0;
      for (const WordId row : rows) sum += std::ranges::count(in.spelling(row), letter);
      return sum;
    };
    for (const int exactly : {1, 2}) {
      if (proposals.samples.size() == 1 && seen.alphabet.count() > 6) break;
      proposals.for_each_run(
          field, [=](const Document& in, WordSpan rows) { return times(in, rows) == exactly; });
    }
    // A marker such as S, among signs, is there because it must be.
    if (std::isupper(code) != 0 && (seen.alphabet['.'] || seen.alphabet['#'])) {
      proposals.for_each_run(
          field, [=](const Document& in, WordSpan rows) { return times(in, rows) > 0; });
    }
    if (proposals.samples.size() < 4 && seen.alphabet.count() > 4) continue;
    propose_border(proposals, field, letter);
  }
}

}  // namespace

void propose_for_strings(Proposals& proposals, FieldId field) {
  if (!proposals.model.field(field).is_text) return;
  propose_spelling(proposals, field);
  propose_vocabulary(proposals, field);
  if (proposals.model.field(field).has_left) {
    proposals.for_each_word(field, [](const Document& in, WordId word) {
      return in.spelling(word) != in.spelling(word - 1);
    });
  }
  propose_for_grid(proposals, field);
}

}  // namespace flipcheck::infer
