#include "harness/infer/rules.hpp"

namespace flipcheck::on_text {

Rules::Rules(const Profile& profile, std::span<const Document> samples) {
  Proposals proposals{profile, samples};
  // The rules on graphs and sequences come last, as they take the numbers to be in range.
  for (const auto propose : {propose_for_sizes, propose_for_numbers, propose_for_strings,
                             propose_for_sequences, propose_for_graphs}) {
    for (Id field = 0; field < profile.fields(); ++field) propose(proposals, field);
  }
  rules_ = std::move(proposals.kept);
}

bool Rules::allow(const Document& document) const {
  return std::ranges::all_of(rules_, [&](const Rule& rule) { return rule(document); });
}

}  // namespace flipcheck::on_text
