#include "harness/toolchain/build_cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

using Time = fs::file_time_type;

/// Three lines: how the entry was made, a digest of its inputs, and one of its own files.
constexpr const char* kManifest = ".manifest";

/// Nothing if there is none that we can write in.
std::optional<fs::path> cache_folder() {
  const char* const chosen = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  fs::path folder;
  if (home != nullptr && *home == '/') folder = fs::path(home) / ".cache/flipcheck";
  if (chosen != nullptr && *chosen == '/') folder = fs::path(chosen) / "flipcheck";
  std::error_code failed;
  fs::create_directories(folder, failed);
  if (failed || access(folder.c_str(), W_OK | X_OK) != 0) return std::nullopt;
  return folder;
}

/// Empty if there is no cache.
fs::path entry_for(const BuildRecipe& recipe) {
  const std::optional<fs::path> cache = cache_folder();
  return cache ? *cache / fmt::format("{:016x}", hash_of(recipe.key)) : fs::path();
}

/// A precompiled header is too large to read on every run.
std::string digest_of(const fs::path& file) {
  const auto size = fs::file_size(file);
  const auto mark = size > 16 * kMebibyte ? fs::last_write_time(file).time_since_epoch().count()
                                          : hash_of(read_file(file));
  return fmt::format("{} {} {}\n", size, mark, access(file.c_str(), X_OK));
}

std::uint64_t digest_of_folder(const fs::path& folder) {
  std::string digests;
  for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(folder), {})) {
    if (file.filename() == kManifest || fs::is_directory(file)) continue;
    digests += file.lexically_relative(folder).string() + digest_of(file);
  }
  return hash_of(digests);
}

/// Throws if an input changed after `since`, as it is then unknown which version was compiled.
std::string manifest_of(const BuildRecipe& recipe, const std::string& how, const fs::path& folder,
                        std::optional<Time> since = {}) {
  std::string digests;
  if (recipe.inputs) {
    const auto inputs = recipe.inputs(how);
    if (!inputs) throw Error("the inputs are unknown");
    for (const fs::path& input : *inputs) protect(input);
    for (const fs::path& input : *inputs) {
      if (since && fs::last_write_time(input) > *since) throw Error("an input has changed");
      digests += input.string() + digest_of(input);
    }
  }
  return fmt::format("{}\n{}\n{}\n", how, hash_of(digests), digest_of_folder(folder));
}

void link_files(const fs::path& from, const fs::path& to) {
  std::error_code no_links;
  fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::create_hard_links, no_links);
  if (no_links) fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::skip_existing);
}

// Whatever is wrong with the cache, the worst that may come of it is a build.
bool restore(const BuildRecipe& recipe, const fs::path& entry, const fs::path& folder) try {
  const std::string manifest = read_file(entry / kManifest, Decoding::bytes, kMebibyte);
  link_files(entry, folder);
  fs::remove(folder / kManifest);
  if (manifest != manifest_of(recipe, manifest.substr(0, manifest.find('\n')), folder)) {
    return false;
  }
  fs::last_write_time(entry, Time::clock::now());
  return true;
} catch (const std::runtime_error&) {
  return false;
}

void drop_old_entries(const fs::path& cache) {
  constexpr std::size_t kKept = 200;
  std::vector<std::pair<Time, fs::path>> entries;
  for (const auto& entry : fs::directory_iterator(cache)) {
    // Only what we made is ours to remove: XDG_CACHE_HOME may point anywhere.
    const std::string name = entry.path().filename();
    if (name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string::npos) {
      entries.emplace_back(entry.last_write_time(), entry.path());
    }
    const bool left_by_a_killed_run =
        Time::clock::now() - entry.last_write_time() > std::chrono::weeks(1);
    if (name.starts_with(".flipcheck-") && left_by_a_killed_run) fs::remove_all(entry);
  }
  std::sort(entries.rbegin(), entries.rend());
  for (std::size_t index = kKept; index < entries.size(); ++index) {
    fs::remove_all(entries[index].second);
  }
}

void store(const BuildRecipe& recipe, const std::string& how, const fs::path& folder, Time started,
           const fs::path& entry) try {
  const std::string manifest = manifest_of(recipe, how, folder, started);
  if (entry.empty()) return;
  const ScratchFolder draft(entry.parent_path());
  link_files(folder, draft.path());
  write_file(draft.path() / kManifest, manifest);
  fs::remove_all(entry);
  fs::rename(draft.path(), entry);
  drop_old_entries(entry.parent_path());
} catch (const std::runtime_error&) {
  return;
}

}  // namespace

std::shared_ptr<const ScratchFolder> new_build_folder() {
  // Beside the entries, so that their files can be linked, and as /tmp may forbid programs.
  try {
    return std::make_shared<const ScratchFolder>(
        cache_folder().value_or(fs::temp_directory_path()));
  } catch (const Error&) {
    return std::make_shared<const ScratchFolder>();
  }
}

fs::path lasting_folder(const std::map<std::string, std::string>& texts,
                        const ScratchFolder& otherwise) {
  std::string key;
  for (const auto& [name, text] : texts) key.append(name).append(text);
  fs::path folder = entry_for({key, nullptr});
  if (folder.empty()) folder = otherwise.path();
  for (const auto& [name, text] : texts) {
    const fs::path file = folder / name;
    if (!fs::is_regular_file(file) || read_file(file) != text) write_file(file, text);
  }
  fs::last_write_time(folder, Time::clock::now());
  return folder;
}

bool restore_build(const BuildRecipe& recipe, const fs::path& folder) {
  const fs::path entry = entry_for(recipe);
  return !entry.empty() && restore(recipe, entry, folder);
}

void cached_build(const BuildRecipe& recipe, const fs::path& folder) {
  if (restore_build(recipe, folder)) return;
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    fs::remove_all(file);
  }
  const Time started = Time::clock::now();
  store(recipe, recipe.make(), folder, started, entry_for(recipe));
}

std::string identity_of(const fs::path& program) {
  return fmt::format("{} {}", fs::canonical(program).string(),
                     fs::last_write_time(program).time_since_epoch().count());
}

}  // namespace flipcheck
