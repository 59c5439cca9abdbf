#include "harness/cli/command.hpp"

#include <fmt/ranges.h>

#include "harness/builtin/problem.hpp"
#include "harness/engine/search.hpp"

namespace flipcheck::cli {

Option problem_option(std::string& id) {
  return text("PROBLEM", id, fmt::format("One of {}", fmt::join(problem_ids(), ", ")));
}

Option seed_option(std::optional<std::uint64_t>& seed, const std::string& name, std::string help) {
  return number<std::uint64_t>(name, seed, 0, std::numeric_limits<std::uint64_t>::max(),
                               std::move(help));
}

Option jobs_option(int& jobs) {
  return number("--jobs", jobs, 1, kMostJobs,
                "Work in parallel (default: all cores, as memory allows)");
}

Option json_option(bool& json) { return flag("--json", json, "Report as JSON"); }

Option subtask_option(int& subtask, std::string help) {
  return number("--subtask", subtask, 1, 99, std::move(help));
}

std::vector<Option> with_search_options(std::vector<Option> options, SearchOptions& search) {
  options.insert(
      options.end(),
      {seed_option(search.seed),
       number<std::uint64_t>("--cases", search.cases, 1, 1'000'000'000'000,
                             "Generated cases, after the stored ones"),
       number("--seconds", search.seconds, 0.001, 1e9, "Time to spend on cases")
           .excludes("--cases"),
       jobs_option(search.jobs),
       text("--out", search.out, "Where a failure is saved (default: flipcheck-out)", "DIR"),
       json_option(search.json)});
  return options;
}

}  // namespace flipcheck::cli
