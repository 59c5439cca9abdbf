// The smallest failing input so far, as the passes see it.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "harness/engine/shrinking.hpp"
#include "harness/shrink/deletion.hpp"

namespace flipcheck::shrinking {

/// Gives the model for a failing input. It is asked when the first pass runs, and again whenever
/// the model in use cannot read the input.
using ChooseModel = std::function<std::shared_ptr<InputModel>(const Text& failing)>;

/// It keeps its model and its reading from one pass to the next. A format that was found on a large
/// input is worth keeping, as a small input fits many.
class Draft {
 public:
  explicit Draft(ChooseModel choose) : choose_(std::move(choose)) {}

  /// False if the model could not read the input, at the start or after some candidate.
  bool run(const std::function<void(Draft&)>& pass, const Attempt& attempt);
  void use(std::shared_ptr<InputModel> model);

  [[nodiscard]] const InputModel& model() const { return *model_; }
  [[nodiscard]] std::size_t bytes() const { return attempt_->best().input.size(); }
  /// The reading of the best input. It does not change when a candidate is accepted, so what points
  /// into it stays good for as long as it is held. The next call gives a new one.
  std::shared_ptr<const Document> document();
  /// The nth dimension of the best input, or null if that has no more.
  std::shared_ptr<const Dimension> dimension(std::size_t nth);

  /// True if the model admits the candidate and the shrinker accepts it.
  bool offer(std::string candidate);
  bool offer(Edit edit) { return offer(model_->written(std::move(edit))); }
  /// Offers the best input without some positions of its nth dimension.
  bool offer_without(std::size_t nth, const Cut& cut, const DeletionStrategy& strategy);
  void check_deadline() const { attempt_->check_deadline(); }

 private:
  struct Unreadable {};

  bool read(const Text& text);

  ChooseModel choose_;
  std::shared_ptr<InputModel> model_;
  /// It is null until the best input has been read.
  std::shared_ptr<const Document> document_;
  const Attempt* attempt_ = nullptr;
};

/// Changes the words of one reading step by step, and keeps each step that is accepted. A pass on
/// values can so hold its words from start to end, and the input is not read again in between.
class Revision {
 public:
  explicit Revision(Draft& draft) : draft_(draft), document_(draft.document()), kept_(*document_) {}

  [[nodiscard]] const InputModel& model() const { return draft_.model(); }
  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] const Field& field_of(WordId word) const {
    return model().field(document_->field_of(word));
  }
  /// A word as it now stands.
  [[nodiscard]] Word operator[](WordId word) const { return kept_[word]; }
  [[nodiscard]] std::string spelling(WordId word) const { return kept_.spelling(word); }

  enum class Gain { any, fewer_bytes };
  bool offer(const std::function<void(Edit&)>& change, Gain wanted = Gain::any);
  /// Sets each of the words to the units that `change` gives for it.
  bool offer(std::span<const WordId> words, const std::function<Int(const Word&)>& change);

 private:
  Draft& draft_;
  std::shared_ptr<const Document> document_;
  Edit kept_;
};

}  // namespace flipcheck::shrinking
