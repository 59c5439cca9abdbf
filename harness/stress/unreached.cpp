// What was not tried: the lines of an accepted C or C++ solution that no case ran.
#include <map>
#include <set>

#include "harness/base/json.hpp"
#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/stress/diagnosis.hpp"
#include "harness/stress/program_judge.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

/// Each run adds its counts to a file in `folder`. Returns how many did.
std::uint64_t run_counting(const Cases& cases, const Plan& plan, const ProgramJudge& counting,
                           const fs::path& folder) {
  const auto into_folder = [&](Launch& launch) {
    launch.environment =
        launch.environment + Words{"GCOV_PREFIX=" + folder.string(), "GCOV_PREFIX_STRIP=99"};
  };
  const Judge judge = [&](const Case& test, const Request& request) {
    const Run ended =
        counting.execute(test, {.start = Start::forked, .job = request.job, .adjust = into_folder})
            .run;
    return Trial{.fate = ended.succeeded() ? Fate::compared : Fate::unfinished};
  };
  Evidence evidence;
  search(cases, judge, plan, evidence);
  return evidence.compared();
}

/// gcov's account of `source`, or null.
Json counts_for(const fs::path& source, const Program& program, const fs::path& folder) {
  const Words compiler = c_compiler_for(source);
  const Run named = run({compiler + Words{"-print-prog-name=gcov"}});
  const std::optional<fs::path> gcov = find_program(std::string(trimmed(named.output)));
  for (const fs::path& notes : fs::directory_iterator(program.folder->path())) {
    if (!gcov || notes.extension() != ".gcno") continue;
    fs::copy(notes, folder);
    const Run counted =
        run({.words = {*gcov, "--json-format", "--stdout", folder / notes.filename()},
             .folder = folder});
    const Json report = Json::parse(counted.output, nullptr, /*allow_exceptions=*/false);
    if (!counted.succeeded() || !report.is_object()) continue;
    for (const Json& file : report.at("files")) {
      std::error_code absent;
      if (fs::equivalent(file.at("file").get<std::string>(), source, absent)) return file;
    }
  }
  return nullptr;
}

/// A function that was never called is left out: contestants paste large templates.
std::vector<SourceLine> unreached_in(const Json& counts, const std::string& source) {
  std::set<std::string> called;
  for (const Json& function : counts.at("functions")) {
    if (function.at("execution_count") != 0) called.insert(function.at("name").get<std::string>());
  }
  std::map<int, bool> reached;  // By any instance of a template.
  for (const Json& line : counts.at("lines")) {
    if (called.contains(line.value("function_name", ""))) {
      reached[line.at("line_number")] |= line.at("count") != 0;
    }
  }
  const auto lines = lines_of(source);
  std::vector<SourceLine> unreached;
  for (const auto& [number, ran] : reached) {
    const std::string_view text = number <= std::ssize(lines) ? trimmed(lines[number - 1]) : "";
    // A lone brace holds only the clean-up after an exception.
    if (!ran && text.find_first_not_of("{}; ") != std::string_view::npos) {
      unreached.push_back({number, std::string(text)});
    }
  }
  return unreached;
}

}  // namespace

void add_unreached_lines(const Task& task, const StressOptions& options, Solution& solution,
                         StressReport& report) try {
  const Evidence& evidence = report.evidence;
  const std::uint64_t made = evidence.drawn + evidence.enumerated;
  const auto program = made > 0 ? solution.variant(Variant::counting_lines) : std::nullopt;
  if (!program) return;
  const ProgramJudge counting(task.oracle, *program);
  const fs::path& source = options.source.path;
  const auto count = [&](const Cases& cases, std::uint64_t most) {
    const double seconds = kBudgets.line_counts.seconds;
    const Plan plan{.seed = options.seed,
                    .first = options.last_failure,
                    .stored = {.seconds = seconds},
                    .generated = {std::min(most, options.cases.value_or(most)), seconds},
                    .jobs = options.jobs};
    const ScratchFolder folder;
    const std::uint64_t ran = run_counting(cases, plan, counting, folder.path());
    const Json counts = ran > 0 ? counts_for(source, *program, folder.path()) : Json();
    if (!counts.is_null()) report.unreached = {ran, unreached_in(counts, read_text(source))};
  };
  // A few small cases run every line of most solutions, and then there is no need for the rest.
  constexpr std::uint64_t kFew = 40;
  count({.generate = task.cases.generate}, kFew);
  if (report.unreached && !report.unreached->lines.empty()) {
    count(task.cases, kBudgets.line_counts.runs);
  }
} catch (const Error&) {
  return;
}

}  // namespace flipcheck
