// Most faults that a huge test shows, a few of its items show too. Trying those first costs next
// to nothing, where each halving of megabytes costs a run on megabytes.
#include <algorithm>
#include <array>
#include <map>

#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
namespace {

/// `turn` picks among the ways that fit an axis, so that a few turns try each.
const Way& way_at(int turn, const Profile& profile, const Axis& axis) {
  std::vector<const Way*> choices = ways_for(profile, axis, Way::Fit::likely);
  const Dependents dependents(profile, axis);
  if (!dependents.foreign.empty() && !dependents.counts_edges) {
    choices.insert(choices.begin(), &ways().back());
  }
  return choices.empty() ? ways().front() : *choices[turn % choices.size()];
}

/// Keeps the first items of every axis of one field. Those are in different cases, so one edit can
/// take them all.
std::string with_field_cut(const Document& document, const Profile& profile, Id field,
                           std::int64_t size, int turn) {
  Edit edit(document);
  std::optional<Dependents> dependents;
  const Way* way = nullptr;
  for (const Axis& axis : document.axes()) {
    if (axis.field != field || axis.size <= size) continue;
    if (way == nullptr) {
      dependents.emplace(profile, axis);
      way = &way_at(turn, profile, axis);
    }
    way->mend({edit, profile, axis, *dependents, Cut(size, axis.size)});
  }
  return edit.text();
}

std::optional<Document> miniature(const Document& whole, const Profile& profile, std::int64_t size,
                                  int turn) {
  // A graph has more edges than vertices, and unequal sizes show up a count that was mistaken.
  const auto kept = [&](const Axis& axis) {
    return size + std::min(axis.field, 2) * (size / 4 + 1);
  };
  std::optional<Document> part;
  std::vector<Id> done;
  for (;;) {
    const Document& from = part ? *part : whole;

    const Axis* next = nullptr;
    for (const Axis& axis : from.axes()) {
      if (axis.size <= kept(axis) || std::ranges::count(done, axis.field) > 0 ||
          !is_worth_cutting(profile, axis)) {
        continue;
      }
      // Folding keeps every query, so it is spared work if those are cut first.
      if (next == nullptr || (turn == 0 && !Dependents(profile, *next).foreign.empty())) {
        next = &axis;
      }
    }
    if (next == nullptr) return part;
    done.push_back(next->field);
    part = Document::read(profile.format(),
                          Text(with_field_cut(from, profile, next->field, kept(*next), turn)));
    if (!part) return part;
  }
}

int turns_for(const Document& document, const Profile& profile) {
  std::map<Id, const Axis*> by_field;
  for (const Axis& axis : document.axes()) by_field.emplace(axis.field, &axis);
  std::size_t turns = 1;
  for (const auto& [field, axis] : by_field) {
    if (!Dependents(profile, *axis).any()) continue;
    turns = std::max(turns, ways_for(profile, *axis, Way::Fit::likely).size() + 1);
  }
  return static_cast<int>(turns);
}

}  // namespace

bool any_miniature(const Document& document, const Profile& profile,
                   std::span<const std::int64_t> sizes, const Draft::Offer& accepts) {
  for (int turn = 0, turns = turns_for(document, profile); turn < turns; ++turn) {
    // Each is cut from the one before, so only the first takes time.
    std::vector<std::string> texts;
    std::optional<Document> last;
    for (const std::int64_t size : sizes) {
      auto smaller = miniature(last ? *last : document, profile, size, turn);
      if (!smaller) continue;
      texts.push_back(smaller->bytes());
      last = std::move(smaller);
    }
    if (std::any_of(texts.rbegin(), texts.rend(), std::cref(accepts))) return true;
  }
  return false;
}

void try_miniatures(Draft& draft) {
  constexpr std::array<std::int64_t, 9> kSizes{8192, 1024, 256, 64, 24, 12, 6, 4, 2};
  any_miniature(draft.document(), draft.profile(), kSizes, [&](const std::string& text) {
    return 2 * text.size() <= draft.bytes() && draft.offer(text);
  });
}

}  // namespace flipcheck::on_text
