#include "harness/input/profile.hpp"

#include <algorithm>

namespace flipcheck::on_text {
namespace {

void note_word(Seen& seen, const Field& field, const Document& document, Id word) {
  ++seen.times;
  const std::string_view spelling = document.spelling(word);
  if (seen.spellings.size() < Seen::kMostSpellings && !seen.spellings.contains(spelling)) {
    seen.spellings.emplace(spelling);
  }
  if (field.is_text) {
    for (const unsigned char letter : spelling) seen.alphabet.set(letter);
    return;
  }
  const Number number = document[word].number();
  seen.low = std::min(seen.low, number);
  seen.high = std::max(seen.high, number);
  seen.all_integers &= document[word].is_integer();
  for (const Id other : field.in_scope) {
    Order& order = seen.against[other];
    if (order.less && order.equal && order.greater) continue;
    const bool beside = field.place == Field::Place::column &&
                        document.words_of(other).size() > 1 &&
                        document.field_of(std::max(word - 1, 0)) == other;
    order.note(number, document[beside ? word - 1 : document.in_scope_of(word, other)].number());
  }
}

}  // namespace

Profile::Profile(Format format, std::span<const Text> samples) : format_(std::move(format)) {
  describe(format_, samples);
  seen_.resize(format_.fields.size(), {.against = std::vector<Order>(format_.fields.size())});
  for (const Document& sample : read_all(format_, samples)) learn(sample);
}

void Profile::learn(const Document& document) {
  for (Id word = 0; word < document.words(); ++word) {
    const Id id = document.field_of(word);
    note_word(seen_[id], field(id), document, word);
  }
  for (Id id = 0; id < fields(); ++id) find_limits(id);
  find_bases();
}

bool Profile::stays_within(Id id, Id count) const {
  const auto is_whole = [&](Id which) {
    return seen(which).times > 0 && seen(which).all_integers && !field(which).is_text;
  };
  // A root's parent may be -1.
  return field(count).place == Field::Place::single && is_whole(count) && is_whole(id) &&
         seen(id).low >= -1 && !seen(id).against[count].greater;
}

/// Indices come near their count. Small weights are also below it, but far below.
bool Profile::fills(Id id, Id count) const {
  return stays_within(id, count) && 2 * (seen(id).high + 1) > seen(count).high;
}

/// The other of the first two fields of a line, or kNone.
Id Profile::partner_of(Id id) const {
  const Id left = field(id).left;
  if (left != kNone) return field(left).left == kNone ? left : kNone;
  return id + 1 < fields() && field(id + 1).left == id ? id + 1 : kNone;
}

void Profile::find_limits(Id id) {
  const Field& self = field(id);
  Seen& own = seen_[id];
  own.limits.clear();
  own.indexes.clear();
  if (!self.is_value()) return;
  // The centre of a star may be low, but the other end of its edges is not.
  const Id partner = partner_of(id);

  for (const Id count : self.in_scope) {
    if (!stays_within(id, count) || count == self.size.count) continue;
    if (self.place == Field::Place::single) {
      own.limits.push_back(count);
      continue;
    }
    // Nothing points into a list that is yet to come, unless many different counts say so.
    const bool ahead = field(count).counts > id && field(field(count).counts).size != self.size;
    if (ahead && (seen(count).spellings.size() < 4 || !fills(id, count))) continue;
    own.limits.push_back(count);
    const bool paired = partner != kNone && fills(partner, count) && field(count).counts == kNone;
    if (fills(id, count) || paired) own.indexes.push_back(count);
  }
  const Id count = self.size.count;
  if (count == kNone || !own.indexes.empty() || !stays_within(id, count)) return;
  if (fills(id, count) || (partner != kNone && self.size.plus == -1 && fills(partner, count))) {
    own.limits.push_back(count);
    own.indexes.push_back(count);
  }
}

/// An index that has been neither 0 nor its count is numbered like the others.
void Profile::find_bases() {
  const auto reaches = [](const Seen& seen) {
    return std::ranges::any_of(seen.limits, [&](Id count) { return seen.against[count].equal; });
  };
  const bool from_zero = std::ranges::any_of(seen_, [&](const Seen& seen) {
    return !seen.indexes.empty() && seen.low <= 0 && !reaches(seen);
  });
  for (Seen& seen : seen_) seen.base = !reaches(seen) && (from_zero || seen.low <= 0) ? 0 : 1;
}

bool Profile::is_index(Id id, Id count) const {
  return std::ranges::count(seen(id).indexes, count) > 0;
}

bool Profile::is_count(Id id) const {
  for (Id other = 0; other < fields(); ++other) {
    if (is_index(other, id)) return true;
  }
  return field(id).counts != kNone;
}

bool Profile::ends_range(Id id) const {
  const Id left = field(id).left;
  return left != kNone && !seen(id).against[left].less && !ends_range(left) &&
         seen(id).indexes == seen(left).indexes && !seen(id).indexes.empty();
}

Id Profile::edges_within(Id count) const {
  for (Id id = 1; id < fields(); ++id) {
    if (field(id).left != kNone && is_index(id, count) && is_index(id - 1, count)) return id - 1;
  }
  return kNone;
}

}  // namespace flipcheck::on_text
