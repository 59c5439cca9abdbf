// The harness's small readers of what users and their programs write.
#pragma once

#include <optional>
#include <string>

namespace flipcheck::fuzz {

/// The first byte chooses a reader, so that the digits from "0" choose them in order. It gets the
/// other bytes.
std::optional<std::string> readers_fault(const std::string& bytes);

}  // namespace flipcheck::fuzz
