// A program's checks: each declaration with its parsed spec and the names of its functions.
#pragma once

#include <deque>
#include <flipcheck/detail/declaration.hpp>
#include <functional>
#include <string>
#include <vector>

#include "harness/check/domain.hpp"

namespace flipcheck::check {

class Check {
 public:
  /// Throws Error if the spec is faulty.
  explicit Check(const Declaration& declared);

  /// As it is written in the declaration. A lambda is called "fast" or "naive".
  [[nodiscard]] const std::string& name_of(Side side) const {
    return function_names_[side == Side::fast ? 0 : 1];
  }
  /// The values by name, indented, with a line feed at the end.
  [[nodiscard]] std::string shown(const std::string& input) const;

  const Declaration& declaration;
  const std::string name;
  const Domain domain;

 private:
  std::vector<std::string> function_names_;
};

using Checks = std::deque<Check>;

/// The one of that name, or all if it is empty. Throws Error if there is none, if two share a name
/// or if a spec is faulty.
Checks checks_called(std::string_view name);

/// The name after --check= in a command line that is otherwise for libFuzzer or Google Benchmark.
/// It is empty if there is none.
std::string_view check_named_in(int argc, char** argv);

/// Returns the exit code: 1 if a check does not pass, or else 2 if one throws Error, or else 0. An
/// error is reported at the check's place in the source, and the others still run.
int run_each(const Checks& checks, const std::function<bool(const Check&)>& passes);

/// Writes the error to standard error, and returns the exit code 2.
int report(const std::exception& error);

}  // namespace flipcheck::check
