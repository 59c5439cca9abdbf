#include "harness/builtin/stress.hpp"

#include "harness/base/interrupt.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/input_files.hpp"
#include "harness/builtin/task.hpp"

namespace flipcheck {

StressReport stress_builtin(const Problem& problem, const GivenLimits& limits,
                            const std::string& input, const OutputFolder& saved,
                            StressOptions options) {
  require_subtask(problem, options.subtask);
  Task task = task_of(problem);
  task.oracle.limits = limits.over(task.oracle.limits);
  std::string as_saved;
  if (!input.empty()) {
    as_saved = read_judge_input(problem, input);
    options.only_case = repaired_case(problem, input, as_saved, options.subtask);
    if (fs::is_regular_file(input)) as_saved = read_file(input);
  }
  options.jobs = jobs_within(task.oracle.limits, options.jobs);
  options.last_failure =
      saved.last_failure([&](const std::string& failing, const std::string& /*origin*/) {
        return task.shrinking.is_valid(failing);
      });
  options.respellings = respellings_of(problem, options.only_case, as_saved);
  defer_interrupts();
  Solution solution(options.source, options.command);
  return stress(task, options, solution);
}

}  // namespace flipcheck
