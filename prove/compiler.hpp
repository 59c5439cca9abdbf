// Running clang, or the compiler with which a kernel was tested.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace flipcheck::prove {

using Command = std::vector<std::string>;

/// `command`, then `more` split at spaces outside quotes.
Command with(Command command, llvm::StringRef more);

struct Compilation {
  bool succeeded;
  std::string output;
  std::string messages;
};

/// Throws if the compiler cannot be started.
Compilation run_on_file(const Command& command, const std::string& path);
Compilation run_on_text(const Command& command, llvm::StringRef text);

/// Nothing if it cannot be read.
std::string contents_of(llvm::StringRef path);

}  // namespace flipcheck::prove
