// Rules on the items of a list, taken together.
#include <cmath>
#include <map>

#include "harness/infer/rules.hpp"

namespace flipcheck::on_text {
namespace {

template <class Key>
bool are_distinct(Words run, const Key& key) {
  std::vector<decltype(key(0))> keys;
  keys.reserve(run.size());
  for (const Id word : run) keys.push_back(key(word));
  std::ranges::sort(keys);
  return std::ranges::adjacent_find(keys) == keys.end();
}

/// Sorted either way, strictly or not, or without equal neighbours. With a `shift` of -1, each r is
/// compared with the next line's l, for ranges that do not overlap.
void propose_order(Proposals& proposals, Id field, int shift) {
  Order order;
  for (const Document& sample : proposals.samples) {
    for (const Words run : sample.runs_of(field)) {
      for (std::size_t at = 1; at < run.size(); ++at) {
        order.note(sample[run[at - 1]].number(), sample[run[at] + shift].number());
      }
    }
  }
  if (order.less && order.greater && (order.equal || shift != 0)) return;
  proposals.for_each_run(field, [=](const Document& in, Words run) {
    const auto breaks = [&](Id a, Id b) {
      return !order.allows(in[a].number(), in[b + shift].number());
    };
    return std::ranges::adjacent_find(run, breaks) == run.end();
  });
}

void propose_distinct(Proposals& proposals, Id field) {
  const bool distinct = proposals.for_each_run(field, [](const Document& in, Words run) {
    return are_distinct(run, [&](Id word) { return in.spelling(word); });
  });
  if (distinct || proposals.profile.field(field).left == kNone) return;
  proposals.for_each_run(field, [](const Document& in, Words run) {
    return are_distinct(
        run, [&](Id word) { return std::pair(in.spelling(word - 1), in.spelling(word)); });
  });
}

Number sum_of(const Document& in, Words run) {
  Number sum = 0;
  for (const Id word : run) sum += in[word].number();
  return sum;
}

/// A total that is given, or a number that must be within the total or among the items.
void propose_totals(Proposals& proposals, Id field) {
  const Profile& profile = proposals.profile;
  // All permutations of one size have one sum.
  if (!profile.seen(field).indexes.empty()) return;
  const Document& first = proposals.samples.front();
  if (profile.seen(field).varies() && !first.words_of(field).empty() &&
      proposals.samples.size() > 2) {
    const Number total = sum_of(first, first.runs_of(field)[0]);
    proposals.for_each_run(field, [=](const Document& in, Words run) {
      return std::abs(sum_of(in, run) - total) < 1e-9;
    });
  }
  for (const Id single : profile.field(field).in_scope) {
    if (profile.field(single).place != Field::Place::single || !proposals.is_numeric(single)) {
      continue;
    }
    const auto given = [=](const Document& in, Words run) {
      return in[in.in_scope_of(run[0], single)].number();
    };
    proposals.for_each_run(
        field, [=](const Document& in, Words run) { return given(in, run) == sum_of(in, run); });
    if (profile.is_count(single)) continue;
    proposals.for_each_run(
        field, [=](const Document& in, Words run) { return given(in, run) <= sum_of(in, run); });
    if (profile.seen(field).spellings.size() < Seen::kMostSpellings ||
        profile.is_index(field, single)) {
      continue;
    }
    proposals.for_each_run(field, [=](const Document& in, Words run) {
      return std::ranges::any_of(run, [&](Id word) { return in[word].number() == given(in, run); });
    });
  }
}

/// What is removed, or looked up, was put there before; and perhaps is there still.
void propose_membership(Proposals& proposals, Id field) {
  const Profile& profile = proposals.profile;
  for (Id source = 0; source < profile.fields(); ++source) {
    const bool is_dense =
        !profile.seen(field).indexes.empty() && profile.field(source).place == Field::Place::array;
    if (source == field || profile.seen(source).times == 0 || profile.field(source).is_tag ||
        is_dense || profile.field(source).place == Field::Place::single) {
      continue;
    }
    const auto came_before = [=](bool used_up) {
      return [=](const Document& in) {
        std::map<std::string_view, int> held;
        const Words sources = in.words_of(source);
        auto next = sources.begin();
        return std::ranges::all_of(in.words_of(field), [&](Id word) {
          for (; next != sources.end() && *next < word; ++next) ++held[in.spelling(*next)];
          return (used_up ? held[in.spelling(word)]-- : held[in.spelling(word)]) > 0;
        });
      };
    };
    if (!proposals.propose(came_before(true))) proposals.propose(came_before(false));
  }
}

/// Nothing is popped, or asked about, before enough has been pushed.
void propose_stack(Proposals& proposals, Id field, const std::string& push, const std::string& pop,
                   const std::string& peek) {
  proposals.for_each_run(field, [=](const Document& in, Words run) {
    int held = 0;
    return std::ranges::all_of(run, [&](Id word) {
      const std::string_view tag = in.spelling(word);
      if (tag == peek && held <= 0) return false;
      held += (tag == push ? 1 : 0) - (tag == pop ? 1 : 0);
      return true;
    });
  });
}

void propose_for_tags(Proposals& proposals, Id field) {
  const auto& tags = proposals.profile.seen(field).spellings;
  for (const std::string& push : tags) {
    for (const std::string& pop : tags) {
      for (const std::string& peek : tags) {
        if (push == pop || push == peek) continue;
        propose_stack(proposals, field, push, pop, peek);
      }
    }
    if (proposals.samples.size() < 4) continue;
    proposals.for_each_run(
        field, [=](const Document& in, Words run) { return in.spelling(run.front()) == push; });
    proposals.for_each_run(
        field, [=](const Document& in, Words run) { return in.spelling(run.back()) == push; });
  }
}

/// A list may always begin or end with one value, as a root's parent does, or with its count.
void propose_ends(Proposals& proposals, Id field) {
  const Seen& seen = proposals.profile.seen(field);
  if (proposals.samples.size() < 4 || !seen.varies()) return;
  for (const bool last : {false, true}) {
    const auto end_of = [=](const Document& in, Words run) {
      return in[last ? run.back() : run.front()].units;
    };
    for (const std::int64_t value : {-1, 0, 1}) {
      proposals.for_each_run(
          field, [=](const Document& in, Words run) { return end_of(in, run) == value; });
    }
    for (const Id limit : seen.limits) {
      proposals.for_each_run(field, [=](const Document& in, Words run) {
        return end_of(in, run) == in[in.in_scope_of(run[0], limit)].units;
      });
    }
  }
}

}  // namespace

void propose_for_sequences(Proposals& proposals, Id field) {
  const Field& self = proposals.profile.field(field);
  if (self.place == Field::Place::single || proposals.profile.seen(field).times == 0) return;
  if (self.is_tag) return propose_for_tags(proposals, field);
  propose_distinct(proposals, field);
  propose_membership(proposals, field);
  if (self.is_text) return;
  propose_order(proposals, field, 0);
  if (self.left != kNone) propose_order(proposals, field, -1);
  propose_totals(proposals, field);
  propose_ends(proposals, field);
}

}  // namespace flipcheck::on_text
