// The folders of releases that wrote no manifest. Their prose says the same things, and no longer
// changes.
#include <algorithm>
#include <cstdio>

#include "harness/base/text.hpp"
#include "harness/report/manifest.hpp"
#include "harness/report/saved_failure.hpp"

namespace flipcheck {
namespace {

/// Returns nothing for a file that is too large to be one of ours, or is not there.
std::string bytes_if_any(const fs::path& path) {
  std::error_code absent;
  const bool fits = fs::is_regular_file(path, absent) && fs::file_size(path) <= 64 * kMebibyte;
  return fits ? read_file(path) : "";
}

/// An oj or a TIOJ package stated its limits in its README, in a sentence or in a table.
void migrate_package(const fs::path& folder, Manifest& manifest) {
  const std::string readme = bytes_if_any(folder / "README.md");
  const auto from = [&](const char* start) {
    return readme.c_str() + std::min(readme.find(start), readme.size());
  };
  double time = 0;
  int memory = 0;
  int output = 0;
  Limits limits{0, 0, 0};
  if (std::sscanf(from("Limits:"), "Limits: %9lf s, %7d MiB of memory, %4d MiB of output", &time,
                  &memory, &output) == 3) {
    limits = {time, memory, output};
  } else if (std::sscanf(from("| Time Limit |"),
                         "| Time Limit | %9lf ms | | Memory Limit (RSS) | %9d KiB | "
                         "| Output Limit | %7d KiB",
                         &time, &memory, &output) == 3) {
    limits = {time / 1000, memory / 1024, output / 1024};
  }
  if (!(limits.seconds > 0 && limits.memory_mib > 0 && limits.output_mib > 0)) return;
  manifest.limits = limits;
  manifest.compares_exactly = contains_any(readme, {"Compare answers exactly", "`strict`"});
}

/// A page was known by a heading, and a guess by the page's rerun command. Each line of
/// .failure-origin is a failing input's hash, a space and its origin.
void migrate_failures(const fs::path& folder, Manifest& manifest) {
  const std::string origins = bytes_if_any(folder / ".failure-origin");
  const auto add_case = [&](const std::string& stem) {
    for (const std::string& name : {stem + ".in", stem + ".ans", stem + ".out"}) {
      if (fs::is_regular_file(folder / name)) manifest.add(name, bytes_if_any(folder / name));
    }
    const auto input = manifest.files.find(stem + ".in");
    if (input == manifest.files.end()) return;
    for (const std::string_view line : lines_of(origins)) {
      if (!line.starts_with(input->second.hash + ' ')) continue;
      input->second.origin = trimmed(line.substr(line.find(' ')));
    }
  };
  for (int number = 1; number <= kHighestNumber; ++number) {
    const std::string name = numbered("report", number) + ".html";
    const std::string page = bytes_if_any(folder / name);
    if (!contains(page, "<h2>Run it again</h2>")) continue;
    manifest.add(name, page);
    if (contains(page, "smaller.in")) add_case("smaller");
  }
  if (manifest.files.empty() && origins.empty()) return;
  for (int number = 1; number <= kHighestNumber; ++number) add_case(numbered("failure", number));
}

}  // namespace

Manifest Manifest::migrated(const fs::path& folder) {
  Manifest manifest;
  migrate_package(folder, manifest);
  migrate_failures(folder, manifest);
  return manifest;
}

}  // namespace flipcheck
