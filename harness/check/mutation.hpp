// Small changes to a valid input, for a fuzzer.
#pragma once

#include <flipcheck/detail/programs.hpp>
#include <string>

#include "harness/check/domain.hpp"
#include "harness/engine/choices.hpp"

namespace flipcheck::check {

/// A newly generated input, most often a small one. It is empty if none could be made.
std::string fresh_input(const Domain& domain, Choices& choices);

/// Changes one value, or drops or adds items. The result is repaired, but may still break a
/// condition of the spec, so the caller must check it.
std::string mutation_of(const input::Document& document, const Domain& domain, Choices& choices,
                        ByteMutator mutate_bytes);

}  // namespace flipcheck::check
