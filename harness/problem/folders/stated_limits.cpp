// The limits in the README of an oj or a TIOJ folder that flipcheck wrote.
#include <fmt/format.h>

#include <cstdio>

#include "harness/base/text.hpp"
#include "harness/problem/folders/layouts.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

std::optional<Limits> limits_stated_in(const std::string& text) {
  const auto from = [&](const char* start) {
    return text.c_str() + std::min(text.find(start), text.size());
  };
  Limits limits;
  auto& [seconds, memory, output, patience] = limits;
  if (std::sscanf(from("Limits:"), "Limits: %9lf s, %7d MiB of memory, %4d MiB of output", &seconds,
                  &memory, &output) == 3) {
    return limits;
  }
  if (std::sscanf(
          from("| Time Limit |"),
          "| Time Limit | %9lf ms | | Memory Limit (RSS) | %9d KiB | | Output Limit | %7d KiB",
          &seconds, &memory, &output) == 3) {
    return Limits{seconds / 1000, memory / 1024, output / 1024};
  }
  return std::nullopt;
}

}  // namespace

void read_stated_limits(const fs::path& readme, ProblemFiles& files) {
  if (!fs::is_regular_file(readme)) return;
  const std::string text = read_text(readme);
  const std::optional<Limits> limits = limits_stated_in(text);
  if (!limits || !(limits->seconds > 0 && limits->memory_mib > 0 && limits->output_mib > 0)) return;
  files.limits = *limits;
  const bool exact = contains_any(text, {"exact-match", "`strict`"});
  if (exact) files.comparison = Comparison::exact();
  files.notes.push_back(fmt::format("Took the limits{} from {}.",
                                    exact ? " and exact comparing" : "", readme.string()));
}

}  // namespace flipcheck
