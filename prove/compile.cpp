#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/StringSaver.h>

#include <stdexcept>

#include "program.hpp"

namespace flipcheck::prove {
namespace {

// -O2 gives the macros and inline functions of a real build, though no pass is run.
constexpr const char* kDefaultFlags =
    "-O2 -Dmain=flipcheck_unused_main "
    "-fsanitize=shift,signed-integer-overflow,integer-divide-by-zero,array-bounds,bool,builtin,"
    "return";

constexpr const char* kRequiredFlags =
    "-c -emit-llvm -gline-tables-only -fdebug-compilation-dir=. -fno-discard-value-names "
    "-Xclang -disable-llvm-passes -U_FORTIFY_SOURCE -ftrivial-auto-var-init=pattern "
    "-fsanitize-minimal-runtime -fno-sanitize-recover=all "
    // These checks treat addresses as numbers. Memory makes its own.
    "-fno-sanitize=address,leak,null,alignment,object-size,pointer-overflow,vptr,function "
    // The markers would send every `break` through a switch, which hides where it goes.
    "-Xclang -disable-lifetime-markers "
    // Undefined behaviour that leaves no trace in the IR, as in a constant's initialiser.
    "-fno-color-diagnostics -Wno-error -Wno-everything -Wunsequenced -Wshift-count-overflow "
    "-Wshift-count-negative -Wshift-overflow -Winteger-overflow";

class TemporaryFile {
 public:
  TemporaryFile() {
    if (const auto error = llvm::sys::fs::createTemporaryFile("flipcheck-prove", "", path_)) {
      throw std::runtime_error("cannot make a temporary file: " + error.message());
    }
    remover_.setFile(path_);
  }

  llvm::StringRef path() const { return path_; }
  std::string contents() const {
    const auto buffer = llvm::MemoryBuffer::getFile(path_);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }

 private:
  llvm::SmallString<128> path_;
  llvm::FileRemover remover_;
};

/// "WHAT at FILE:LINE" from "FILE:LINE:COLUMN: warning: WHAT [-Wname]", or nothing.
std::string first_warning(llvm::StringRef messages) {
  llvm::SmallVector<llvm::StringRef, 3> parts;
  const llvm::Regex warning("^(.+:[0-9]+):[0-9]+: warning: (.+) \\[-W", llvm::Regex::Newline);
  return warning.match(messages, &parts) ? (parts[2] + " at " + parts[1]).str() : "";
}

const char* language_flags(const std::string& source) {
  const llvm::StringRef ending = llvm::sys::path::extension(source);
  if (ending == ".c") return "-x c -std=gnu17";
  for (const char* known : {".cpp", ".cc", ".cxx", ".c++", ".C"}) {
    if (ending == known) return "-x c++ -std=gnu++20";
  }
  const bool compiled = ending == ".o" || ending == ".a" || ending == ".so";
  throw std::runtime_error(source +
                           (compiled ? ": machine code cannot be proved: give its C or C++ sources"
                                     : ": expected a C or C++ source (.c, .cpp, .cc or .cxx)"));
}

}  // namespace

Bitcode compile(const std::string& source, const std::string& flags) {
  const char* const language = language_flags(source);
  if (!llvm::sys::fs::is_regular_file(source)) throw std::runtime_error(source + ": no such file");
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words{FLIPCHECK_CLANG};
  for (const char* part : {language, kDefaultFlags, flags.c_str(), kRequiredFlags}) {
    llvm::cl::TokenizeGNUCommandLine(part, saver, words);
  }
  const std::string path = source[0] == '-' || source[0] == '@' ? "./" + source : source;
  const TemporaryFile output;
  const TemporaryFile messages;
  std::vector<llvm::StringRef> command(words.begin(), words.end());
  command.insert(command.end(), {"-o", output.path(), path});
  const int status = llvm::sys::ExecuteAndWait(
      FLIPCHECK_CLANG, command, {}, {llvm::StringRef(), messages.path(), messages.path()});
  if (status == -1) throw std::runtime_error("cannot run " FLIPCHECK_CLANG ": install clang");
  if (status != 0) {
    throw std::runtime_error(source + ": clang cannot compile it:\n" +
                             llvm::StringRef(messages.contents()).rtrim().str());
  }
  return {source, output.contents(), first_warning(messages.contents())};
}

}  // namespace flipcheck::prove
