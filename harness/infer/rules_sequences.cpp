// Rules on the items of a list, taken together.
#include <cmath>
#include <map>

#include "harness/infer/rules.hpp"

namespace flipcheck::infer {
namespace {

template <class Key>
bool are_distinct(WordSpan run, const Key& key) {
  // A long list that has a repeat mostly has one early, which spares sorting all of it.
  constexpr std::size_t kLong = 4096;
  if (run.size() > kLong && !are_distinct(run.first(run.size() / 16), key)) return false;
  std::vector<decltype(key(WordId()))> keys;
  keys.reserve(run.size());
  for (const WordId word : run) keys.push_back(key(word));
  std::ranges::sort(keys);
  return std::ranges::adjacent_find(keys) == keys.end();
}

/// Sorted either way, strictly or not, or without equal neighbours. With a `shift` of -1, each
/// r is compared with the next line's l, for ranges that do not overlap.
void propose_order(Proposals& proposals, FieldId field, int shift) {
  Order order;
  for (const Document& sample : proposals.samples) {
    for (const WordSpan run : sample.runs_of(field)) {
      for (std::size_t at = 1; at < run.size(); ++at) {
        order.note(sample[run[at - 1]].number(), sample[run[at] + shift].number());
      }
    }
  }
  if (order.less && order.greater && (order.equal || shift != 0)) return;
  proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
    const auto breaks = [&](WordId a, WordId b) {
      return !order.allows(in[a].number(), in[b + shift].number());
    };
    return std::ranges::adjacent_find(run, breaks) == run.end();
  });
}

void propose_distinct(Proposals& proposals, FieldId field) {
  const bool distinct = proposals.for_each_run(field, [](const Document& in, WordSpan run) {
    return are_distinct(run, [&](WordId word) { return in.spelling(word); });
  });
  if (distinct || !proposals.model.field(field).has_left) return;
  proposals.for_each_run(field, [](const Document& in, WordSpan run) {
    return are_distinct(
        run, [&](WordId word) { return std::pair(in.spelling(word - 1), in.spelling(word)); });
  });
}

/// Random points are in general position, and a statement may promise that.
void propose_no_three_on_a_line(Proposals& proposals, FieldId y) {
  // The work is cubic, and it is the short candidates that come to break the rule.
  static constexpr std::size_t kMostPoints = 12;
  proposals.for_each_run(y, [](const Document& in, WordSpan run) {
    const auto step = [&](std::size_t from, std::size_t to, int column) {
      return in[run[to] - column].number() - in[run[from] - column].number();
    };
    for (std::size_t c = 0; c < std::min(run.size(), kMostPoints); ++c) {
      for (std::size_t b = 0; b < c; ++b) {
        for (std::size_t a = 0; a < b; ++a) {
          if (step(a, b, 1) * step(a, c, 0) == step(a, b, 0) * step(a, c, 1)) return false;
        }
      }
    }
    return true;
  });
}

Real sum_of(const Document& in, WordSpan run) {
  Real sum = 0;
  for (const WordId word : run) sum += in[word].number();
  return sum;
}

/// A total that is given, or a number that must be within the total or among the items.
void propose_totals(Proposals& proposals, FieldId field) {
  const InferredModel& model = proposals.model;
  // All permutations of one size have one sum.
  if (!model.field(field).indexes.empty()) return;
  const Document& first = proposals.samples.front();
  if (model.field(field).varies() && !first.words_of(field).empty() &&
      proposals.samples.size() > 2) {
    const Real total = sum_of(first, first.runs_of(field)[0]);
    proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
      return std::abs(sum_of(in, run) - total) < 1e-9;
    });
  }
  for (const FieldId single : model.field(field).in_scope) {
    if (model.field(single).place != Field::Place::single || !proposals.is_numeric(single)) {
      continue;
    }
    const auto given = [=](const Document& in, WordSpan run) {
      return in.in_scope_of(run[0], single).number();
    };
    proposals.for_each_run(
        field, [=](const Document& in, WordSpan run) { return given(in, run) == sum_of(in, run); });
    if (model.is_count(single)) continue;
    proposals.for_each_run(
        field, [=](const Document& in, WordSpan run) { return given(in, run) <= sum_of(in, run); });
    if (model.field(field).spellings.size() < InferredField::kMostSpellings ||
        model.is_index(field, single)) {
      continue;
    }
    proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
      return std::ranges::any_of(run,
                                 [&](WordId word) { return in[word].number() == given(in, run); });
    });
  }
}

/// What is removed, or looked up, was put there before; and perhaps is there still.
void propose_membership(Proposals& proposals, FieldId field) {
  const InferredModel& model = proposals.model;
  for (const FieldId source : model.fields()) {
    const bool is_dense =
        !model.field(field).indexes.empty() && model.field(source).place == Field::Place::array;
    if (source == field || model.field(source).times == 0 || model.field(source).is_tag ||
        is_dense || model.field(source).place == Field::Place::single) {
      continue;
    }
    const auto came_before = [=](bool used_up) {
      return [=](const Document& in) {
        std::map<std::string_view, int> held;
        const WordSpan sources = in.words_of(source);
        auto next = sources.begin();
        return std::ranges::all_of(in.words_of(field), [&](WordId word) {
          for (; next != sources.end() && *next < word; ++next) ++held[in.spelling(*next)];
          return (used_up ? held[in.spelling(word)]-- : held[in.spelling(word)]) > 0;
        });
      };
    };
    if (!proposals.propose(came_before(true))) proposals.propose(came_before(false));
  }
}

/// Nothing is popped, or asked about, before enough has been pushed.
void propose_stack(Proposals& proposals, FieldId field, const std::string& push,
                   const std::string& pop, const std::string& peek) {
  proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
    int held = 0;
    return std::ranges::all_of(run, [&](WordId word) {
      const std::string_view tag = in.spelling(word);
      if (tag == peek && held <= 0) return false;
      held += (tag == push ? 1 : 0) - (tag == pop ? 1 : 0);
      return true;
    });
  });
}

void propose_for_tags(Proposals& proposals, FieldId field) {
  const auto& tags = proposals.model.field(field).spellings;
  for (const std::string& push : tags) {
    for (const std::string& pop : tags) {
      for (const std::string& peek : tags) {
        if (push == pop || push == peek) continue;
        propose_stack(proposals, field, push, pop, peek);
      }
    }
    if (proposals.samples.size() < 4) continue;
    proposals.for_each_run(
        field, [=](const Document& in, WordSpan run) { return in.spelling(run.front()) == push; });
    proposals.for_each_run(
        field, [=](const Document& in, WordSpan run) { return in.spelling(run.back()) == push; });
  }
}

/// A list may always begin or end with one value, as a root's parent does, or with its count.
void propose_ends(Proposals& proposals, FieldId field) {
  const InferredField& seen = proposals.model.field(field);
  if (proposals.samples.size() < 4 || !seen.varies()) return;
  for (const bool last : {false, true}) {
    const auto end_of = [=](const Document& in, WordSpan run) {
      return in[last ? run.back() : run.front()].units;
    };
    for (const std::int64_t value : {-1, 0, 1}) {
      proposals.for_each_run(
          field, [=](const Document& in, WordSpan run) { return end_of(in, run) == value; });
    }
    for (const FieldId limit : seen.limits) {
      proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
        return end_of(in, run) == in.in_scope_of(run[0], limit).units;
      });
    }
  }
}

}  // namespace

void propose_for_sequences(Proposals& proposals, FieldId field) {
  const InferredField& self = proposals.model.field(field);
  if (self.place == Field::Place::single || proposals.model.field(field).times == 0) return;
  if (self.is_tag) return propose_for_tags(proposals, field);
  propose_distinct(proposals, field);
  propose_membership(proposals, field);
  if (self.is_text) return;
  propose_order(proposals, field, 0);
  if (self.has_left) propose_order(proposals, field, -1);
  const bool may_be_y = self.has_left && self.indexes.empty() && proposals.is_numeric(field - 1);
  if (may_be_y) propose_no_three_on_a_line(proposals, field);
  propose_totals(proposals, field);
  propose_ends(proposals, field);
}

}  // namespace flipcheck::infer
