// `stress --watch`: the same command again, each time that one of its files is saved.
#pragma once

#include <functional>

#include "harness/problem/problem_files.hpp"

namespace flipcheck::cli {

/// Runs this process's command line, without --watch, in a child. A save of the solution, of a file
/// in `named`, of one that `find` gives, or of anything that those include, cancels that run and
/// starts another. Only an interrupt ends it.
[[noreturn]] void watch(const Source& solution, const Words& named,
                        const std::function<ProblemFiles()>& find);

}  // namespace flipcheck::cli
