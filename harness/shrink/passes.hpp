// The one set of passes, for an input of any model. docs/shrinking.md says where a new one goes.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/shrink/draft.hpp"

namespace flipcheck::shrinking {

/// They offer only what the model admits.
std::vector<ShrinkPass> passes_for(std::shared_ptr<InputModel> model);

/// For a model that is chosen once the failure is known.
std::vector<ShrinkPass> passes_on(const std::shared_ptr<Draft>& draft);

/// `input` at about 1/64, 1/32 ... 1/2 of its size, in the same shape, named as in "n = 3125". The
/// model admits each of them.
std::vector<ScaledCase> scaled_down(const InputModel& model, const Text& input);

// truncate.cpp
/// Whether it `accepts` a copy with every list cut to about one of `sizes`, which must fall.
bool any_truncation(const Document& document, const InputModel& model,
                    std::span<const std::int64_t> sizes,
                    const std::function<bool(const std::string&)>& accepts);
void truncate_lists(Draft& draft);

// lists.cpp
void drop_unmentioned(Draft& draft);
void halve_lists(Draft& draft);
void thin_lists(Draft& draft);
void drop_each(Draft& draft, const DeletionStrategy& strategy);
void drop_by_each_strategy(Draft& draft);
void drop_pairs(Draft& draft);

// numbers.cpp
void lower_together(Draft& draft);
void compress_values(Draft& draft);
void drop_decimals(Draft& draft);
void lower_each(Draft& draft);
void swap_into_order(Draft& draft);

// redistribute.cpp
void raise_and_drop(Draft& draft);
void lower_pairs(Draft& draft);

// letters.cpp
void drop_matched_brackets(Draft& draft);
void shorten_names(Draft& draft);
void lower_letters(Draft& draft);

// redraw.cpp
void drop_and_redraw(Draft& draft);

// unstructured.cpp
/// Drops lines, words from a line and letters from a word, alone and with each number that may
/// count them. It needs no model, so only a validator makes it safe.
void drop_unstructured(const Attempt& attempt);

}  // namespace flipcheck::shrinking
