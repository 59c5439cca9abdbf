// A source as one compiler's preprocessor reads it.
#pragma once

#include <string>
#include <vector>

#include "compiler.hpp"

namespace flipcheck::prove {

struct Line {
  std::string text;
  /// Empty for a line that is not from the user's own files.
  std::string file{};
  int number = 0;

  bool is_own() const { return !file.empty(); }
};

/// What `-E -dD` prints. The macros' definitions are there, as an #if may choose nothing else.
using Reading = std::vector<Line>;

Reading reading_of(llvm::StringRef preprocessed);

/// The user's own code, without directives.
std::string own_code(const Reading& reading);

/// "FILE:LINE" of the first line that an #if leaves to only one of the two, or nothing.
std::string first_difference(const Reading& one, const Reading& other);

}  // namespace flipcheck::prove
