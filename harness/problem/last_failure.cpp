#include "harness/problem/last_failure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

constexpr const char* kMarker = ".failure-origin";

/// The input is part of it, so the marker says nothing of a file that was since replaced or edited.
std::string origin_of(const ProblemFiles& files, const std::string& input) {
  std::string origin = fmt::format("{:x} {}", hash_of(input), files.generator_arguments);
  const auto judge = files.interactor ? files.interactor : files.checker;
  for (const fs::path& path : {files.generator->path, files.reference.value_or(Source{}).path,
                               judge.value_or(HelperSource{}).source.path}) {
    origin +=
        fmt::format(" {:x}", hash_of(fs::is_regular_file(path) ? read_file(path) : path.string()));
  }
  return origin + "\n";
}

bool is_marked(const ProblemFiles& files, const std::string& input, const fs::path& folder) {
  std::error_code absent;
  return files.generator && fs::is_regular_file(folder / kMarker, absent) &&
         contains(read_file(folder / kMarker), origin_of(files, input));
}

}  // namespace

bool is_known_valid(const ExternalProblem& problem, const std::string& input,
                    const fs::path& folder) {
  if (!is_marked(problem.files(), input, folder)) return problem.vouches_for(input);
  return !problem.task().shrinking.is_valid || problem.task().shrinking.is_valid(input);
}

void mark_failure(const ExternalProblem& problem, const Case& saved, const fs::path& folder) {
  const ProblemFiles& files = problem.files();
  const std::optional<Case>& own = problem.own_case();
  // Nothing says that the user's own input is valid, unless an earlier run saved it.
  if (!files.generator || (own && !is_marked(files, own->input, folder))) return;
  write_file(folder / kMarker,
             origin_of(files, saved.input) + (own ? origin_of(files, own->input) : ""));
}

}  // namespace flipcheck
