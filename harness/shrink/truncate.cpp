// Cuts every list to its first items. Most faults that a huge test shows, a few of its items show
// too. Trying those first costs next to nothing, where each halving costs a run on megabytes.
// A growth table wants the same, at a few fractions of the size.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "harness/input/graph.hpp"
#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

using Apply = void (*)(const Deletion&);

/// A field and whether it is a count. Tests until a 0 are a free list that starts with a count.
using Kind = std::pair<FieldId, bool>;
Kind kind_of(const Dimension& dimension) { return {dimension.field, dimension.count.has_value()}; }

/// Cuts every dimension of one kind. Those are in different tests, so one edit can take them all.
std::optional<Document> with_kind_cut(const Document& document, const InputModel& model, Kind kind,
                                      Apply apply,
                                      const std::function<Cut(const Dimension&)>& cut_for) {
  Edit edit(document);
  std::optional<Dependents> dependents;
  for (const Dimension& dimension : document.dimensions()) {
    if (kind_of(dimension) != kind) continue;
    if (!dependents) dependents.emplace(model, dimension);
    const Cut cut = cut_for(dimension);
    if (cut.size() > 0) apply({edit, model, dimension, *dependents, cut});
  }
  return model.read(Text(model.written(std::move(edit))));
}

/// The strategies that truncating tries on a dimension, one in each turn.
std::vector<const DeletionStrategy*> turns_on(const InputModel& model, const Dimension& dimension) {
  std::vector<const DeletionStrategy*> turns = likely_strategies(model, dimension);
  const Dependents dependents(model, dimension);
  if (!dependents.foreign.empty() && !dependents.counts_edges) {
    turns.insert(turns.begin(), &folding_strategy());
  }
  if (turns.empty()) turns.push_back(&plain_strategy());
  return turns;
}

/// Nothing if no list is longer than about `size`.
std::optional<Document> truncated(const Document& whole, const InputModel& model, std::int64_t size,
                                  std::size_t turn) {
  // A graph has more edges than vertices, and unequal sizes show up a count that was mistaken.
  const auto excess = [&](const Dimension& dimension) {
    return Cut(size + std::min(dimension.field.number(), 2U) * (size / 4 + 1), dimension.size);
  };
  std::optional<Document> part;
  for (std::set<Kind> done;;) {
    const Document& from = part ? *part : whole;
    const Dimension* next = nullptr;
    for (const Dimension& dimension : from.dimensions()) {
      if (dimension.size <= size || done.contains(kind_of(dimension))) continue;
      if (next != nullptr && kind_of(*next) == kind_of(dimension)) continue;
      if (excess(dimension).size() == 0 || !is_worth_cutting(model, dimension)) continue;
      next = &dimension;
      // The first turn folds, which keeps every query. It is spared work if those are cut first.
      if (turn > 0 || Dependents(model, *next).foreign.empty()) break;
    }
    if (next == nullptr) return part;
    done.insert(kind_of(*next));
    const auto turns = turns_on(model, *next);
    const Apply apply = turns[turn % turns.size()]->apply;
    if (auto cut = with_kind_cut(from, model, kind_of(*next), apply, excess)) part = std::move(cut);
  }
}

/// All but the first 1/`divisor` of the positions. A graph also keeps a spanning forest, so that it
/// stays connected; that shrinks in its turn, when its vertices are contracted.
Cut all_but_a_fraction(const Document& document, const InputModel& model,
                       const Dimension& dimension, int divisor) {
  const auto is_edge_list = [&](const input::Member& member) {
    const FieldId u = member.list->field;
    const std::vector<FieldId>& vertices = model.field(u).indexes;
    if (vertices.empty() || vertices[0] == dimension.field) return false;
    const Dependents on(model, vertices[0]);
    return on.is_graph && on.edges == u && member.list->items == dimension.size;
  };
  const auto edges = std::ranges::find_if(dimension.members, is_edge_list);
  if (edges == dimension.members.end()) {
    return {std::max<std::int64_t>(dimension.size / divisor, 1), dimension.size};
  }
  input::DisjointSets forest;
  Cut cut;
  std::int64_t at = 0;
  std::int64_t others = 0;
  for (const WordId u : document.words_of(edges->list->field, dimension)) {
    const bool spans = forest.merge(document[u].units, document[u + 1].units);
    if (!spans && ++others % divisor != 0) cut.add(at, at + 1);
    ++at;
  }
  return cut;
}

/// Scales the sizes that occur as often as the leading one: q goes down with n, but the number of
/// tests does not.
std::optional<std::string> scaled_lists(const Document& whole, const InputModel& model, Kind lead,
                                        int divisor) {
  std::map<Kind, std::size_t, std::greater<>> occurrences;
  for (const Dimension& dimension : whole.dimensions()) {
    if (is_worth_cutting(model, dimension)) {
      occurrences[kind_of(dimension)] =
          dimension.count ? whole.words_of(dimension.field).size() : 1;
    }
  }
  const std::size_t of_lead = occurrences[lead];
  std::erase_if(occurrences, [&](const auto& kind) { return kind.second != of_lead; });
  std::optional<Document> part;
  // Later fields go first, as queries and edges are cheaper to drop than to renumber. One that
  // cannot fall before an earlier one has, as in q=n..2e5, gets a second chance.
  for (int chance = 0; chance < 2; ++chance) {
    std::erase_if(occurrences, [&](const auto& kind) {
      const Document& from = part ? *part : whole;
      auto cut = with_kind_cut(from, model, kind.first, delete_in_proportion, [&](auto& each) {
        return all_but_a_fraction(from, model, each, divisor);
      });
      if (cut) part = std::move(*cut);
      return cut.has_value();
    });
  }
  return occurrences.contains(lead) ? std::nullopt : std::optional(part->bytes());
}

/// The largest number that is in no list, as n in "n=1..1e12".
std::optional<WordId> largest_single(const Document& document, const InputModel& model) {
  std::optional<WordId> largest;
  for (const FieldId id : model.fields()) {
    if (!model.field(id).is_value() || document.words_of(id).size() != 1) continue;
    const WordId word = document.words_of(id)[0];
    if (!largest || document[word].number() > document[*largest].number()) largest = word;
  }
  return largest;
}

}  // namespace

bool any_truncation(const Document& document, const InputModel& model,
                    std::span<const std::int64_t> sizes,
                    const std::function<bool(const std::string&)>& accepts) {
  std::size_t turns = 1;
  for (std::set<Kind> met; const Dimension& dimension : document.dimensions()) {
    if (met.insert(kind_of(dimension)).second && Dependents(model, dimension).any()) {
      turns = std::max(turns, turns_on(model, dimension).size());
    }
  }
  for (std::size_t turn = 0; turn < turns; ++turn) {
    // Each is cut from the one before, so only the first takes time.
    std::vector<std::string> texts;
    std::optional<Document> last;
    for (const std::int64_t size : sizes) {
      auto smaller = truncated(last ? *last : document, model, size, turn);
      if (!smaller) continue;
      texts.push_back(smaller->bytes());
      last = std::move(smaller);
    }
    if (std::any_of(texts.rbegin(), texts.rend(), std::cref(accepts))) return true;
  }
  return false;
}

void truncate_lists(Draft& draft) {
  constexpr std::array<std::int64_t, 9> kSizes{8192, 1024, 256, 64, 24, 12, 6, 4, 2};
  any_truncation(*draft.document(), draft.model(), kSizes, [&](const std::string& text) {
    draft.check_deadline();
    return 2 * text.size() <= draft.bytes() && draft.offer(text);
  });
}

std::vector<ScaledCase> scaled_down(const InputModel& model, const Text& input) {
  // A shorter list is not what makes a program slow.
  constexpr std::int64_t kLeastLead = 16;
  const std::optional<Document> whole = model.read(input);
  if (!whole) return {};
  const Dimension* lead = nullptr;
  for (const Dimension& dimension : whole->dimensions()) {
    const bool is_longer = dimension.size >= (lead != nullptr ? lead->size + 1 : kLeastLead);
    if (is_longer && is_worth_cutting(model, dimension)) lead = &dimension;
  }
  const std::optional<WordId> single = largest_single(*whole, model);
  if (lead == nullptr && !single) return {};
  const FieldId field = lead != nullptr ? lead->field : whole->field_of(*single);
  const Word full = lead != nullptr ? Word{lead->size} : (*whole)[*single];

  std::vector<ScaledCase> cases;
  for (int divisor = 64; divisor > 1; divisor /= 2) {
    const Word size{.units = full.units / divisor, .decimals = full.decimals};
    if (size.units < 1) continue;
    std::optional<std::string> text;
    if (lead != nullptr) {
      text = scaled_lists(*whole, model, kind_of(*lead), divisor);
    } else {
      Edit edit(*whole);
      edit.set(*single, size.units);
      model.repair(edit);
      if (edit[*single].units == size.units) text = edit.text();
    }
    if (!text || !model.admits(*text)) continue;
    const std::string name =
        fmt::format("{} = {}", model.field(field).name, input::spelled(size.units, size.decimals));
    cases.push_back({{.name = name, .input = *text}, static_cast<double>(size.number())});
  }
  return cases;
}

}  // namespace flipcheck::shrinking
