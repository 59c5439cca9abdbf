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

/// How a checker, a validator or an interactor is called. convention.cpp has the table. oj calls a
/// checker as testlib does.
enum class Convention { unknown, testlib, library_checker, icpc, cms, oj_reactive };

/// What a solution should do to the points of a checker or an interactor. With `none`, they are
/// not read.
enum class Objective { none, maximise, minimise };

struct HelperSource {
  Source source{};
  /// It is known from the start only for a package's own programs.
  Convention convention = Convention::unknown;
};

struct TestFile {
  fs::path input{};
  /// It is empty if the test has no answer.
  fs::path answer{};
  /// How the report names the test, if not by its input's path.
  std::string name{};
};

/// A generator that prints a judge's test for each argument from 0 to `count` - 1.
struct SeededFile {
  Source source{};
  int count = 0;
};

/// Flags for input or output validators, by their names. Those under "" are for all the others.
using ValidatorFlags = std::map<std::string, Words>;

struct ProblemFiles {
  std::string name{};
  Limits limits{.seconds = 2, .memory_mib = 256, .output_mib = 64};
  /// If set, the time limit is this many times the slowest accepted run.
  std::optional<double> time_multiplier{};
  /// A package's tests are a judge's own. Others may have been typed, and so are tidied.
  bool is_package = false;
  /// A package that was downloaded with its samples alone has not.
  bool has_judges_tests = false;

  /// The NAME of NAME.in and NAME.out, if the judge has programs use such files.
  std::string named_files{};

  std::vector<TestFile> tests{};
  std::vector<SeededFile> seeded{};
  std::optional<Source> generator{};
  Words generator_arguments{};
  /// The spec's text, or the name of its file.
  std::optional<std::string> spec{};

  std::optional<Source> reference{};
  /// If there is no reference, the first of these that works here stands in.
  std::vector<Source> accepted{};

  std::vector<HelperSource> validators{};
  /// An input is valid if all the validators accept it with one of these: one for each test group.
  std::vector<ValidatorFlags> validator_flags{ValidatorFlags{}};

  std::optional<HelperSource> checker{};
  /// A legacy ICPC package may have several checkers, which must all accept an output.
  std::vector<HelperSource> further_checkers{};
  std::optional<HelperSource> interactor{};
  /// An ICPC package's flags for its checker, its interactor or the comparison, by test input.
  std::map<fs::path, ValidatorFlags> checker_flags{};
  /// This is used where there is neither a checker nor a flag.
  Comparison comparison{};
  Objective objective = Objective::maximise;
  /// The limits of validators, checkers and interactors.
  Limits helper_limits = kBudgets.helper;

  /// It has the compiler flags that its folder asks for. Its path is empty for a command.
  Source solution{};
  /// What the judge would give the solution besides its input, and flipcheck does not.
  std::string not_supplied{};
  /// The solution is an accepted submission whose version of Python its package leaves open.
  bool may_be_python2 = false;
  std::vector<std::string> notes{};
  /// Holds any file that had to be made for the builds.
  std::shared_ptr<const ScratchFolder> made{};

  /// It is an ICPC package, and no flag has replaced its way of comparing.
  [[nodiscard]] bool judges_as_icpc() const { return !checker_flags.empty(); }
  /// An interactor that is given no cases is a judge for `oj test-reactive`.
  [[nodiscard]] bool interactor_draws_tests() const {
    return interactor && tests.empty() && seeded.empty() && !generator && !spec;
  }
};

}  // namespace flipcheck
