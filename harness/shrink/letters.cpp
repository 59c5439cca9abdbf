// Passes on strings. Their lengths are axes, which the passes on lists shorten.
#include <algorithm>
#include <cctype>
#include <map>

#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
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

/// The letters of an axis, if it has one string and nothing else.
std::string_view letters_of(const Document& document, Id axis) {
  if (axis >= std::ssize(document.axes()) || document.axes()[axis].lists.size() != 1) return {};
  const List& list = document.lists()[document.axes()[axis].lists[0]];
  return list.of == List::Of::letters ? document.spelling(list.word) : std::string_view();
}

std::vector<Id> text_words(const Draft& draft) {
  std::vector<Id> words;
  for (const List& list : draft.document().lists()) {
    if (list.of == List::Of::letters) words.push_back(list.word);
  }
  return words;
}

/// The first few letters that the strings have been seen to hold.
std::string first_letters(const Profile& profile, std::size_t most) {
  std::bitset<256> alphabet;
  for (Id field = 0; field < profile.fields(); ++field) alphabet |= profile.seen(field).alphabet;
  std::string letters;
  for (int letter = 0; letter < 256 && letters.size() < most; ++letter) {
    if (alphabet[letter]) letters += static_cast<char>(letter);
  }
  return letters;
}

/// The input with each run of letters in its strings replaced by what `name_for` gives.
template <class NameFor>
std::string renamed(const Draft& draft, NameFor name_for) {
  const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0; };
  Edit edit(draft.document());
  for (const Id word : text_words(draft)) {
    const std::string_view old = draft.document().spelling(word);
    std::string spelling;
    for (const char* at = old.begin(); at != old.end();) {
      const char* end = std::find_if_not(at, old.end(), is_letter);
      spelling += end == at ? std::string(1, *end++) : name_for(std::string_view(at, end));
      at = end;
    }
    edit.respell(word, std::move(spelling));
  }
  return edit.text();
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
  const std::string all_renamed = renamed(draft, [&](std::string_view name) {
    const char first = std::isupper(static_cast<unsigned char>(name[0])) != 0 ? 'A' : 'a';
    return names.try_emplace(std::string(name), nth_name(names.size(), first)).first->second;
  });
  if (names.empty() || draft.offer(all_renamed)) return;
  // Some of them may be keywords.
  for (const auto& change : names) {
    if (change.first.size() <= change.second.size()) continue;
    draft.offer(renamed(draft, [&](std::string_view name) {
      return name == change.first ? change.second : std::string(name);
    }));
  }
}

/// Few stretches of a balanced string are balanced themselves.
void drop_matched_brackets(Draft& draft) {
  for (Id axis = 0; axis < std::ssize(draft.document().axes()); ++axis) {
    const auto letters = [&] { return letters_of(draft.document(), axis); };
    if (letters().find_first_of("([{<") == std::string_view::npos) continue;
    for (std::size_t length = letters().size(); length >= 2; length -= length / 3 + 1) {
      for (std::size_t from = 0; from + 1 < letters().size(); from += (length + 1) / 2) {
        const Cut cut = matched_within(letters(), from, std::min(from + length, letters().size()));
        if (cut.size() > 0) draft.offer(axis, cut, ways().front());
      }
    }
  }
}

/// It saves no bytes, but "aab" reads better than "qqz", and equal letters let more be dropped.
void lower_letters(Draft& draft) {
  constexpr std::size_t kMostBytesOneByOne = 200;
  const std::string simplest = first_letters(draft.profile(), 3);
  const std::vector<Id> words = text_words(draft);
  const auto lower = [&](char letter, const auto& change) {
    for (const char simpler : simplest) {
      std::string text = draft.document().bytes();
      change(text, simpler);
      if (simpler >= letter || draft.offer(std::move(text))) return;
    }
  };
  for (const char letter : first_letters(draft.profile(), 256)) {
    lower(letter, [&](std::string& text, char simpler) {
      for (const Id word : words) {
        const auto begin = text.begin() + draft.document()[word].begin;
        std::replace(begin, begin + draft.document()[word].size, letter, simpler);
      }
    });
  }
  if (draft.bytes() > kMostBytesOneByOne) return;
  for (const Id word : words) {
    const Word place = draft.document()[word];
    for (std::size_t at = place.begin; at < place.begin + place.size; ++at) {
      lower(draft.document().bytes()[at],
            [&](std::string& text, char simpler) { text[at] = simpler; });
    }
  }
}

}  // namespace flipcheck::on_text
