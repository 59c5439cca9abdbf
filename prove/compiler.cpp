#include "compiler.hpp"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/StringSaver.h>

#include <fstream>
#include <stdexcept>

namespace flipcheck::prove {
namespace {

class TemporaryFile {
 public:
  TemporaryFile() {
    if (const auto error = llvm::sys::fs::createTemporaryFile("flipcheck-prove", "", path_)) {
      throw std::runtime_error("cannot make a temporary file: " + error.message());
    }
    remover_.setFile(path_);
  }

  llvm::StringRef path() const { return path_; }

 private:
  llvm::SmallString<128> path_;
  llvm::FileRemover remover_;
};

}  // namespace

Command with(Command command, llvm::StringRef more) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(more, saver, words);
  command.insert(command.end(), words.begin(), words.end());
  return command;
}

Compilation run_on_file(const Command& command, const std::string& path) {
  const std::string input = path[0] == '-' || path[0] == '@' ? "./" + path : path;
  const TemporaryFile output;
  const TemporaryFile messages;
  std::vector<llvm::StringRef> words(command.begin(), command.end());
  words.insert(words.end(), {"-o", output.path(), input});
  const auto program = llvm::sys::findProgramByName(command[0]);
  const int status =
      program ? llvm::sys::ExecuteAndWait(*program, words, {},
                                          {llvm::StringRef(), messages.path(), messages.path()})
              : -1;
  if (status == -1) throw std::runtime_error("cannot run " + command[0] + ": install it");
  return {status == 0, contents_of(output.path()),
          llvm::StringRef(contents_of(messages.path())).rtrim().str()};
}

Compilation run_on_text(const Command& command, llvm::StringRef text) {
  const TemporaryFile input;
  std::ofstream(input.path().str()) << std::string_view(text);
  return run_on_file(command, input.path().str());
}

std::string contents_of(llvm::StringRef path) {
  const auto buffer = llvm::MemoryBuffer::getFile(path);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

}  // namespace flipcheck::prove
