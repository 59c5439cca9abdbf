// Reading users' files.
#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace flipcheck {

/// How messages name `path`, where "-" is standard input.
std::string display_name(const std::string& path);

enum class Decoding { bytes, text };

/// A file, or standard input for "-". As text, it passes through a TextDecoder.
/// A read waits only for the next byte, and throws Error if it fails.
class InputFile : public std::istream {
 public:
  InputFile(const std::string& path, Decoding decoding);

 private:
  std::unique_ptr<std::streambuf> bytes_;
};

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

/// Throws Error if the file cannot be read or holds more than `most` bytes.
std::string read_file(const std::string& path, Decoding decoding = Decoding::bytes,
                      std::size_t most = 256 * kMebibyte);

}  // namespace flipcheck
