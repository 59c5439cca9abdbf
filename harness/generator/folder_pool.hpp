// Empty working folders. Making and removing one costs a good part of a small generator's run.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "harness/base/files.hpp"

namespace flipcheck::generation {

/// Any thread may use it.
class FolderPool {
 public:
  using Folder = std::unique_ptr<ScratchFolder>;

  Folder take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<ScratchFolder>();
    Folder folder = std::move(idle_.back());
    idle_.pop_back();
    return folder;
  }

  /// One that has anything left in it is removed.
  void give_back(Folder folder) {
    if (!fs::is_empty(folder->path())) return;
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(folder));
  }

 private:
  std::mutex mutex_;
  std::vector<Folder> idle_;
};

}  // namespace flipcheck::generation
