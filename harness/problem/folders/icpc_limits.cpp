#include "harness/problem/folders/icpc_limits.hpp"

#include <ini.h>

#include <algorithm>
#include <cmath>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

constexpr double kMostSeconds = 3600;
constexpr const char* kExpected = "expected a time limit, in seconds above 0 and at most 3600";

std::optional<double> seconds_in(std::string_view text) {
  const std::optional<long double> seconds = number_in(text);
  if (!seconds || *seconds <= 0 || *seconds > kMostSeconds) return std::nullopt;
  return static_cast<double>(*seconds);
}

std::optional<double> read_timelimit_file(const fs::path& path) {
  const std::string text = fs::exists(path) ? read_text(path) : "";
  if (trimmed(text).empty()) return std::nullopt;
  if (const auto seconds = seconds_in(trimmed(lines_of(trimmed(text)).front()))) return seconds;
  throw FileError(path, 1, kExpected);
}

std::optional<double> read_domjudge_ini(const fs::path& path) {
  if (!fs::exists(path)) return std::nullopt;
  const ini_handler keep = [](void* result, const char* /*section*/, const char* name,
                              const char* value) {
    if (std::string_view(name) != "timelimit") return 1;
    // DOMjudge reads the file as PHP does, where a value may be in quotes.
    auto& limit = *static_cast<std::optional<std::string>*>(result);
    limit = replaced(replaced(value, "'", ""), "\"", "");
    return seconds_in(*limit) ? 1 : 0;
  };
  // inih would take an indented line for more of the value above it.
  const std::string text = read_text(path);
  std::string lines;
  for (const std::string_view line : lines_of(text)) lines.append(trimmed(line)) += '\n';
  std::optional<std::string> limit;
  const int bad_line = ini_parse_string(lines.c_str(), keep, &limit);
  if (!limit) return std::nullopt;
  if (const std::optional<double> seconds = seconds_in(*limit)) return seconds;
  throw FileError(path, bad_line, kExpected);
}

}  // namespace

bool is_legacy(const YamlFile& problem) {
  return !problem.at({"problem_format_version"}).Scalar().starts_with("20");
}

void read_icpc_limits(const fs::path& folder, const YamlFile& problem, ProblemFiles& files) {
  const auto limit = [&](const char* key, double most) {
    return problem.number(problem.at({"limits", key}), most);
  };
  const auto mib = [&](const char* key, double most, double usual) {
    return static_cast<int>(std::ceil(limit(key, most).value_or(usual)));
  };
  files.limits.memory_mib = mib("memory", 1 << 20, 2048);
  files.limits.output_mib = mib("output", 4096, 8);

  // A validator's limits are the least that a judge must give it.
  Limits& helper = files.helper_limits;
  helper.seconds = std::max(helper.seconds, limit("validation_time", kMostSeconds).value_or(60));
  helper.memory_mib = std::max(helper.memory_mib, mib("validation_memory", 1 << 20, 2048));
  helper.output_mib = std::max(helper.output_mib, mib("validation_output", 4096, 8));

  std::optional<double> seconds = limit("time_limit", kMostSeconds);
  if (!seconds) seconds = read_timelimit_file(folder / ".timelimit");
  if (!seconds) seconds = read_domjudge_ini(folder / "domjudge-problem.ini");
  if (seconds) {
    files.limits.seconds = *seconds;
    return;
  }
  const bool legacy = is_legacy(problem);
  const YAML::Node multiplier =
      legacy ? problem.at({"limits", "time_multiplier"})
             : problem.at({"limits", "time_multipliers", "ac_to_time_limit"});
  files.time_multiplier = problem.number(multiplier, 1000).value_or(legacy ? 5 : 2);
}

}  // namespace flipcheck
