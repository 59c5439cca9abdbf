// A package is written beside its destination, and then takes its place in one step.
#include <algorithm>
#include <cstdio>

#include "harness/base/descriptor.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/builtin/package/package.hpp"

namespace flipcheck {
namespace {

bool holds_working_folder(const fs::path& folder) {
  const fs::path here = fs::current_path();
  return std::mismatch(folder.begin(), folder.end(), here.begin(), here.end()).first ==
         folder.end();
}

void require_room(const fs::path& folder, const std::string& name, bool force) {
  if (!fs::exists(folder)) return;
  if (!fs::is_directory(folder)) throw Error(name + " exists, and is not a folder");
  if (fs::is_empty(folder)) return;
  if (holds_working_folder(folder)) {
    throw Error(name + " holds the working folder, so it is never replaced. Name a new folder");
  }
  if (!force) {
    throw Error(name + " already holds files. Give --force to replace it and all of them");
  }
}

}  // namespace

fs::path write_folder(const fs::path& destination, const Folder& contents, bool force) {
  if (destination.empty()) throw Error("-o: expected the name of a folder");
  fs::path folder = fs::weakly_canonical(fs::absolute(destination));
  if (!folder.has_filename()) folder = folder.parent_path();
  require_room(folder, destination, force);

  // An empty folder is filled and kept, as it may be the working folder or a mount point.
  const bool fill = fs::exists(folder) && fs::is_empty(folder);
  std::error_code ignored;  // The scratch folder gives the better message.
  fs::create_directories(folder.parent_path(), ignored);
  const ScratchFolder scratch(fill ? folder : folder.parent_path());
  const fs::path draft = scratch.path() / "new";
  for (const auto& [path, bytes] : contents.files) write_file(draft / path, bytes);
  for (const auto& [path, target] : contents.links) {
    const fs::path relative = fs::path(target).lexically_relative(fs::path(path).parent_path());
    std::error_code no_links;  // A file system that has none gets a copy.
    fs::create_symlink(relative, draft / path, no_links);
    if (no_links) write_file(draft / path, contents.files.at(target));
  }
  check_interrupt();

  if (fill) {
    const std::vector<fs::path> entries(fs::directory_iterator(draft), {});
    for (const fs::path& entry : entries) fs::rename(entry, folder / entry.filename());
    return folder;
  }
  const fs::path old = scratch.path() / "old";
  if (fs::exists(folder)) fs::rename(folder, old);
  if (std::rename(draft.c_str(), folder.c_str()) != 0) {
    const int reason = errno;
    fs::rename(old, folder, ignored);
    errno = reason;
    fail_with_errno("cannot write " + destination.string());
  }
  return folder;
}

}  // namespace flipcheck
