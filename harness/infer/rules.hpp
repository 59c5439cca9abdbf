// A statement, guessed from samples. Many rules are proposed, and all that no sample breaks are
// kept. One that holds by chance costs a few bytes; one that is missed may cost a false accusation.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "harness/input/profile.hpp"

namespace flipcheck::on_text {

using Rule = std::function<bool(const Document&)>;
using Words = std::span<const Id>;

class Rules {
 public:
  Rules(const Profile& profile, std::span<const Document> samples);

  [[nodiscard]] bool allow(const Document& document) const;

 private:
  std::vector<Rule> rules_;
};

/// A rule outlives this, so it must copy what it needs.
struct Proposals {
  const Profile& profile;
  std::span<const Document> samples;
  std::vector<Rule> kept{};

  /// Whether it was kept.
  bool propose(Rule rule) {
    if (!std::ranges::all_of(samples, std::cref(rule))) return false;
    kept.push_back(std::move(rule));
    return true;
  }

  /// `holds(document, word)` for each word of the field.
  template <class Holds>
  bool for_each_word(Id field, Holds holds) {
    return propose([=](const Document& document) {
      return std::ranges::all_of(document.words_of(field),
                                 [&](Id word) { return holds(document, word); });
    });
  }

  /// `holds(document, words)` for the field's words in each list.
  template <class Holds>
  bool for_each_run(Id field, Holds holds) {
    return propose([=](const Document& document) {
      return std::ranges::all_of(document.runs_of(field),
                                 [&](Words run) { return holds(document, run); });
    });
  }

  [[nodiscard]] bool is_numeric(Id field) const {
    return profile.seen(field).times > 0 && !profile.field(field).is_text &&
           !profile.field(field).is_tag;
  }
};

void propose_for_numbers(Proposals& proposals, Id field);
void propose_for_sequences(Proposals& proposals, Id field);
void propose_for_graphs(Proposals& proposals, Id field);
void propose_for_strings(Proposals& proposals, Id field);
void propose_for_sizes(Proposals& proposals, Id field);

}  // namespace flipcheck::on_text
