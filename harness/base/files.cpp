#include "harness/base/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <optional>

#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::mutex protected_mutex;
/// The files are found by inode. An inode can pass to a new file, so the path is compared too.
std::multimap<ino_t, fs::path> protected_files;

/// The descriptor of ours that `path` stands for, as /dev/stdout and /dev/fd/3 do. Opening it again
/// would lose the place, and the `>>`, that the shell gave it.
std::optional<int> own_descriptor(fs::path path) {
  std::error_code ignored;
  for (int links = 0; links < 40 && fs::is_symlink(path, ignored); ++links) {
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", ignored)) {
      return std::stoi(path.filename());
    }
    path = path.parent_path() / fs::read_symlink(path);
  }
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fs::equivalent(path, fmt::format("/proc/self/fd/{}", stream), ignored)) return stream;
  }
  return std::nullopt;
}

bool replace_file(const fs::path& path, std::string_view bytes) {
  struct stat old = {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && access(path.c_str(), W_OK) != 0) return false;
  const fs::path target = exists ? fs::canonical(path) : path;
  const std::string draft = fmt::format("{}.{}~", target.string(), gettid());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.is_open()) return false;
  if (exists) fchmod(file.number(), old.st_mode);
  if (file.write_all(bytes) && rename(draft.c_str(), target.c_str()) == 0) return true;
  const int reason = errno;
  unlink(draft.c_str());
  errno = reason;
  return false;
}

}  // namespace

void protect(const fs::path& input) {
  const fs::path path = input == "-" ? "/dev/stdin" : input;
  struct stat file = {};
  if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return;
  const std::lock_guard lock(protected_mutex);
  protected_files.emplace(file.st_ino, path);
}

bool is_protected(const fs::path& path) {
  struct stat file = {};
  if (stat(path.c_str(), &file) != 0) return false;
  const std::lock_guard lock(protected_mutex);
  const auto [first, end] = protected_files.equal_range(file.st_ino);
  std::error_code absent;
  return std::any_of(first, end,
                     [&](const auto& input) { return fs::equivalent(input.second, path, absent); });
}

void require_unprotected(const fs::path& path) {
  if (!is_protected(path)) return;
  throw Error(path.string() + " is an input of this run, so it is not replaced. Name another file");
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;  // Opening the file gives the better message.
  fs::create_directories(path.parent_path(), ignored);
  const std::optional<int> own = own_descriptor(path);
  if (own || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))) {
    std::fflush(stdout);
    const Descriptor stream(own ? dup(*own) : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (stream.is_open() && stream.write_all(bytes)) return;
  } else {
    require_unprotected(path);
    if (replace_file(path, bytes)) return;
  }
  fail_with_errno("cannot write " + path.string());
}

ScratchFolder::ScratchFolder() : ScratchFolder(fs::temp_directory_path()) {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / ".flipcheck-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) fail_with_errno("cannot write in " + parent.string());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (!folder.empty() && !fs::is_directory(folder)) return entries;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder)) {
    const fs::path name = entry.path().filename();
    if (!name.string().starts_with('.')) entries.push_back(folder / name);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::string read_text(const fs::path& path, std::size_t most) {
  std::string text = read_file(path, Decoding::text, most);
  if (contains(text, "\r")) return with_line_feeds(text);
  return text;
}

}  // namespace flipcheck
