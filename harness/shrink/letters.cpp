// Passes on strings. Their lengths are dimensions, which the passes on lists shorten.
#include <algorithm>
#include <bitset>
#include <cctype>
#include <map>

#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

/// The brackets from `from` up to `to` whose partners are there too.
Cut matched_within(std::string_view letters, std::size_t from, std::size_t to) {
  std::vector<std::size_t> open;
  std::vector<std::size_t> matched;
  for (std::size_t at = from; at < to; ++at) {
    if (std::string_view("([{<").find(letters[at]) != std::string_view::npos) open.push_back(at);
    if (std::string_view(")]}>").find(letters[at]) == std::string_view::npos || open.empty()) {
      continue;
    }
    matched.insert(matched.end(), {open.back(), at});
    open.pop_back();
  }
  std::ranges::sort(matched);
  Cut cut;
  for (const std::size_t at : matched) cut.add(at, at + 1);
  return cut;
}

/// The letters of the nth dimension, if it has one string and nothing else.
std::string_view letters_of(Draft& draft, std::size_t nth) {
  const auto dimension = draft.dimension(nth);
  if (!dimension || dimension->members.size() != 1) return {};
  const List& list = *dimension->members[0].list;
  const bool is_string = list.of == List::Of::letters && list.items == dimension->size;
  return is_string ? draft.document()->spelling(list.first) : std::string_view();
}

std::vector<WordId> strings_in(const Document& document) {
  std::vector<WordId> words;
  for (const List& list : document.lists()) {
    if (list.of == List::Of::letters) words.push_back(list.first);
  }
  return words;
}

/// The letters that the strings may hold, in order.
std::string alphabet_of(const InputModel& model) {
  std::bitset<256> alphabet;
  for (const FieldId field : model.fields()) alphabet |= model.field(field).alphabet;
  std::string letters;
  for (int letter = 0; letter < 256; ++letter) {
    if (alphabet[letter]) letters += static_cast<char>(letter);
  }
  return letters;
}

/// Offers the input with each run of letters in its strings replaced by what `name_for` gives.
template <class NameFor>
bool offer_renamed(Draft& draft, NameFor name_for) {
  const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0; };
  const auto document = draft.document();
  Edit edit(*document);
  for (const WordId word : strings_in(*document)) {
    const std::string_view old = document->spelling(word);
    std::string spelling;
    for (const char* at = old.begin(); at != old.end();) {
      const char* end = std::find_if_not(at, old.end(), is_letter);
      spelling += end == at ? std::string(1, *end++) : name_for(std::string_view(at, end));
      at = end;
    }
    edit.respell(word, spelling);
  }
  return draft.offer(std::move(edit));
}

/// a to z, then aa.
std::string nth_name(std::size_t index, char first) {
  const auto last = static_cast<char>(first + index % 26);
  return (index < 26 ? "" : nth_name(index / 26 - 1, first)) + last;
}

}  // namespace

/// A name that recurs must change everywhere at once.
void shorten_names(Draft& draft) {
  std::map<std::string, std::string, std::less<>> names;
  const bool all_renamed = offer_renamed(draft, [&](std::string_view name) {
    const char first = std::isupper(static_cast<unsigned char>(name[0])) != 0 ? 'A' : 'a';
    return names.try_emplace(std::string(name), nth_name(names.size(), first)).first->second;
  });
  if (all_renamed) return;
  // Some of them may be keywords.
  for (const auto& change : names) {
    if (change.first.size() <= change.second.size()) continue;
    offer_renamed(draft, [&](std::string_view name) {
      return name == change.first ? change.second : std::string(name);
    });
  }
}

/// Few stretches of a balanced string are balanced themselves.
void drop_matched_brackets(Draft& draft) {
  for (std::size_t nth = 0; draft.dimension(nth); ++nth) {
    const auto letters = [&] { return letters_of(draft, nth); };
    if (letters().find_first_of("([{<") == std::string_view::npos) continue;
    for (std::size_t length = letters().size(); length >= 2; length -= length / 3 + 1) {
      for (std::size_t from = 0; from + 1 < letters().size(); from += (length + 1) / 2) {
        const Cut cut = matched_within(letters(), from, std::min(from + length, letters().size()));
        if (cut.size() > 0) draft.offer_without(nth, cut, plain_strategy());
      }
    }
  }
}

/// It saves no bytes, but "aab" reads better than "qqz", and equal letters let more be dropped.
void lower_letters(Draft& draft) {
  // Lowering letters one by one takes up to three runs for each.
  constexpr std::size_t kMostBytesOneByOne = 200;
  Revision input(draft);
  const std::vector<WordId> words = strings_in(input.document());
  const std::string alphabet = words.empty() ? "" : alphabet_of(draft.model());
  const auto lower = [&](char letter, const auto& change) {
    for (const char simpler : alphabet.substr(0, 3)) {
      if (simpler >= letter || input.offer([&](Edit& edit) { change(edit, simpler); })) return;
    }
  };
  for (const char letter : alphabet) {
    lower(letter, [&](Edit& edit, char simpler) {
      for (const WordId word : words) {
        std::string letters = edit.spelling(word);
        std::ranges::replace(letters, letter, simpler);
        edit.respell(word, letters);
      }
    });
  }
  if (draft.bytes() > kMostBytesOneByOne) return;
  for (const WordId word : words) {
    for (std::size_t at = 0; at < input.spelling(word).size(); ++at) {
      lower(input.spelling(word)[at], [&](Edit& edit, char simpler) {
        edit.respell(word, edit.spelling(word).replace(at, 1, 1, simpler));
      });
    }
  }
}

}  // namespace flipcheck::shrinking
