// The ICPC package format: its legacy version, version 2025-09, and what DOMjudge imports.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/package/package.hpp"
#include "harness/builtin/package/solutions.hpp"
#include "harness/builtin/package/statement.hpp"

namespace flipcheck {
namespace {

constexpr const char* kExactComparison = "case_sensitive space_change_sensitive";

constexpr std::string_view kAnswerValidator =
    R"(// Exits 42 if standard input is the answer to the file that is its argument, by the solution below.
#include <fstream>
#include <sstream>

{}int main(int argc, char** argv) {{
  std::ifstream input(argc > 1 ? argv[1] : "");
  std::ostringstream right, given;
  given << std::cin.rdbuf();
  const int status = flipcheck::impl::run_judge(flipcheck::impl::solve_{}, input, right, std::cerr);
  return status == 0 && given.str() == right.str() ? 42 : 43;
}}
)";

std::string as_yaml(const YAML::Node& node) { return YAML::Dump(node) + "\n"; }

/// In a node, a text such as "2" or "No" would stay bare, and be read as a number or as false.
std::string quoted_entry(const char* key, const std::string& text) {
  YAML::Emitter entry;
  entry << YAML::BeginMap << key << YAML::DoubleQuoted << text << YAML::EndMap;
  return std::string(entry.c_str()) + "\n";
}

/// Made from the problem's id, so that each package of it has the same. That is version 8.
std::string uuid_of(const Problem& problem) {
  const std::string hex = fmt::format("{:016x}{:016x}", hash_of("flipcheck " + problem.id),
                                      hash_of(problem.id + " flipcheck"));
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

YAML::Node metadata_of(const Problem& problem) {
  YAML::Node metadata;
  metadata["uuid"] = uuid_of(problem);
  metadata["source"] = "flipcheck";
  metadata["license"] = "permission";  // The format's list has no MIT License.
  metadata["rights_owner"] = "The flipcheck authors";
  metadata["limits"]["memory"] = problem.limits.memory_mib;
  metadata["limits"]["output"] = problem.limits.output_mib;
  return metadata;
}

/// Empty for a fault that no judge's verdict shows, or that the format has no folder for.
std::string submission_folder(const WrongSolution& solution, Scoring scoring) {
  if (solution.verdict == "UB" || solution.verdict == "OLE" || solution.verdict == "CE") return "";
  if (scoring == Scoring::by_subtask && solution.score > 0) return "partially_accepted";
  if (solution.verdict == "TLE") return "time_limit_exceeded";
  return solution.verdict == "WA" || solution.verdict == "PE" ? "wrong_answer" : "run_time_error";
}

void add_programs(const Problem& problem, Scoring scoring, Folder& folder) {
  folder.files["input_validators/validate.cpp"] = resource("validators/" + problem.id + ".cpp");
  folder.files["submissions/accepted/bitboard.cpp"] = resource("judge/" + problem.id + ".cpp");
  folder.files["submissions/accepted/plain.cpp"] = corpus_text(problem.id, "solution", ".cpp");
  for (const WrongSolution& solution : wrong_solutions(problem.id)) {
    const std::string verdict = submission_folder(solution, scoring);
    if (verdict.empty()) continue;
    folder.files[fmt::format("submissions/{}/{}.cpp", verdict, solution.name)] = solution.source;
  }
}

std::string stem_in(const std::string& group, const std::vector<Test>& tests, std::size_t index) {
  return fmt::format("{}/{:02}-{}", group, index, tests[index].label);
}

void add_ungrouped_tests(const std::vector<Test>& tests, Folder& folder) {
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const char* const group = tests[index].sample ? "data/sample" : "data/secret";
    folder.add_test(stem_in(group, tests, index), ".ans", tests[index]);
  }
}

YAML::Node group_settings(const char* on_reject, const char* grader_flags, int most) {
  YAML::Node settings;
  settings["on_reject"] = on_reject;
  settings["grader_flags"] = grader_flags;
  settings["range"] = fmt::format("0 {}", most);
  return settings;
}

/// The first subtask is the samples. A test is a file in its first subtask, and a link in the rest.
void add_scored_groups(const Problem& problem, const std::vector<Test>& tests, Folder& folder) {
  std::map<int, std::string> stems;
  int total = 0;
  for (int number = 1; const Subtask& subtask : problem.subtasks) {
    const bool samples = number == 1;
    const std::string group =
        samples ? "data/sample" : fmt::format("data/secret/subtask{}", number);
    YAML::Node settings = samples ? group_settings("continue", "first_error", 0)
                                  : group_settings("break", "min", subtask.points);
    settings["accept_score"] = subtask.points;
    folder.files[group + "/testdata.yaml"] =
        as_yaml(settings) +
        (samples ? "" : quoted_entry("input_validator_flags", std::to_string(number)));
    for (int index = subtask.first_test; index <= subtask.last_test; ++index) {
      const std::string stem = stem_in(group, tests, index);
      const auto [first, is_new] = stems.emplace(index, stem);
      if (is_new) {
        folder.add_test(stem, ".ans", tests[index]);
      } else {
        for (const char* ending : {".in", ".ans"}) {
          folder.links[stem + ending] = first->second + ending;
        }
      }
    }
    total += subtask.points;
    ++number;
  }
  folder.files["data/testdata.yaml"] = as_yaml(group_settings("continue", "ignore_sample", total));
  folder.files["data/secret/testdata.yaml"] =
      as_yaml(group_settings("continue", "first_error accept_if_any_accepted", total));
}

Folder legacy_layout(const Problem& problem, const std::vector<Test>& tests, Scoring scoring) {
  Folder folder;
  YAML::Node metadata = metadata_of(problem);
  metadata["validator_flags"] = kExactComparison;
  if (scoring == Scoring::by_subtask) {
    metadata["type"] = "scoring";
    metadata["grading"]["show_test_data_groups"] = true;
    add_scored_groups(problem, tests, folder);
  } else {
    add_ungrouped_tests(tests, folder);
  }
  folder.files["problem.yaml"] = quoted_entry("name", problem.title) + as_yaml(metadata);
  // This version's problem.yaml has no key for the time limit.
  folder.files[".timelimit"] = fmt::format("{}\n", problem.limits.seconds);
  folder.files["problem_statement/problem.en.tex"] = tex_statement(problem, scoring);
  add_programs(problem, scoring, folder);
  return folder;
}

}  // namespace

Folder icpc_layout(const Problem& problem, const std::vector<Test>& tests) {
  return legacy_layout(problem, tests,
                       problem.subtasks.empty() ? Scoring::pass_fail : Scoring::by_subtask);
}

/// Pass or fail, as BAPCtools refuses a problem of the type "scoring".
Folder icpc_2025_layout(const Problem& problem, const std::vector<Test>& tests) {
  Folder folder;
  YAML::Node metadata = metadata_of(problem);
  metadata["problem_format_version"] = "2025-09";
  metadata["limits"]["time_limit"] = problem.limits.seconds;
  folder.files["problem.yaml"] = quoted_entry("name", problem.title) + as_yaml(metadata);
  folder.files["statement/problem.en.tex"] = tex_statement(problem, Scoring::pass_fail);

  YAML::Node group;
  for (const std::string_view flag : words_of(kExactComparison)) {
    group["output_validator_args"].push_back(std::string(flag));
  }
  folder.files["data/sample/test_group.yaml"] = as_yaml(group);
  folder.files["data/secret/test_group.yaml"] = as_yaml(group);
  add_ungrouped_tests(tests, folder);

  add_programs(problem, Scoring::pass_fail, folder);
  const std::string solution = resource("judge/" + problem.id + ".cpp");
  folder.files["answer_validators/validate.cpp"] =
      fmt::format(kAnswerValidator, solution.substr(0, solution.rfind("int main()")), problem.id);
  return folder;
}

/// Pass or fail, which every version of DOMjudge can judge.
Folder domjudge_layout(const Problem& problem, const std::vector<Test>& tests) {
  Folder folder = legacy_layout(problem, tests, Scoring::pass_fail);
  folder.files["problem.html"] = html_statement(problem, tests);
  folder.files["domjudge-problem.ini"] = fmt::format("timelimit={}\n", problem.limits.seconds);
  return folder;
}

}  // namespace flipcheck
