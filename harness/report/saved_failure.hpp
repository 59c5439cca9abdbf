// A failure as files: the input, the right answer and the program's output.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/base/files.hpp"
#include "harness/engine/failure.hpp"

namespace flipcheck {

/// `folder`/`name`, to which ".in", ".ans" and ".out" are added. If that would change an input of
/// this run, as a rerun of a saved failure can, it is "`name`-2" or the next that is free.
fs::path stem_for(const Failure& failure, const fs::path& folder, const std::string& name);

/// Where the page goes: report.html, or the next number if that file is the user's. A "smaller"
/// that the last page does not name is the user's too, and is protected from now on.
fs::path claim_page(const fs::path& folder);

/// Returns the input's path. A file that has no content this time is removed, not left stale.
fs::path save(const Failure& failure, const fs::path& stem);

/// The newest input that was saved as "failure" and `is_valid`, as it may be another problem's.
std::optional<Case> last_failure_in(const fs::path& folder,
                                    const std::function<bool(const std::string&)>& is_valid);

}  // namespace flipcheck
