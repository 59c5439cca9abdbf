// For judges that give a program its input as NAME.in, and read its output from NAME.out.
#pragma once

#include <string>

#include "harness/process/process.hpp"

namespace flipcheck {

/// Puts the input in the launch's folder, and also on standard input. The output is the file if the
/// program wrote one, so a program may use the files or the streams. An empty name means no files.
Run run_with_files(const Launch& launch, std::string_view input, const std::string& name);

}  // namespace flipcheck
