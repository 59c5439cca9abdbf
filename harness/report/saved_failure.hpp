// A failure as files: the input, the right answer and the program's output.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/engine/failure.hpp"

namespace flipcheck {

/// Saved files are looked for up to this number. Only a chain of reruns gets beyond 2.
inline constexpr int kHighestNumber = 9;

/// "failure" for 1, and "failure-2" for 2.
std::string numbered(const std::string& name, int number);

/// STEM.in, STEM.ans and STEM.out, with their bytes. A failure may have no answer.
std::vector<std::pair<fs::path, std::optional<std::string_view>>> files_of(const Failure& failure,
                                                                           const fs::path& stem);

/// Returns `folder`/`name`. If saving there would change an input of this run, as a rerun of a
/// saved failure can, it has the first number that would not.
fs::path stem_for(const Failure& failure, const fs::path& folder, const std::string& name);

/// Returns the input's path. A file that has no content this time is removed, not left stale.
fs::path save(const Failure& failure, const fs::path& stem);

}  // namespace flipcheck
