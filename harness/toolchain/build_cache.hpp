// Builds that are kept between runs, in $XDG_CACHE_HOME/flipcheck or ~/.cache/flipcheck.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "harness/process/process.hpp"

namespace flipcheck {

/// A run's own folder for a build. Another run, or a clean-up of the cache, cannot change it.
std::shared_ptr<const ScratchFolder> new_build_folder();

/// A folder that holds these texts, by name. A build is only reused if its headers stay where they
/// were, so it is named for them, in the cache. Without a cache it is `otherwise`.
fs::path lasting_folder(const std::map<std::string, std::string>& texts,
                        const ScratchFolder& otherwise);

struct BuildRecipe {
  /// All that decides the result, but for the files that `inputs` lists.
  std::string key;
  /// Fills the folder. Returns what `inputs` needs to know of how, such as the dialect.
  std::function<std::string()> make;
  /// Every file that the compiler would read now, by its own account. Nothing if it cannot tell.
  std::function<std::optional<std::vector<fs::path>>(const std::string& how)> inputs{};
};

/// Fills `folder` from the cache, if an entry's inputs are unchanged and its files are whole.
/// Otherwise makes it, and keeps it if it can. The inputs are protected from being written.
void cached_build(const BuildRecipe& recipe, const fs::path& folder);

/// Only the first half of that: false if the build would have to be made.
bool restore_build(const BuildRecipe& recipe, const fs::path& folder);

/// Changes when the program is replaced.
std::string identity_of(const fs::path& program);

}  // namespace flipcheck
