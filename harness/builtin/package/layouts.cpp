// The oj and TIOJ layouts: tests, and a note of what the setter has to enter.
#include <fmt/format.h>

#include "harness/builtin/package/package.hpp"
#include "harness/report/manifest.hpp"

namespace flipcheck {
namespace {

std::string subtask_table(const std::vector<Subtask>& subtasks) {
  if (subtasks.empty()) return "";
  std::string table =
      "\n| Subtask | Score | Tests, counted from 0 | Constraint |\n|---|---|---|---|\n";
  for (int number = 1; const Subtask& subtask : subtasks) {
    table += fmt::format("| {} | {} | {}-{} | {} |\n", number++, subtask.points, subtask.first_test,
                         subtask.last_test, subtask.constraint);
  }
  return table;
}

/// Neither layout has a file for the limits, so `stress` reads them from this.
Folder with_manifest(const Limits& limits) {
  Folder folder;
  folder.files[Manifest::kFileName] = Manifest{.limits = limits, .compares_exactly = true}.text();
  return folder;
}

constexpr std::string_view kOjNotes = R"(# {0}

Limits: {1} s, {2} MiB of memory, {3} MiB of output. Compare answers exactly.

    oj test -c ./a.out --tle {1} --mle {2} --compare-mode exact-match
{4})";

constexpr std::string_view kTiojNotes = R"(# {}

Upload the files in order: 01.in and 01.out are test 0. Give every test these limits:

| Field | Value |
|---|---|
| Time Limit | {} ms |
| Memory Limit (RSS) | {} KiB |
| Output Limit | {} KiB |

In the problem's form, set "Arguments of default scoring program" to `strict`, or blanks at the end
of a line or of the output will pass. Enter each row below under "Testdata Sets".
{})";

}  // namespace

Folder oj_layout(const Problem& problem, const std::vector<Test>& tests) {
  const Limits& limits = problem.limits;
  Folder folder = with_manifest(limits);
  folder.files["README.md"] =
      fmt::format(kOjNotes, problem.title, limits.seconds, limits.memory_mib, limits.output_mib,
                  subtask_table(problem.subtasks));
  for (int index = 0; const Test& test : tests) {
    folder.add_test(fmt::format("test/{:02}-{}", index++, test.label), ".out", test);
  }
  return folder;
}

Folder tioj_layout(const Problem& problem, const std::vector<Test>& tests) {
  const Limits& limits = problem.limits;
  const std::vector<Subtask> whole{{"no constraint", 100, 0, static_cast<int>(tests.size()) - 1}};
  Folder folder = with_manifest(limits);
  folder.files["README.md"] = fmt::format(
      kTiojNotes, problem.title, limits.seconds * 1000, limits.memory_mib * 1024,
      limits.output_mib * 1024, subtask_table(problem.subtasks.empty() ? whole : problem.subtasks));
  for (int number = 1; const Test& test : tests) {
    folder.add_test(fmt::format("{:02}", number++), ".out", test);
  }
  return folder;
}

}  // namespace flipcheck
