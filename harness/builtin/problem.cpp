#include "harness/builtin/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "generated/problem_list.hpp"
#include "generated/reference_headers.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/sut/sut.hpp"

namespace flipcheck {

#define FLIPCHECK_DECLARE(id) Problem describe_##id();
FLIPCHECK_PROBLEMS(FLIPCHECK_DECLARE)

namespace {

SolveFunction impl_solver(const std::string& id, sut::Kernel kernel) {
  return [id, kernel](std::istream& in, std::ostream& out) { sut::solve(id, in, out, kernel); };
}

Problem completed(Problem problem, const std::string& id, SolveFunction reference) {
  problem.id = id;
  problem.reference = std::move(reference);
  auto place = problem.solvers.begin();
  for (const sut::Kernel kernel : sut::runnable_kernels()) {
    place = problem.solvers.insert(place, {sut::kernel_name(kernel), impl_solver(id, kernel)}) + 1;
  }
  return problem;
}

}  // namespace

const std::vector<Problem>& problems() {
#define FLIPCHECK_ENTRY(id) completed(describe_##id(), #id, reference::solve_##id),
  static const std::vector<Problem> list{FLIPCHECK_PROBLEMS(FLIPCHECK_ENTRY)};
  return list;
}

std::vector<std::string> problem_ids() {
#define FLIPCHECK_NAME(id) #id,
  return {FLIPCHECK_PROBLEMS(FLIPCHECK_NAME)};
}

const Problem& find_problem(std::string_view id) {
  for (const Problem& problem : problems()) {
    if (problem.id == id) return problem;
  }
  throw Error(fmt::format("there is no problem \"{}\": expected one of {}", id,
                          fmt::join(problem_ids(), ", ")));
}

void require_subtask(const Problem& problem, int subtask) {
  if (subtask >= 0 && subtask <= std::ssize(problem.subtasks)) return;
  if (problem.subtasks.empty()) throw Error(problem.id + " has no subtasks");
  throw Error(fmt::format("{} has subtasks 1 to {}", problem.id, problem.subtasks.size()));
}

std::optional<Violation> violation_in(const Problem& problem, const std::string& input,
                                      int subtask) {
  std::istringstream in(input);
  try {
    problem.validate(in, subtask);
  } catch (const Violation& violation) {
    return violation;
  }
  return std::nullopt;
}

SolveFunction default_solver(const Problem& problem) {
  return impl_solver(problem.id, sut::default_kernel());
}

std::string answer_of(const SolveFunction& solve, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  solve(in, out);
  return std::move(out).str();
}

std::uint64_t games_in(const Problem& problem, const std::string& input) {
  return problem.many_games ? std::stoull(input.substr(0, input.find('\n'))) : 1;
}

}  // namespace flipcheck
