// The smallest failing input so far, as a pass sees it, and the passes that work on one.
#pragma once

#include <functional>
#include <string>

#include "harness/shrink/removal.hpp"

namespace flipcheck::on_text {

/// Ends a pass whose format cannot read what was accepted.
struct FormatLost {};

class Draft {
 public:
  using Offer = std::function<bool(const std::string&)>;

  Draft(Profile& profile, Document& document, Offer offer)
      : profile_(profile), document_(document), offer_(std::move(offer)) {}

  [[nodiscard]] const Profile& profile() const { return profile_; }
  /// Each candidate that is accepted takes its place, which ends all references into it.
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] std::size_t bytes() const { return document_.bytes().size(); }

  bool offer(std::string candidate) {
    if (!offer_(candidate)) return false;
    std::optional<Document> accepted = read(std::move(candidate));
    if (!accepted) throw FormatLost();
    document_ = std::move(*accepted);
    profile_.learn(document_);
    return true;
  }

  bool offer(const Edit& edit) { return offer(edit.text()); }

  bool offer(Id axis, const Cut& cut, const Way& way) {
    return offer(without(document_, profile_, document_.axes()[axis], cut, way));
  }

  [[nodiscard]] std::optional<Document> read(std::string text) const {
    return Document::read(profile_.format(), Text(std::move(text)));
  }

 private:
  Profile& profile_;
  Document& document_;
  Offer offer_;
};

/// Whether cutting an axis can do more than lower one number.
bool is_worth_cutting(const Profile& profile, const Axis& axis);

/// The ways that fit an axis at least this well.
std::vector<const Way*> ways_for(const Profile& profile, const Axis& axis, Way::Fit least);

// miniatures.cpp
/// Whether it `accepts` a copy with every list cut to about one of `sizes`, which must fall.
bool any_miniature(const Document& document, const Profile& profile,
                   std::span<const std::int64_t> sizes, const Draft::Offer& accepts);
void try_miniatures(Draft& draft);

// lists.cpp
void drop_unmentioned(Draft& draft);
void halve_lists(Draft& draft);
void thin_lists(Draft& draft);
void drop_each(Draft& draft, const Way& way);
void drop_pairs(Draft& draft);

// numbers.cpp
void lower_together(Draft& draft);
void compress_values(Draft& draft);
void drop_decimals(Draft& draft);
void lower_each(Draft& draft);

// trades.cpp
void raise_and_drop(Draft& draft);
void lower_pairs(Draft& draft);

// letters.cpp
void drop_matched_brackets(Draft& draft);
void shorten_names(Draft& draft);
void lower_letters(Draft& draft);

// redraw.cpp
void drop_and_redraw(Draft& draft);

}  // namespace flipcheck::on_text
