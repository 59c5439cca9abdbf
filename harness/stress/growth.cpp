// How a slow program's time grows with the size of its input.
#include <fmt/format.h>

#include <cmath>

#include "harness/stress/diagnosis.hpp"

namespace flipcheck {

std::optional<std::string> growth_suggested_by(const std::vector<Growth>& growth) {
  // Below this, starting the process is much of the time.
  constexpr double kMeasurable = 0.008;
  std::vector<Growth> points;
  for (const Growth& point : growth) {
    if (!point.stopped && point.seconds >= kMeasurable && point.size > 0) points.push_back(point);
  }
  if (points.size() < 2) return std::nullopt;
  const Growth& last = points.back();
  const Growth& first = points[points.size() - std::min<std::size_t>(points.size(), 3)];
  if (last.size <= first.size) return std::nullopt;
  const double power = std::log(last.seconds / first.seconds) / std::log(last.size / first.size);
  for (const auto& [below, name] : {std::pair{0.5, "nearly constant"},
                                    {1.3, "linear, or n log n"},
                                    {1.7, "between linear and quadratic"},
                                    {2.5, "quadratic"},
                                    {3.5, "cubic"}}) {
    if (power < below) return fmt::format("{}, about size^{:.1f}", name, power);
  }
  return "faster than cubic, perhaps exponential";
}

void add_growth(const Task& task, const ProgramJudge& judge, const Failure& timeout,
                Explanation& explanation) {
  for (const auto& [test, size] : task.scaled(timeout.test)) {
    const Run run = judge.run_on(test);
    if (!run.succeeded() && !run.timed_out()) continue;
    const double seconds = run.timed_out() ? task.oracle.limits.seconds : run.cpu_seconds;
    explanation.growth.push_back({test.name, size, seconds, run.timed_out()});
    if (run.timed_out()) break;
  }
  if (explanation.growth.size() < 2) return explanation.growth.clear();
  if (const auto suggested = growth_suggested_by(explanation.growth)) {
    explanation.notes.push_back("The growth that this suggests is " + *suggested + ".");
  }
}

}  // namespace flipcheck
