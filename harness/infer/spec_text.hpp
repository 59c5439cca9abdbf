// Writes an inferred model in the spec's language, as a draft for the user to correct.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "harness/infer/model.hpp"

namespace flipcheck::infer {

/// A plain draft has only constant ranges. It is for when a guessed rule cannot be written.
enum class Detail { rules, plain };

/// The samples must be those of the model. Returns nothing if a list has no count and no fixed
/// length, which a spec cannot say. The caller must check that the text accepts the samples.
std::optional<std::string> spec_text(const InferredModel& model, std::span<const Document> samples,
                                     Detail detail);

}  // namespace flipcheck::infer
