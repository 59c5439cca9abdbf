// A source as one compiler's preprocessor reads it.
#pragma once

#include <string>
#include <vector>

#include "compiler.hpp"

namespace flipcheck::prove {

struct Line {
  std::string text;
  /// It is empty for a line that is not from the user's own files.
  std::string file{};
  int number = 0;

  bool is_own() const { return !file.empty(); }
  std::string place() const { return file + ":" + std::to_string(number); }
};

/// What `-E -dD` prints. It keeps the macros' definitions, since an #if may hold nothing but one.
using Preprocessed = std::vector<Line>;

Preprocessed parse_preprocessed(llvm::StringRef preprocessed);

/// The user's own code, without directives.
std::string own_code(const Preprocessed& source);

/// "FILE:LINE" of the first line that an #if leaves to only one of the two, or nothing.
std::string first_difference(const Preprocessed& one, const Preprocessed& other);

}  // namespace flipcheck::prove
