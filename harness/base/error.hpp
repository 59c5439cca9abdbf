// The failure that ends a command with exit code 2.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace flipcheck {

/// flipcheck cannot do the job. The message is complete and meant for the user.
struct Error : std::runtime_error {
  using runtime_error::runtime_error;
};

/// An Error whose message starts with a place in the user's file.
struct FileError : Error {
  FileError(const std::string& file, std::int64_t line, const std::string& message)
      : Error(file + ":" + std::to_string(line) + ": " + message) {}
};

}  // namespace flipcheck
