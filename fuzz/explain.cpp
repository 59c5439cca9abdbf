// explain TARGET FILE FOLDER: shrinks what a fuzzer found, saves it, and prints how to rerun it.
#include <fmt/format.h>

#include "fuzz/targets.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/process/isolation.hpp"

namespace flipcheck::fuzz {
namespace {

Fault isolated_fault(const Target& target, const std::string& bytes) {
  const Isolated run = run_isolated([&] {
    const Watchdog watchdog(10);
    return target.check(bytes).value_or("");
  });
  if (run.death) return "it " + *run.death;
  return run.result.empty() ? Fault() : run.result;
}

int explain(const fs::path& programs, const Target& target, std::string bytes,
            const fs::path& folder) {
  if (!isolated_fault(target, bytes)) {
    fmt::print("{} passes on these bytes.\n", target.name);
    return 0;
  }
  // Isolated too, as working out the judge input can run the code that crashes.
  const Isolated shown = run_isolated([&]() -> std::string {
    std::optional<Finding> finding = target.finding ? target.finding(bytes) : std::nullopt;
    if (!finding) return "";
    finding->program = programs.parent_path() / "flipcheck";
    save(*finding, folder);
    return as_text(*finding);
  });
  if (!shown.result.empty()) {
    fmt::print("{}", shown.result);
    return 1;
  }
  const auto still_fails = [&](const std::string& less) {
    return isolated_fault(target, less).has_value();
  };
  bytes = shrink_bytes(bytes, still_fails, 10);
  const fs::path saved = folder / (target.name + ".bin");
  write_file(saved, bytes);
  fmt::print("{}: {}\nRerun: {} {}\n", target.name,
             printable(isolated_fault(target, bytes).value_or("")),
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
