// Writing files whole or not at all, and never over a run's own inputs.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "harness/base/input_file.hpp"

namespace flipcheck {

namespace fs = std::filesystem;

/// From now on write_file refuses to replace this file, by any of its names.
void protect(const fs::path& input);
bool is_protected(const fs::path& path);
void require_unprotected(const fs::path& path);

/// Replaces `path` in one step, and makes its folder if need be. A device, a pipe or one of our own
/// streams is written to, and never replaced.
void write_file(const fs::path& path, std::string_view bytes);

/// The folder's entries, sorted and without hidden ones. A missing folder has none.
std::vector<fs::path> entries_of(const fs::path& folder);

/// The file as a TextDecoder reads it, with LF at the end of each line.
std::string read_text(const fs::path& path, std::size_t most = 16 * kMebibyte);

/// A new private folder, removed with all that it holds.
class ScratchFolder {
 public:
  /// In the system's folder for temporary files.
  ScratchFolder();
  explicit ScratchFolder(const fs::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace flipcheck
