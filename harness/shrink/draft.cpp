#include "harness/shrink/draft.hpp"

#include <utility>

namespace flipcheck::shrinking {

bool Draft::run(const std::function<void(Draft&)>& pass, const Attempt& attempt) try {
  attempt_ = &attempt;
  if (!document_ || document_->bytes() != attempt.best().input) {
    document_.reset();
    const Text text(attempt.best().input);
    if (model_ && read(text)) {
      model_->learn(*document_);
    } else {
      model_ = choose_(text);
      if (!read(text)) return false;
    }
  }
  pass(*this);
  return true;
} catch (const Unreadable&) {
  return false;
}

void Draft::use(std::shared_ptr<InputModel> model) {
  model_ = std::move(model);
  document_.reset();
}

bool Draft::read(const Text& text) {
  std::optional<Document> document = model_->read(text);
  if (document) document_ = std::make_shared<const Document>(std::move(*document));
  return document.has_value();
}

std::shared_ptr<const Document> Draft::document() {
  if (document_) return document_;
  if (!read(Text(attempt_->best().input))) throw Unreadable();
  model_->learn(*document_);
  return document_;
}

std::shared_ptr<const Dimension> Draft::dimension(std::size_t nth) {
  const std::shared_ptr<const Document> whole = document();
  if (nth >= whole->dimensions().size()) return nullptr;
  return {whole, &whole->dimensions()[nth]};
}

bool Draft::offer(std::string candidate) {
  check_deadline();
  if (candidate.size() > bytes() || candidate == attempt_->best().input) return false;
  if (!model_->admits(candidate) || !(*attempt_)(std::move(candidate))) return false;
  document_.reset();
  return true;
}

bool Draft::offer_without(std::size_t nth, const Cut& cut, const DeletionStrategy& strategy) {
  const std::shared_ptr<const Dimension> from = dimension(nth);
  return from && offer(without(Edit(*document()), *model_, *from, cut, strategy));
}

bool Revision::offer(const std::function<void(Edit&)>& change, Gain wanted) {
  draft_.check_deadline();
  Edit edit = kept_;
  change(edit);
  model().repair(edit);
  std::string text = edit.text();
  if (wanted == Gain::fewer_bytes && text.size() >= draft_.bytes()) return false;
  if (!draft_.offer(std::move(text))) return false;
  kept_ = std::move(edit);
  return true;
}

bool Revision::offer(std::span<const WordId> words, const std::function<Int(const Word&)>& change) {
  return offer([&](Edit& edit) {
    for (const WordId word : words) edit.set(word, change(edit[word]));
  });
}

}  // namespace flipcheck::shrinking
