// The fuzz target for specs.
#pragma once

#include <optional>
#include <string>

namespace flipcheck::fuzz {

/// The bytes are a spec, and perhaps "\n---\n" and an input to hold to it.
std::optional<std::string> spec_fault(const std::string& bytes);

}  // namespace flipcheck::fuzz
