// Reading a JSON file of the user's.
#pragma once

#include <functional>

#include "harness/base/files.hpp"
#include "harness/base/json.hpp"

namespace flipcheck {

/// Gives the file's value to `take`. Throws an Error that names the file: with the line if it is no
/// JSON, and with `expected` if `take` asks it for a member that is missing or of another type, or
/// throws std::invalid_argument.
void read_json(const fs::path& path, std::string_view expected,
               const std::function<void(const Json&)>& take);

}  // namespace flipcheck
