// One call of a checker or an interactor: its files, its arguments, and what its ending means.
#pragma once

#include <optional>
#include <string>

#include "harness/problem/problem_files.hpp"
#include "harness/stress/task.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

class CheckerCall {
 public:
  /// In the testlib convention, `output` is what a checker reads and where an interactor's log
  /// goes.
  CheckerCall(Convention convention, const Case& test, std::string_view output, const Words& flags);

  [[nodiscard]] Launch launch(const Helper& helper, const Limits& limits, Start start) const {
    Launch launch = launch_of(helper.program(), limits, arguments_, start);
    launch.folder = folder_.path();
    return launch;
  }
  [[nodiscard]] std::string log() const;

  /// Nothing if the program broke down, or ended in a way that the convention does not have.
  [[nodiscard]] std::optional<Check> decision(const Run& run) const;

 private:
  [[nodiscard]] std::string reason(const Run& run) const;

  Convention convention_;
  ScratchFolder folder_;
  Words arguments_;
};

/// Only an ICPC program ends with 42 or 43.
bool ends_as_icpc(const Run& run);

/// "exits with code 1", and what was expected in its place.
std::string describe_breakdown(const Run& run, Convention convention);

/// The sets of flags that may apply: a package's own test has one, and another input may belong to
/// any group of tests.
std::vector<Words> flags_that_may_apply(const ProblemFiles& files, const Case& test);

}  // namespace flipcheck
