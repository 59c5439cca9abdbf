// Builds that are kept between runs, in $XDG_CACHE_HOME/flipcheck or ~/.cache/flipcheck.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/process/process.hpp"

namespace flipcheck {

/// The message is what the compiler said.
struct CompileError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// The folder that `build` filled for `key`, now or earlier. A failed build leaves nothing.
fs::path cached_build(const std::string& key, const std::function<void(const fs::path&)>& build);

/// Changes when the compiler is replaced.
std::string identity_of(const fs::path& compiler);

/// Runs each command in `folder` until one succeeds. Otherwise throws the CompileError of the one
/// that found the fewest errors, as that is likeliest to be the dialect meant.
void compile(const std::vector<std::vector<std::string>>& alternatives, const fs::path& folder);

}  // namespace flipcheck
