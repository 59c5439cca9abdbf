#include "harness/spec/generate/generator.hpp"

#include <unordered_set>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/spec/generate/sampler.hpp"
#include "harness/spec/tokens.hpp"

namespace flipcheck::spec {
namespace {

[[noreturn]] void refuse_length(const Spec& spec, std::size_t place) {
  spec.fail(place,
            "this makes inputs of more than " + as_memory(kMostBytes) + ", which is the limit");
}

/// A row's key and its text.
using SortedRow = std::pair<std::vector<Int>, std::string>;

/// Makes one try at a case. A step that gives false has met a dead end.
class CaseBuilder {
 public:
  CaseBuilder(const Spec& spec, const Lookahead& lookahead, Choices& choices, const CasePlan& plan,
              Generator::Outline* outline)
      : spec_(spec),
        choices_(choices),
        plan_(plan),
        sampler_(spec, lookahead, choices, plan),
        outline_(outline) {
    if (outline != nullptr) *outline = {.fields = std::vector<std::size_t>(spec.fields.size())};
  }

  bool add(const Block& block, Position row) {
    return std::all_of(block.begin(), block.end(), [&](const Step& step) {
      return std::visit([&](const auto& what) { return add(what, row); }, step.what);
    });
  }

  [[noreturn]] void give_up() const {
    if (unmet_) refuse(spec_, *unmet_);
    if (sampler_.violated != nullptr) refuse(spec_, *sampler_.violated);
    spec_.fail(0, "the spec cannot be met");
  }

  Printer out;
  /// Bytes that were drawn in vain.
  std::size_t wasted = 0;

 private:
  bool add(const Word& word, Position /*row*/) {
    out.word(word.text);
    return true;
  }

  bool add(const LineEnd& /*end*/, Position /*row*/) {
    out.end_line();
    return true;
  }

  bool add(const SumEnd& end, Position /*row*/) {
    slots_[end.slot] = only(0);
    return true;
  }

  bool add(const Condition& condition, Position /*row*/) {
    if (condition.may_hold(slots_)) return true;
    unmet_ = {condition, "the ranges rule it out"};
    return false;
  }

  bool add(const Choice& choice, Position row) {
    return add(choice.lines[sampler_.line(choice, row)], row);
  }

  bool add(const FieldAt& at, Position row) {
    const Field& field = spec_.fields[at.slot];
    if (outline_ != nullptr) outline_->fields[at.slot] = out.text.size();
    if (field.count) {
      check_length((*field.count)(slots_), field.width, field.place);
      const std::optional<std::vector<Int>> items = sampler_.array(at.slot);
      if (!items) return note_dead_end(field);
      out.text.reserve(out.text.size() + items->size() * field.width);
      for (const Int item : *items) print(field, at.slot, item);
    } else {
      const std::optional<Int> number =
          field.is_vertex ? slots_[at.slot].least : sampler_.number(at.slot, row);
      if (!number || !print(field, at.slot, *number)) return note_dead_end(field);
    }
    for (const int sum : field.sums) tally(spec_.sums[sum].slot, spec_.sums[sum].term(slots_));
    return true;
  }

  bool note_dead_end(const Field& field) {
    if (sampler_.violated == nullptr) {
      const Condition* const rule = field.rules.size() == 1 ? field.rules.data() : nullptr;
      unmet_ = {rule != nullptr ? *rule : Condition{.text = field.text, .place = field.place},
                "no values were found for it"};
    }
    return false;
  }

  bool print(const Field& field, int slot, Int number) {
    if (field.kind == Field::Kind::number) {
      out.number(number, field.places());
      return true;
    }
    check_length(number, 1, field.place);
    std::string text = sampler_.letters(slot, static_cast<std::int64_t>(number));
    if (field.count_slot && !sampler_.conform(field, text)) return false;
    out.word(text);
    return true;
  }

  bool add(const Repeat& repeat, Position /*row*/) {
    check_length(repeat.count(slots_), 2, repeat.place);
    const auto count = static_cast<std::int64_t>(repeat.count(slots_));
    const bool is_outermost = depth_ == 0;
    if (outline_ != nullptr && is_outermost) outline_->rows = {out.text.size()};
    if (count == 0) return true;
    ++depth_;
    const Range byte_budget =
        std::exchange(slots_[kByteBudgetSlot], only(slots_[kByteBudgetSlot].least / count));
    const std::vector<std::pair<int, Int>> shares = reserve_shares(repeat, count);
    sampler_.draw_distributions(repeat.first_slot, repeat.end_slot);
    const std::vector<Edge> edges = edges_of(repeat, count);
    std::unordered_set<std::string> seen;
    const std::size_t start = out.text.size();
    std::vector<SortedRow> rows;
    bool done = true;
    for (std::int64_t index = 0; done && index < count; ++index) {
      for (const auto& [slot, share] : shares) tally(slot, -share);
      if (repeat.graph) {
        slots_[repeat.first_slot] = only(repeat.graph->first_vertex + edges[index].from);
        slots_[repeat.first_slot + 1] = only(repeat.graph->first_vertex + edges[index].to);
      }
      if (plan_.tests > 0 && is_outermost) sampler_.start_another_test();
      if (repeat.index_slot) slots_[*repeat.index_slot] = only(index + 1);
      const std::size_t row_start = out.text.size();
      done = add_row(repeat, {index, count}, seen);
      if (!repeat.sorted_by.empty()) {
        rows.emplace_back(repeat.sort_key(slots_), out.text.substr(row_start));
      }
      if (outline_ != nullptr && is_outermost) outline_->rows.push_back(out.text.size());
    }
    if (done && !rows.empty()) write_sorted(rows, start, is_outermost);
    if (repeat.index_slot) slots_[*repeat.index_slot] = spec_.widest[*repeat.index_slot];
    --depth_;
    slots_[kByteBudgetSlot] = byte_budget;
    return done;
  }

  /// Rows are drawn in any order, so that they spread as an array's items do.
  void write_sorted(std::vector<SortedRow>& rows, std::size_t start, bool is_outermost) {
    std::stable_sort(rows.begin(), rows.end(),
                     [](const auto& left, const auto& right) { return left.first < right.first; });
    out.text.resize(start);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      out.text += rows[row].second;
      if (outline_ != nullptr && is_outermost) outline_->rows[row + 1] = out.text.size();
    }
  }

  /// Sets aside each row's part of each sum, so that early rows leave enough for late ones. A row
  /// gets its part back as it starts, with whatever those before it did not use.
  std::vector<std::pair<int, Int>> reserve_shares(const Repeat& repeat, std::int64_t count) {
    std::vector<std::pair<int, Int>> shares;
    for (int index = 0; index < std::ssize(spec_.sums); ++index) {
      const Sum& sum = spec_.sums[index];
      const std::optional<Expression> least = share_of(spec_, index, repeat);
      if (!least) continue;
      for (int slot = repeat.first_slot; slot < repeat.end_slot; ++slot) {
        if (spec_.fields[slot].kind != Field::Kind::tally) {
          slots_[slot] = spec_.fields[slot].total(slots_);
        }
      }
      const Int fair = (sum.most(slots_) - slots_[sum.slot].least) / count;
      shares.emplace_back(sum.slot, plan_.even ? fair : std::min(fair, (*least)(slots_)));
      tally(sum.slot, shares.back().second * count);
    }
    return shares;
  }

  std::vector<Edge> edges_of(const Repeat& repeat, std::int64_t count) {
    if (!repeat.graph) return {};
    const TreeShape shape = sampler_.tree_shape();
    const Graph& graph = *repeat.graph;
    const auto vertices = static_cast<int>(graph.vertices(slots_));
    // Chance seldom cuts the first vertex off, and a program that starts there then sees nothing.
    const bool can_cut_off = !graph.connected && vertices > 2 &&
                             2 * count <= std::int64_t{vertices - 1} * (vertices - 2);
    const int lone = plan_.related && can_cut_off && choices_.one_in(2) ? 1 : 0;
    std::vector<Edge> edges = draw_edges(choices_, graph, shape, plan_.shuffled, vertices - lone,
                                         static_cast<int>(count));
    for (Edge& edge : edges) edge = {edge.from + lone, edge.to + lone};
    return edges;
  }

  bool add_row(const Repeat& repeat, Position row, std::unordered_set<std::string>& seen) {
    constexpr int kTries = 12;
    const std::size_t start = out.text.size();
    const Slots before = spec_.sums.empty() ? Slots() : slots_;
    for (int tries = 1, dead_ends = 0; dead_ends < kTries; ++tries) {
      if (!add(repeat.body, row)) {
        ++dead_ends;
      } else if (!repeat.distinct ||
                 seen.insert(repeat.distinct_by.empty() ? out.text.substr(start)
                                                        : repeat.distinct_key(slots_))
                     .second) {
        check_length(0, 0, repeat.place);
        return true;
      } else if (!unmet_) {
        unmet_ = {{.text = repeat.text, .place = repeat.place}, "it has too few different rows"};
      }
      // The last of n distinct rows, out of n, take about n log n tries in all.
      wasted += out.text.size() - start + 4;
      if (wasted > 20'000 + 40 * start) break;
      out.text.resize(start);
      if (!before.empty()) slots_ = before;
      if (tries >= 3) sampler_.loosen(repeat.first_slot, repeat.end_slot);
    }
    return false;
  }

  void tally(int slot, Int more) { slots_[slot] = only(slots_[slot].least + more); }

  void check_length(Int count, int width, std::size_t place) const {
    if (std::min<Int>(count, kMostBytes) * width + out.text.size() > kMostBytes) {
      refuse_length(spec_, place);
    }
  }

  const Spec& spec_;
  Choices& choices_;
  const CasePlan& plan_;
  Sampler sampler_;
  Generator::Outline* outline_;
  /// How many repeats are open.
  int depth_ = 0;
  Slots& slots_ = sampler_.slots;
  std::optional<Constraint> unmet_;
};

}  // namespace

Generator::Generator(const Spec& spec) : spec_(spec), lookahead_(spec) {
  if (bytes_of(spec, spec.block)(spec.widest) > kMostBytes) refuse_length(spec, 0);
}

std::string Generator::generate(Choices& choices, CasePlan plan, Outline* outline) const {
  constexpr int kTries = 60;
  std::size_t wasted = 0;
  for (int tries = 1;; ++tries) {
    CaseBuilder builder(spec_, lookahead_, choices, plan, outline);
    if (builder.add(spec_.block, {})) return std::move(builder.out.text);
    // The first try may be an extreme, whose failure says nothing of smaller cases.
    if (tries > 1) wasted += builder.wasted + builder.out.text.size();
    if (tries == kTries || wasted > kMostBytes / 4) builder.give_up();
    // What stood in the way may be that the case was too large, too small or too regular.
    const int size = 2 << choices.below(tries < kTries / 2 ? 4 : 10);
    plan = {.size = size,
            .byte_budget = 64 * size + 4096,
            .full = false,
            .sharing = SizeSharing::smallest};
    if (tries % 2 == 0) plan.pattern = Pattern::uniform;
  }
}

}  // namespace flipcheck::spec
