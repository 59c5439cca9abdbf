#include "harness/infer/rules.hpp"

namespace flipcheck::infer {

Rules::Rules(const InferredModel& model, std::span<const Document> samples) {
  Proposals proposals{model, samples};
  // The rules on graphs and sequences come last, as they take the numbers to be in range.
  for (const auto propose : {propose_for_sizes, propose_for_numbers, propose_for_strings,
                             propose_for_sequences, propose_for_graphs}) {
    for (const FieldId field : model.fields()) propose(proposals, field);
  }
  rules_ = std::move(proposals.kept);
}

bool Rules::allow(const Document& document) const {
  return std::ranges::all_of(rules_, [&](const Rule& rule) { return rule(document); });
}

}  // namespace flipcheck::infer
