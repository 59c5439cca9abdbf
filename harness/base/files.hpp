// Reading users' files, and writing files whole or not at all.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace flipcheck {

namespace fs = std::filesystem;

/// How messages name `path`, where "-" is standard input.
std::string display_name(const std::string& path);

enum class Decoding { bytes, text };

/// A file, or standard input for "-". As text, UTF-16 is converted to UTF-8 on the way.
/// A read waits only for the next byte, and throws Error if it fails.
class InputFile : public std::istream {
 public:
  InputFile(const std::string& path, Decoding decoding);

 private:
  std::unique_ptr<std::streambuf> bytes_;
  std::unique_ptr<std::streambuf> decoded_;
};

/// `bytes`, converted to UTF-8 if they are UTF-16.
std::string decoded_text(std::string_view bytes);

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// Throws Error if the file cannot be read or holds more than `most` bytes.
std::string read_file(const std::string& path, Decoding decoding = Decoding::bytes,
                      std::size_t most = 256 * kMebibyte);

/// Replaces `path` in one step, and makes its folder if need be.
void write_file(const fs::path& path, std::string_view bytes);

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
