// What the three programs ask of the library. Their main files are compiled in the user's project,
// as only that knows its compiler, its fuzzing engine and its copy of Google Benchmark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "declaration.hpp"

namespace flipcheck::check {

/// Runs the program's checks as tests, and returns the exit code.
int run_tests(int argc, char** argv);
/// Whether this is a child process whose standard error nobody will read.
bool is_unheard();

/// libFuzzer's own mutation of bytes, which draws on the operands of the comparisons that it saw.
using ByteMutator = std::size_t (*)(std::uint8_t* bytes, std::size_t size, std::size_t room);

/// Exits with code 2 if a declaration is faulty.
void start_fuzzing(int argc, char** argv);
/// Aborts if a check whose spec takes this input fails on it.
void fuzz(std::string_view text);
/// A valid input, or `text` itself if none was found within `room` bytes.
std::string mutated(std::string_view text, std::size_t room, unsigned seed, ByteMutator mutator);

/// One function at growing sizes.
struct Series {
  struct Step {
    std::int64_t size;
    /// The other function of the check gets the same ones.
    std::vector<Input> inputs;
  };

  /// As in "gap/fast_gap".
  std::string name;
  const Declaration* declaration;
  Side side;
  std::vector<Step> steps;
};

/// Gives `take` the fast series of each check and then its naive one, each as far as it is quick.
/// Returns the exit code, which is not 0 if the two disagree on one of those inputs.
int plan_benchmarks(int argc, char** argv, const std::function<void(Series)>& take);

}  // namespace flipcheck::check
