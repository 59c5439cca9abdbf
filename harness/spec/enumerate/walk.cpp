#include "harness/spec/enumerate/walk.hpp"

#include <algorithm>
#include <utility>

#include "harness/spec/items.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

/// A run of an hour tries about this many cases.
constexpr Int kMostLeaves = 100'000'000;
/// A longer input is not tiny, though a spec such as `a[n]=1` has few of them.
constexpr Int kMostTinyBytes = 2000;

Int count_in(const Range& range) { return std::max<Int>(range.size(), 0); }

/// Whether the last edge may follow the others. Cycles and connection are left to the reader.
bool may_end(const Graph& graph, const std::vector<std::pair<Int, Int>>& edges) {
  const auto [from, to] = edges.back();
  if ((graph.loopless && from == to) || (graph.ascending && from > to)) return false;
  const auto came = [&](Int u, Int v) {
    return std::count(edges.begin(), edges.end() - 1, std::pair(u, v)) > 0;
  };
  return (!graph.simple && !graph.tree) ||
         (!came(from, to) && (graph.two_way() || !came(to, from)));
}

}  // namespace

Walk::Walk(const Spec& spec, const Lookahead& lookahead, const Palette& palette,
           const Palette* narrower, Range totals)
    : spec_(spec), lookahead_(lookahead), palette_(palette), narrower_(narrower), totals_(totals) {}

std::optional<std::string> Walk::step() {
  slots_ = spec_.widest;
  out_.text.clear();
  depth_ = 0;
  breadth_ = 1;
  total_ = 0;
  has_new_value_ = narrower_ == nullptr;
  const bool is_wanted = add(spec_.block) && has_new_value_ && total_ >= totals_.least;
  if (state_ == State::hopeless) return std::nullopt;

  while (!digits_.empty() && ++digits_.back().value == digits_.back().base) digits_.pop_back();
  if (digits_.empty()) state_ = State::finished;
  if (!is_wanted || violation_in(spec_, out_.text, Spacing::strict)) return std::nullopt;
  return out_.text;
}

std::optional<Int> Walk::decide(Int options) {
  if (options <= 0) return std::nullopt;
  if (options == 1) return 0;
  if (options > kMostLeaves || (breadth_ *= options) > kMostLeaves) {
    state_ = State::hopeless;
    return std::nullopt;
  }
  if (depth_ == digits_.size()) digits_.push_back({0, static_cast<std::int64_t>(options)});
  return digits_[depth_++].value;
}

bool Walk::affords(Int items) {
  if (items + out_.text.size() > kMostTinyBytes) state_ = State::hopeless;
  return items >= 0 && state_ != State::hopeless;
}

bool Walk::add(const Block& block) {
  return std::all_of(block.begin(), block.end(), [&](const Step& step) {
    return std::visit([&](const auto& what) { return add(what); }, step.what);
  });
}

bool Walk::add(const Word& word) {
  out_.word(word.text);
  return true;
}

bool Walk::add(const LineEnd& /*end*/) {
  out_.end_line();
  return true;
}

bool Walk::add(const SumEnd& end) {
  slots_[end.slot] = only(0);
  return true;
}

bool Walk::add(const Condition& condition) { return condition.may_hold(slots_); }

bool Walk::add(const Choice& choice) {
  const std::optional<Int> line = decide(std::ssize(choice.lines));
  return line && add(choice.lines[static_cast<std::size_t>(*line)]);
}

bool Walk::add(const Repeat& repeat) {
  const Int count = repeat.count(slots_);
  if (!affords(count)) return false;
  std::vector<std::pair<Int, Int>> edges;
  std::vector<Int> last_key;
  for (Int row = 0; row < count; ++row) {
    if (repeat.index_slot) slots_[*repeat.index_slot] = only(row + 1);
    if (!add(repeat.body) || repeat.sort_key(slots_) < last_key) return false;
    last_key = repeat.sort_key(slots_);
    if (!repeat.graph) continue;
    edges.emplace_back(slots_[repeat.first_slot].least, slots_[repeat.first_slot + 1].least);
    if (!may_end(*repeat.graph, edges)) return false;
  }
  if (repeat.index_slot) slots_[*repeat.index_slot] = spec_.widest[*repeat.index_slot];
  return true;
}

bool Walk::add(const FieldAt& at) {
  const Field& field = spec_.fields[at.slot];
  const std::optional<Int> value =
      field.count ? add_array(at.slot) : add_item(at.slot, field.range(slots_), nullptr);
  if (!value || lookahead_.violated_constraint(at.slot, only(*value), slots_) != nullptr) {
    return false;
  }
  for (const int index : field.sums) {
    const Sum& sum = spec_.sums[index];
    slots_[sum.slot] = only(slots_[sum.slot].least + sum.term(slots_));
  }
  return true;
}

/// Returns the sum of the items.
std::optional<Int> Walk::add_array(int slot) {
  const Field& field = spec_.fields[slot];
  const Int count = (*field.count)(slots_);
  if (!affords(count)) return std::nullopt;
  ItemLimits limits(spec_, field, count, slots_);
  Range in_order = limits.range();
  // Ranks can be compared only while all the items have one range.
  const bool skips_taken =
      field.distinct && !field.sorted && !(field.index_slot && field.names()[*field.index_slot]);
  const Int gap = field.distinct ? 1 : 0;
  std::vector<Int> taken;
  Int sum = 0;
  for (Int index = 0; index < count; ++index) {
    const Range range = common_part(limits.go_to(index + 1), in_order);
    const auto item = add_item(slot, range, skips_taken ? &taken : nullptr);
    if (!item || limits.broken_rule(only(*item)) != nullptr) return std::nullopt;
    if (field.descending) {
      in_order.most = *item - gap;
    } else if (field.sorted) {
      in_order.least = *item + gap;
    }
    sum += *item;
  }
  return sum;
}

/// `taken` holds, in order, the ranks in the palette of the values that may not come again.
std::optional<Int> Walk::add_item(int slot, Range range, std::vector<Int>* taken) {
  const Field& field = spec_.fields[slot];
  if (adds_to_total(field)) {
    const Range beyond = common_part(range, {totals_.most - total_ + 1, kInfinity});
    cutoffs_.total = cutoffs_.total || is_open(slot, beyond);
    range.most = std::min(range.most, totals_.most - total_);
  }
  if (!cutoffs_.values[slot]) note_values_left_out(slot, range);

  const std::vector<Range>& parts = palette_.entries[slot].numbers;
  Int options = taken == nullptr ? 0 : -std::ssize(*taken);
  for (const Range& part : parts) options += count_in(common_part(part, range));
  const std::optional<Int> digit = decide(options);
  if (!digit) return std::nullopt;
  Int rank = *digit;
  if (taken != nullptr) {
    auto later = taken->begin();
    for (; later != taken->end() && *later <= rank; ++later) ++rank;
    taken->insert(later, rank);
  }
  auto part = parts.begin();
  for (; rank >= count_in(common_part(*part, range)); ++part) {
    rank -= count_in(common_part(*part, range));
  }
  const Int value = common_part(*part, range).least + rank;
  if (!field.may_be(only(value))) return std::nullopt;

  if (adds_to_total(field)) total_ += value;
  has_new_value_ = has_new_value_ || !narrower_->entries[slot].holds(value);
  if (field.kind == Field::Kind::number) out_.number(value, field.places());
  if (field.kind == Field::Kind::string && !add_letters(slot, value)) return std::nullopt;
  return value;
}

bool Walk::add_member(const Field& field, Int length) {
  const auto [first, after] = std::equal_range(field.members.begin(), field.members.end(), length);
  const std::optional<Int> digit = decide(after - first);
  if (digit) out_.word(field.words[first - field.members.begin() + static_cast<int>(*digit)]);
  return digit.has_value();
}

bool Walk::add_letters(int slot, Int length) {
  if (!spec_.fields[slot].words.empty()) return add_member(spec_.fields[slot], length);
  if (!affords(length)) return false;
  std::string text;
  for (std::size_t at = 0; at < static_cast<std::size_t>(length); ++at) {
    const std::string& letters = palette_.entries[slot].letters_at(at);
    if (letters.size() < spec_.fields[slot].letters_at(at).size()) cutoffs_.values.set(slot);
    const std::optional<Int> digit = decide(std::ssize(letters));
    if (!digit) return false;
    text += letters[static_cast<std::size_t>(*digit)];
    has_new_value_ = has_new_value_ ||
                     narrower_->entries[slot].letters_at(at).find(text.back()) == std::string::npos;
  }
  out_.word(text);
  return true;
}

bool Walk::is_open(int slot, const Range& range) {
  // An array's slot holds its sum, so the lookahead knows nothing of one item.
  return !range.empty() && spec_.fields[slot].may_be(range) &&
         (spec_.fields[slot].count ||
          lookahead_.violated_constraint(slot, range, slots_) == nullptr);
}

void Walk::note_values_left_out(int slot, Range range) {
  for (const Range& part : palette_.entries[slot].numbers) {
    if (is_open(slot, common_part(range, {-kInfinity, part.least - 1}))) cutoffs_.values.set(slot);
    range.least = std::max(range.least, part.most + 1);
  }
  if (is_open(slot, range)) cutoffs_.values.set(slot);
}

}  // namespace flipcheck::spec
