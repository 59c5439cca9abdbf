#include "harness/infer/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flipcheck::infer {
namespace {

/// Few statements allow an integer beyond this. Longer digits are a string, perhaps a binary one.
constexpr Real kLargestNumber = 4e18;

void note_word(InferredField& field, const Document& document, WordId word) {
  ++field.times;
  const std::string_view spelling = document.spelling(word);
  if (field.spellings.size() < InferredField::kMostSpellings &&
      !field.spellings.contains(spelling)) {
    field.spellings.emplace(spelling);
  }
  if (field.is_text) {
    for (const unsigned char letter : spelling) field.alphabet.set(letter);
    return;
  }
  const Word value = document[word];
  const Real number = value.number();
  field.low = std::min(field.low, number);
  field.high = std::max(field.high, number);
  field.all_integers &= value.is_integer();
  for (const FieldId other : field.in_scope) {
    Order& order = field.orders[other.number()];
    if (order.less && order.equal && order.greater) continue;
    const bool is_left = field.has_left && document.field_of(word - 1) == other;
    order.note(number, (is_left ? document[word - 1] : document.in_scope_of(word, other)).number());
  }
}

}  // namespace

InferredModel::InferredModel(Format format, std::span<const Text> samples)
    : format_(std::move(format)) {
  place_fields(format_, samples);
  // Which words belong to which field does not depend on which fields turn out to be text.
  const std::vector<Document> documents = read_all(samples);
  for (const FieldId id : InferredModel::fields()) {
    at(id).orders.resize(format_.fields.size());
    find_text(id, documents);
  }
  for (const Document& document : documents) learn(document);
}

/// Finds out whether a field is text, and which field gives its length. Digits are text if they
/// have a length, as "n" and then n binary digits do.
void InferredModel::find_text(FieldId id, std::span<const Document> samples) {
  InferredField& field = at(id);
  if (field.is_tag || field.counts) return;
  std::vector<FieldId> lengths = field.in_scope;
  std::erase_if(lengths, [&](FieldId length) { return at(length).is_text; });
  std::set<std::uint32_t> sizes;
  for (const Document& sample : samples) {
    for (const WordId word : sample.words_of(id)) {
      const Word value = sample[word];
      field.is_text |= !value.is_number || std::abs(value.number()) >= kLargestNumber;
      if (!lengths.empty()) sizes.insert(value.size);
      std::erase_if(lengths, [&](FieldId length) {
        const Word count = sample.in_scope_of(word, length);
        return !count.is_integer() || count.units != value.size;
      });
    }
  }
  if (lengths.empty() || sizes.empty()) return;
  // A number of up to four digits often has as many as some small number before it says.
  const bool by_chance =
      field.is_text ? *sizes.rbegin() < 2 : *sizes.rbegin() < 5 && sizes.size() < 3;
  if (by_chance) return;
  const auto counts_nothing = [&](FieldId length) { return !at(length).counts; };
  const auto unused = std::ranges::find_if(lengths, counts_nothing);
  field.is_text = true;
  field.length = unused == lengths.end() ? lengths.front() : *unused;
  if (counts_nothing(*field.length)) at(*field.length).counts = id;
}

void InferredModel::learn(const Document& document) {
  for (const WordId word : document.words()) note_word(at(document.field_of(word)), document, word);
  for (const FieldId id : InferredModel::fields()) find_limits(id);
  find_bases();
}

bool InferredModel::stays_within(FieldId id, FieldId count) const {
  const auto is_whole = [](const InferredField& each) {
    return each.times > 0 && each.all_integers && !each.is_text;
  };
  // A root's parent may be -1.
  return field(count).place == Field::Place::single && is_whole(field(count)) &&
         is_whole(field(id)) && field(id).low >= -1 && !field(id).against(count).greater;
}

/// Indices come near their count. Small weights are also below it, but far below.
bool InferredModel::fills(FieldId id, FieldId count) const {
  return stays_within(id, count) && 2 * (field(id).high + 1) > field(count).high;
}

/// Asks of the other of the first two fields of a line. The centre of a star may be low, but the
/// other ends of its edges are not.
bool InferredModel::partner_fills(FieldId id, FieldId count) const {
  if (field(id).has_left) return !field(id - 1).has_left && fills(id - 1, count);
  return id + 1 < fields().after && field(id + 1).has_left && fills(id + 1, count);
}

void InferredModel::find_limits(FieldId id) {
  InferredField& self = at(id);
  self.limits.clear();
  self.indexes.clear();
  if (!self.is_value()) return;
  for (const FieldId count : self.in_scope) {
    if (!stays_within(id, count) || count == self.size.count) continue;
    if (self.place == Field::Place::single) {
      self.limits.push_back(count);
      continue;
    }
    // Nothing points into a list that is yet to come, unless many different counts say so.
    const std::optional<FieldId> counted = field(count).counts;
    const bool ahead = counted && *counted > id && field(*counted).size != self.size;
    if (ahead && (field(count).spellings.size() < 4 || !fills(id, count))) continue;
    self.limits.push_back(count);
    if (fills(id, count) || (!counted && partner_fills(id, count))) self.indexes.push_back(count);
  }
  // Only then may it point into its own list, as a permutation or a tree does.
  if (!self.size.count || !self.indexes.empty()) return;
  const FieldId count = *self.size.count;
  if (!stays_within(id, count)) return;
  if (fills(id, count) || (self.size.plus == -1 && partner_fills(id, count))) {
    self.limits.push_back(count);
    self.indexes.push_back(count);
  }
}

/// An index that has been neither 0 nor its count is numbered like the others.
void InferredModel::find_bases() {
  const auto reaches = [](const Field& each) {
    return std::ranges::any_of(each.limits,
                               [&](FieldId count) { return each.against(count).equal; });
  };
  const bool from_zero = std::ranges::any_of(format_.fields, [&](const Field& each) {
    return !each.indexes.empty() && each.low <= 0 && !reaches(each);
  });
  for (Field& each : format_.fields) {
    each.base = !reaches(each) && (from_zero || each.low <= 0) ? 0 : 1;
  }
}

}  // namespace flipcheck::infer
