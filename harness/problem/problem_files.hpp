// What a folder, the files beside a source and the flags say of a problem. Nothing is built yet.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/comparison.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

inline constexpr std::size_t kLargestInput = 64 * kMebibyte;

/// No problem has this as a right output or as a valid input.
inline constexpr std::string_view kGarbage = "-987654321 ?garbage?\n";

/// How a checker, a validator or an interactor is called, and what its exit codes mean. oj's is
/// testlib's. Library Checker's is too, except that its checkers also reject with code 3.
enum class Convention { unknown, testlib, library_checker, icpc };

struct HelperSource {
  Source source{};
  /// Known for a package's own programs.
  Convention convention = Convention::unknown;
};

struct TestFile {
  fs::path input{};
  /// Empty if there is none.
  fs::path answer{};
};

/// A generator that prints a judge's test for each argument from 0 to `count` - 1.
struct SeededFile {
  Source source{};
  int count = 0;
};

/// By the validator's name without its extension. Under "" are those for all the others.
using ValidatorFlags = std::map<std::string, Words>;

struct ProblemFiles {
  std::string name{};
  Limits limits{.seconds = 2, .memory_mib = 256, .output_mib = 64};
  /// If set, the time limit is this many times the slowest accepted run.
  std::optional<double> time_multiplier{};
  /// A package's tests are a judge's own. Others may have been typed, and so are tidied.
  bool is_package = false;

  std::vector<TestFile> tests{};
  std::vector<SeededFile> seeded{};
  std::optional<Source> generator{};
  Words generator_arguments{};
  /// Its text, or its file.
  std::optional<std::string> spec{};

  std::optional<Source> reference{};
  /// If there is no reference, the first of these that works here stands in.
  std::vector<Source> accepted{};

  std::vector<HelperSource> validators{};
  /// An input is valid if all the validators accept it with one of these: one for each test group.
  std::vector<ValidatorFlags> validator_flags{ValidatorFlags{}};

  std::optional<HelperSource> checker{};
  std::optional<HelperSource> interactor{};
  /// An ICPC package's flags for its checker, its interactor or the comparison, by test.
  std::map<std::string, Words> checker_flags{};
  /// Where there is neither a checker nor a flag.
  Comparison comparison{};

  /// With the compiler flags that its folder asks for. Its path is empty for a command.
  Source solution{};
  /// What the judge would give the solution besides its input, and flipcheck does not.
  std::string not_supplied{};
  std::vector<std::string> notes{};
  /// Holds any header that had to be made for the builds.
  std::shared_ptr<const ScratchFolder> made{};
};

}  // namespace flipcheck
