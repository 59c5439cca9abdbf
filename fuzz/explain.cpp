// explain TARGET FILE FOLDER: shrinks what a fuzzer found, saves it, and prints how to rerun it.
#include <fmt/format.h>

#include "fuzz/targets.hpp"
#include "harness/base/isolation.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck::fuzz {
namespace {

int explain(const fs::path& programs, const Target& target, const std::string& bytes,
            const fs::path& folder) {
  const Judge judge = judging_by([&](const std::string& tried) {
    return isolated_fault("it", [&] { return target.check(tried); });
  });
  const std::optional<Failure> failure = judge({.input = bytes}, {}).failure;
  if (!failure) {
    fmt::print("{} passes on these bytes.\n", target.name);
    return 0;
  }
  // Isolated too, as working out the judge input can run the code that crashes.
  const Run shown = run_isolated([&]() -> std::string {
    const auto difference = target.difference ? target.difference(bytes) : std::nullopt;
    if (!difference) return "";
    const Problem& problem = find_problem(target.problem);
    const fs::path saved = save_difference(problem, *difference, folder);
    return as_text(problem, *difference,
                   command_to_verify(problem, saved, programs.parent_path() / "flipcheck"));
  });
  if (!shown.output.empty()) {
    fmt::print("{}", shown.output);
    return 1;
  }
  const Failure smallest = shrink({.passes = {dropping_bytes()}}, judge, *failure).failure;
  const fs::path saved = folder / (target.name + ".bin");
  write_file(saved, smallest.test.input);
  fmt::print("{}: {}\nRerun: {} {}\n", target.name, printable(smallest.message),
             shell_quoted((programs / target.name).string()), shell_quoted(saved.string()));
  return 1;
}

}  // namespace
}  // namespace flipcheck::fuzz

int main(int argc, char** argv) try {
  using namespace flipcheck;
  if (argc != 4) throw std::invalid_argument("usage: explain TARGET FILE FOLDER");
  return fuzz::explain(fs::path(argv[0]).parent_path(), fuzz::find_target(argv[1]),
                       read_file(argv[2]), argv[3]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
