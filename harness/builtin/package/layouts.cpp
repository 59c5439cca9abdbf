// The ICPC (Kattis legacy), oj and TIOJ layouts.
#include <fmt/format.h>

#include "harness/base/resources.hpp"
#include "harness/builtin/package/package.hpp"
#include "harness/builtin/package/solutions.hpp"

namespace flipcheck {
namespace {

void add_test(Folder& files, const std::string& stem, const char* answer_ending, const Test& test) {
  files[stem + ".in"] = test.input;
  files[stem + answer_ending] = test.answer;
}

std::string limits_sentence(const Problem& problem) {
  return fmt::format("Limits: {} s, {} MiB of memory, {} MiB of output. Compare answers exactly.\n",
                     problem.limits.seconds, problem.limits.memory_mib, problem.limits.output_mib);
}

std::string subtask_table(const Problem& problem) {
  if (problem.subtasks.empty()) return "";
  std::string table =
      "\n| Subtask | Score | Tests, counted from 0 | Constraint |\n|---|---|---|---|\n";
  for (int number = 1; const Subtask& subtask : problem.subtasks) {
    table += fmt::format("| {} | {} | {}-{} | {} |\n", number++, subtask.points, subtask.first_test,
                         subtask.last_test, subtask.constraint);
  }
  return table;
}

Folder oj_layout(const Problem& problem, const std::vector<Test>& tests) {
  Folder files{
      {"README.md",
       fmt::format(
           "# {}\n\n{}\n    oj test -c ./a.out --tle {} --mle {} --compare-mode exact-match\n{}",
           problem.title, limits_sentence(problem), problem.limits.seconds,
           problem.limits.memory_mib, subtask_table(problem))}};
  for (int index = 0; const Test& test : tests) {
    add_test(files, fmt::format("test/{:02}-{}", index++, test.label), ".out", test);
  }
  return files;
}

Folder tioj_layout(const Problem& problem, const std::vector<Test>& tests) {
  const std::string groups =
      problem.subtasks.empty()
          ? fmt::format("\nOne subtask: score 100, tests 0-{}.\n", tests.size() - 1)
          : subtask_table(problem);
  Folder files{
      {"README.md", fmt::format("# {}\n\n{}Upload the files in order: 01.in is test 0.\n{}",
                                problem.title, limits_sentence(problem), groups)}};
  for (int number = 1; const Test& test : tests) {
    add_test(files, fmt::format("{:02}", number++), ".out", test);
  }
  return files;
}

/// The first subtask is the samples, which is data/sample. A test is in each of its subtasks.
void add_scored_groups(const Problem& problem, const std::vector<Test>& tests, Folder& files) {
  int total = 0;
  for (int number = 2; number <= std::ssize(problem.subtasks); ++number) {
    const Subtask& subtask = problem.subtasks[number - 1];
    const std::string group = fmt::format("data/secret/subtask{}", number);
    files[group + "/testdata.yaml"] = fmt::format(
        "on_reject: break\ngrader_flags: min\naccept_score: {0}\nrange: 0 {0}\n"
        "input_validator_flags: \"{1}\"\n",
        subtask.points, number);
    for (int index = subtask.first_test; index <= subtask.last_test; ++index) {
      add_test(files, fmt::format("{}/{:02}-{}", group, index, tests[index].label), ".ans",
               tests[index]);
    }
    total += subtask.points;
  }
  const auto summing = [](const std::string& flags, int most) {
    return fmt::format("on_reject: continue\ngrader_flags: {}\nrange: 0 {}\n", flags, most);
  };
  files["data/testdata.yaml"] = summing("ignore_sample", total);
  files["data/secret/testdata.yaml"] = summing("first_error accept_if_any_accepted", total);
  files["data/sample/testdata.yaml"] = summing("first_error", 0) + "accept_score: 0\n";
}

/// Empty for a fault that no judge's verdict shows, or that the format has no folder for.
std::string submission_folder(const WrongSolution& solution) {
  if (solution.verdict == "UB" || solution.verdict == "OLE" || solution.verdict == "CE") return "";
  if (solution.score > 0) return "partially_accepted";
  if (solution.verdict == "TLE") return "time_limit_exceeded";
  return solution.verdict == "WA" || solution.verdict == "PE" ? "wrong_answer" : "run_time_error";
}

Folder icpc_layout(const Problem& problem, const std::vector<Test>& tests) {
  const bool scored = !problem.subtasks.empty();
  Folder files{
      {"problem.yaml",
       fmt::format("name: \"{}\"\n{}source: flipcheck\nlimits:\n  memory: {}\n  output: {}\n"
                   "validator_flags: case_sensitive space_change_sensitive\n",
                   problem.title, scored ? "type: scoring\n" : "", problem.limits.memory_mib,
                   problem.limits.output_mib)},
      // problem.yaml has no key for the time limit.
      {".timelimit", fmt::format("{}\n", problem.limits.seconds)},
      {"problem_statement/problem.en.tex",
       fmt::format(
           "\\problemname{{{}}}\n\n{}\n\\section*{{Limits}}\n{} s and {} MiB for each test.\n",
           problem.title, corpus_text(problem.id, "statement", ".tex"), problem.limits.seconds,
           problem.limits.memory_mib)},
      {"input_validators/validate.cpp", resource("validators/" + problem.id + ".cpp")},
      {"submissions/accepted/bitboard.cpp", resource("judge/" + problem.id + ".cpp")},
      {"submissions/accepted/plain.cpp", corpus_text(problem.id, "solution", ".cpp")}};
  for (const WrongSolution& solution : wrong_solutions(problem.id)) {
    const std::string folder = submission_folder(solution);
    if (!folder.empty()) {
      files[fmt::format("submissions/{}/{}.cpp", folder, solution.name)] = solution.source;
    }
  }
  for (int index = 0; const Test& test : tests) {
    const std::string name = fmt::format("{:02}-{}", index++, test.label);
    if (test.sample || !scored) {
      add_test(files, (test.sample ? "data/sample/" : "data/secret/") + name, ".ans", test);
    }
  }
  if (scored) add_scored_groups(problem, tests, files);
  return files;
}

}  // namespace

Folder lay_out(const Problem& problem, const std::vector<Test>& tests, const std::string& format) {
  if (format == "icpc") return icpc_layout(problem, tests);
  return format == "oj" ? oj_layout(problem, tests) : tioj_layout(problem, tests);
}

}  // namespace flipcheck
