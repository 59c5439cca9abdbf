// A statement, guessed from samples. Many rules are proposed, and all that no sample breaks are
// kept. One that holds by chance costs a few bytes; one that is missed may cost a false accusation.
//
// Take the samples "3 2 / 4 10 16" and "4 1 / 2 6 8 30", read as "n k / n numbers". For the array,
// "is sorted", "is distinct" and "sums to at least k" are proposed and kept, and "sums to k" is
// proposed and dropped. "Is even" is proposed only if there are enough values to make it no
// accident. The candidate "2 1 / 4 4" is then never run, as it is not distinct.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "harness/infer/model.hpp"
#include "harness/input/graph.hpp"

namespace flipcheck::infer {

using input::Edges;
using Rule = std::function<bool(const Document&)>;
using WordSpan = std::span<const WordId>;

class Rules {
 public:
  Rules(const InferredModel& model, std::span<const Document> samples);

  [[nodiscard]] bool allow(const Document& document) const;

 private:
  std::vector<Rule> rules_;
};

/// Gathers the rules that all the samples obey. A rule outlives it, and must copy what it needs.
struct Proposals {
  const InferredModel& model;
  std::span<const Document> samples;
  std::vector<Rule> kept{};

  /// True if the rule was kept.
  bool propose(Rule rule) {
    if (!std::ranges::all_of(samples, std::cref(rule))) return false;
    kept.push_back(std::move(rule));
    return true;
  }

  /// `holds(document, word)` for each word of the field.
  template <class Holds>
  bool for_each_word(FieldId field, Holds holds) {
    return propose([=](const Document& document) {
      return std::ranges::all_of(document.words_of(field),
                                 [&](WordId word) { return holds(document, word); });
    });
  }

  /// `holds(document, words)` for the field's words in each list.
  template <class Holds>
  bool for_each_run(FieldId field, Holds holds) {
    return propose([=](const Document& document) {
      return std::ranges::all_of(document.runs_of(field),
                                 [&](WordSpan run) { return holds(document, run); });
    });
  }

  /// `holds(edges, vertices)` for each graph whose edges start at `u`, numbered from 0. Graphs are
  /// found by their counts of vertices, since one with no edges has no other words.
  template <class Holds>
  bool for_each_graph(FieldId u, FieldId count, Holds holds) {
    return propose([=, base = model.field(u).base](const Document& in) {
      return std::ranges::all_of(in.dimensions(), [&](const Dimension& dimension) {
        if (dimension.field != count || !dimension.count) return true;
        Edges edges;
        for (const WordId word : in.words_of(u, dimension)) {
          edges.emplace_back(in[word].units - base, in[word + 1].units - base);
        }
        return holds(edges, dimension.size);
      });
    });
  }

  [[nodiscard]] bool is_numeric(FieldId field) const {
    return model.field(field).times > 0 && !model.field(field).is_text &&
           !model.field(field).is_tag;
  }
};

/// How many edges join what the earlier ones left apart.
std::int64_t forest_size(const Edges& edges);

void propose_for_numbers(Proposals& proposals, FieldId field);
void propose_for_sequences(Proposals& proposals, FieldId field);
void propose_for_graphs(Proposals& proposals, FieldId field);
void propose_for_strings(Proposals& proposals, FieldId field);
void propose_for_sizes(Proposals& proposals, FieldId field);

}  // namespace flipcheck::infer
