#include "harness/check/mutation.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "harness/base/text.hpp"

namespace flipcheck::check {
namespace {

using input::Dimension;
using input::Document;
using input::List;
using input::WordId;

/// libFuzzer knows the operands of comparisons as the bytes of 32-bit and 64-bit numbers.
template <class Number>
Int through_bytes(Int value, ByteMutator mutate_bytes) {
  auto number = static_cast<Number>(value);
  mutate_bytes(reinterpret_cast<std::uint8_t*>(&number), sizeof number, sizeof number);
  return number;
}

class Mutator {
 public:
  Mutator(const Document& document, const Domain& domain, Choices& choices, ByteMutator bytes)
      : document_(document), domain_(domain), choices_(choices), mutate_bytes_(bytes) {}

  std::string change_value() {
    const WordId word = any_word();
    const input::Field& field = domain_.model->field(document_.field_of(word));
    input::Edit edit(document_);
    if (choices_.one_in(8)) {
      edit.respell(word, document_.spelling(any_word()));
    } else if (field.is_text) {
      edit.respell(word, other_letters(std::string(document_.spelling(word)), field));
    } else if (!field.is_tag) {
      edit.set(word, other_number(document_[word].units, field));
    }
    return domain_.model->written(std::move(edit));
  }

  std::string drop_items(const Dimension& dimension) {
    const int from = choices_.below(static_cast<int>(dimension.size));
    const int to = choices_.one_in(4) ? choices_.between(from + 1, static_cast<int>(dimension.size))
                                      : from + 1;
    input::Edit edit(document_);
    for (const input::Member& member : dimension.members) edit.drop(member, from, to);
    edit.lower_count(dimension, to - from);
    return domain_.model->written(std::move(edit));
  }

  /// An Edit cannot add words, so the new items go straight into the bytes, from the back.
  std::string add_item(const Dimension& dimension) {
    const int position = choices_.below(static_cast<int>(dimension.size));
    const int source = choices_.below(static_cast<int>(dimension.size));
    Changes changes;
    // Rows come last, as a copy of one needs the items that its own lists gain, as in a square
    // grid.
    for (const bool rows : {false, true}) {
      for (const input::Member& member : dimension.members) {
        const List& list = *member.list;
        if (list.items == 0) return "";
        if ((list.of == List::Of::lines) != rows) continue;
        const std::string item = new_item(list, source % list.items, changes);
        changes[offset_of(document_, list, position % list.items)].second.insert(0, item);
      }
    }
    if (dimension.count && !domain_.model->field(dimension.field).is_text) {
      changes[document_.offset_of(*dimension.count)] = {document_.spelling(*dimension.count).size(),
                                                        std::to_string(dimension.size + 1)};
    }
    std::string text = document_.bytes();
    for (const auto& [offset, change] : changes) text.replace(offset, change.first, change.second);
    return text;
  }

 private:
  /// What stands at an offset: how many bytes go, and which come.
  using Changes = std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>>;

  WordId any_word() { return document_.words().first + choices_.below(document_.words().size()); }

  Int other_number(Int value, const input::Field& field) {
    if (choices_.one_in(4)) return value + choices_.pick(std::array{-2, -1, 1, 2});
    // Most changes to the bytes leave the range, and repair would turn all those into its bounds.
    for (int tries = 1;; ++tries) {
      const Int other = choices_.one_in(2) ? through_bytes<std::int32_t>(value, mutate_bytes_)
                                           : through_bytes<std::int64_t>(value, mutate_bytes_);
      const auto real = static_cast<input::Real>(other);
      if (tries == 4 || (other != value && field.low <= real && real <= field.high)) return other;
    }
  }

  std::string other_letters(std::string letters, const input::Field& field) {
    const std::size_t size = letters.size();
    letters.resize(choices_.one_in(2) ? size : size + 16);
    letters.resize(
        mutate_bytes_(reinterpret_cast<std::uint8_t*>(letters.data()), size, letters.size()));
    std::string alphabet;
    for (char letter = '!'; letter <= '~'; ++letter) {
      if (field.alphabet[letter]) alphabet += letter;
    }
    for (char& letter : letters) {
      if (!alphabet.empty() && !contains(alphabet, {&letter, 1})) letter = choices_.pick(alphabet);
    }
    return letters;
  }

  static std::size_t offset_of(const Document& document, const List& list, int item) {
    if (list.of == List::Of::letters) return document.offset_of(list.first) + item;
    return document.offset_of(list.of == List::Of::words ? list.first + item
                                                         : document.first_word(list.starts[item]));
  }

  static std::string bytes_of(const Document& document, const List& list, int item) {
    if (list.of == List::Of::words) return std::string(document.spelling(list.first + item)) + ' ';
    const std::size_t start = offset_of(document, list, item);
    return document.bytes().substr(start, offset_of(document, list, item + 1) - start);
  }

  /// A row may come from a fresh input, which is how a new kind of operation gets into a list.
  std::string new_item(const List& list, int source, const Changes& changes) {
    if (list.of != List::Of::lines) return bytes_of(document_, list, source);
    if (choices_.one_in(3)) {
      std::string row = bytes_of(document_, list, source);
      const std::size_t start = offset_of(document_, list, source);
      const std::size_t end = start + row.size();
      for (const auto& [offset, change] : changes) {
        if (offset >= start && offset < end) row.insert(offset - start, change.second);
      }
      return row;
    }
    const std::optional<Document> donor =
        domain_.model->read(input::Text(fresh_input(domain_, choices_)));
    if (!donor) return "";
    for (const List& other : donor->lists()) {
      if (other.of == List::Of::lines && other.repeat == list.repeat && other.items > 0) {
        return bytes_of(*donor, other, choices_.below(other.items));
      }
    }
    return "";
  }

  const Document& document_;
  const Domain& domain_;
  Choices& choices_;
  ByteMutator mutate_bytes_;
};

}  // namespace

std::string fresh_input(const Domain& domain, Choices& choices) {
  // By this number, a run's cases have reached the whole range of each value, and lists of 50.
  constexpr int kCases = 200;
  const std::uint64_t seed = choices.bits();
  return domain.cases.generate(seed, choices.below(kCases)).value_or(Case()).input;
}

std::string mutation_of(const Document& document, const Domain& domain, Choices& choices,
                        ByteMutator mutate_bytes) {
  Mutator mutator(document, domain, choices, mutate_bytes);
  const std::vector<Dimension>& dimensions = document.dimensions();
  if (document.words().size() == 0) return "";
  if (dimensions.empty() || !choices.one_in(3)) return mutator.change_value();
  const Dimension& dimension = dimensions[choices.below(static_cast<int>(dimensions.size()))];
  if (dimension.size <= 0 || dimension.size > INT32_MAX) return "";
  return choices.one_in(2) ? mutator.drop_items(dimension) : mutator.add_item(dimension);
}

}  // namespace flipcheck::check
