// The commands that show one part of a problem: list, solve, emit, gen and validate.
#include <fmt/format.h>

#include <ostream>

#include "harness/base/descriptor.hpp"
#include "harness/base/files.hpp"
#include "harness/base/resources.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/input.hpp"
#include "harness/cli/json.hpp"

namespace flipcheck::cli {
namespace {

/// Holds back the last MiB, so that any ordinary input that is refused prints no partial answer.
class HeldOutput : public std::streambuf {
 public:
  HeldOutput() { setp(held_.data(), held_.data() + held_.size()); }

  void release() {
    const auto size = static_cast<std::size_t>(pptr() - pbase());
    if (std::fwrite(pbase(), 1, size, stdout) != size) fail_with_errno("cannot write the answer");
    setp(pbase(), epptr());
  }

 protected:
  int_type overflow(int_type byte) override {
    release();
    return sputc(traits_type::to_char_type(byte));
  }

 private:
  std::vector<char> held_ = std::vector<char>(kMebibyte);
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

void print(const Problem& problem) {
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

}  // namespace

ExitCode list(const Arguments& arguments) {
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
    for (const Problem& problem : problems()) print(problem);
    fmt::print("Kernels that this CPU runs: {} (default: {})\n", joined(kernels), chosen);
  }
  return kAllWell;
}

ExitCode solve(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  const SolveFunction solver =
      arguments.with == "impl" ? default_solver(problem) : problem.reference;
  HeldOutput held;
  std::ostream out(&held);
  out.exceptions(std::ios::badbit);
  read_leniently(arguments.file, [&](std::istream& in) { solver(in, out); });
  held.release();
  return kAllWell;
}

ExitCode emit(const Arguments& arguments) {
  const std::string source = resource(fmt::format(
      "judge/{}{}.cpp", find_problem(arguments.problem).id, arguments.simd ? "-simd" : ""));
  if (arguments.destination.empty() || arguments.destination == "-") {
    fmt::print("{}", source);
  } else {
    write_file(arguments.destination, source);
  }
  return kAllWell;
}

ExitCode gen(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  if (arguments.games.value_or(1) != 1 && !problem.many_games) {
    throw Error(fmt::format("an input for {} holds one game", problem.id));
  }
  const std::uint64_t seed = arguments.seed.value_or(fresh_seed());
  Choices choices(seed);
  Recipe recipe = any_recipe(choices, arguments.subtask);
  if (!arguments.shape.empty()) recipe.shape = &find_shape(problem, arguments.shape);
  recipe.games = arguments.games.value_or(recipe.games);
  if (!arguments.seed) fmt::print(stderr, "seed {}\n", seed);
  fmt::print("{}", generate(problem, choices, recipe));
  return kAllWell;
}

ExitCode validate(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  ExitCode code = kAllWell;
  Json files = Json::array();
  for (const std::string& path : arguments.files_or_standard_input()) {
    const std::string name = display_name(path);
    try {
      InputFile file(path, Decoding::bytes);
      problem.validate(file, arguments.subtask);
      files.push_back({{"file", name}, {"valid", true}});
      if (!arguments.json) fmt::print("{}: valid\n", printable(name));
    } catch (const Violation& violation) {
      code = std::max(code, kWrong);
      files.push_back({{"file", name},
                       {"valid", false},
                       {"line", violation.line},
                       {"error", violation.what()}});
      if (!arguments.json) {
        fmt::print("{}:{}: {}\n", printable(name), violation.line, violation.what());
      }
    } catch (const Error& error) {
      code = kCannotDo;
      files.push_back(
          {{"file", name}, {"valid", false}, {"line", nullptr}, {"error", error.what()}});
      fmt::print(stderr, "flipcheck: {}\n", printable(error.what()));
    }
  }
  if (arguments.json) {
    print_json({{"problem", problem.id}, {"valid", code == kAllWell}, {"files", files}});
  }
  return code;
}

}  // namespace flipcheck::cli
