#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/json.hpp"
#include "harness/base/terminal.hpp"
#include "harness/builtin/problem.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct ListArguments {
  bool json = false;
};

Json as_json(const Problem& problem) {
  Json json{{"id", problem.id},
            {"title", problem.title},
            {"limits",
             {{"seconds", problem.limits.seconds},
              {"memory_mib", problem.limits.memory_mib},
              {"output_mib", problem.limits.output_mib}}},
            {"shapes", Json::array()},
            {"subtasks", Json::array()}};
  for (const Shape& shape : problem.shapes) {
    json["shapes"].push_back({{"name", shape.name}, {"purpose", shape.purpose}});
  }
  for (const Subtask& subtask : problem.subtasks) {
    json["subtasks"].push_back({{"subtask", json["subtasks"].size() + 1},
                                {"constraint", subtask.constraint},
                                {"points", subtask.points}});
  }
  return json;
}

void print_problem(const Problem& problem) {
  fmt::print("{}: {}\n  limits: {} s, {} MiB of memory, {} MiB of output\n  shapes:\n",
             painted(problem.id, Colour::bold), problem.title, problem.limits.seconds,
             problem.limits.memory_mib, problem.limits.output_mib);
  for (const Shape& shape : problem.shapes) fmt::print("    {:15}{}\n", shape.name, shape.purpose);
  if (!problem.subtasks.empty()) fmt::print("  subtasks:\n");
  for (int number = 1; const Subtask& subtask : problem.subtasks) {
    fmt::print("    {}  {:2} points   {}\n", number++, subtask.points, subtask.constraint);
  }
  fmt::print("\n");
}

ExitCode run_list(const ListArguments& arguments) {
  std::vector<std::string> kernels;
  for (const sut::Kernel kernel : sut::runnable_kernels()) {
    kernels.push_back(sut::kernel_name(kernel));
  }
  const std::string chosen = sut::kernel_name(sut::default_kernel());
  if (arguments.json) {
    Json json{{"problems", Json::array()}, {"kernels", kernels}, {"default_kernel", chosen}};
    for (const Problem& problem : problems()) json["problems"].push_back(as_json(problem));
    print_json(json);
  } else {
    for (const Problem& problem : problems()) print_problem(problem);
    fmt::print("Kernels that this CPU runs: {} (default: {})\n", fmt::join(kernels, ", "), chosen);
  }
  return kAllWell;
}

}  // namespace

Command list_command() {
  static ListArguments to;
  return {"list",
          "Show the built-in problems, with their limits, shapes and subtasks",
          "flipcheck list",
          {json_option(to.json)},
          [] { return run_list(to); }};
}

}  // namespace flipcheck::cli
