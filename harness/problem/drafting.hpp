// Drafts a spec from sample inputs. Only the user can tell whether it is right, so no run uses it.
#pragma once

#include <string>
#include <vector>

namespace flipcheck {

/// Each path is a sample input, "-", a folder of tests, or a source that has samples beside it.
/// The spec that it returns accepts every sample. Throws Error with the reason if it finds none.
std::string draft_spec(const std::vector<std::string>& paths);

}  // namespace flipcheck
