#include "harness/toolchain/build_cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

fs::path cache_folder() {
  const char* const chosen = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  fs::path folder;
  if (home != nullptr && *home == '/') folder = fs::path(home) / ".cache/flipcheck";
  if (chosen != nullptr && *chosen == '/') folder = fs::path(chosen) / "flipcheck";
  std::error_code failed;
  fs::create_directories(folder, failed);
  if (!failed && access(folder.c_str(), W_OK) == 0) return folder;
  static const ScratchFolder for_this_run;
  return for_this_run.path();
}

/// Entries of the last hour stay, as another run may be using them.
void drop_old_entries(const fs::path& cache) {
  constexpr std::size_t kKept = 32;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(cache)) {
    entries.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::sort(entries.rbegin(), entries.rend());
  const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (std::size_t index = kKept; index < entries.size(); ++index) {
    if (entries[index].first < an_hour_ago) fs::remove_all(entries[index].second, ignored);
  }
}

std::ptrdiff_t errors_in(const std::string& message) {
  const auto lines = lines_of(message);
  return std::count_if(lines.begin(), lines.end(),
                       [](std::string_view line) { return contains(lower_case(line), "error"); });
}

}  // namespace

fs::path cached_build(const std::string& key, const std::function<void(const fs::path&)>& build) {
  const fs::path cache = cache_folder();
  fs::path entry = cache / fmt::format("{:016x}", hash_of(key));
  std::error_code ignored;
  if (!fs::exists(entry)) {
    const ScratchFolder draft(cache);
    build(draft.path());
    fs::rename(draft.path(), entry, ignored);  // Fails if another run was first, which will do.
    drop_old_entries(cache);
  }
  fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
  return entry;
}

std::string identity_of(const fs::path& compiler) {
  return fmt::format("{} {}", fs::canonical(compiler).string(),
                     fs::last_write_time(compiler).time_since_epoch().count());
}

void compile(const std::vector<std::vector<std::string>>& alternatives, const fs::path& folder) {
  std::optional<std::string> clearest;
  for (const std::vector<std::string>& words : alternatives) {
    const Run compiler = run({.words = words, .folder = folder, .resident = 4096 * kMebibyte});
    if (compiler.succeeded()) return;
    if (!compiler.crashed()) throw CompileError("the compiler ran out of time or memory");
    const std::string message = compiler.output + compiler.errors;
    if (!clearest || errors_in(message) < errors_in(*clearest)) clearest = message;
  }
  throw CompileError(clearest.value_or(""));
}

}  // namespace flipcheck
