#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/StringSaver.h>

#include <stdexcept>

#include "program.hpp"

namespace flipcheck::prove {
namespace {

// -O2 gives the macros and inline functions of a real build, though no pass is run.
constexpr const char* kDefaultFlags =
    "-O2 -w -Dmain=flipcheck_unused_main "
    "-fsanitize=shift,signed-integer-overflow,integer-divide-by-zero,"
    "array-bounds,bool,builtin,return";

// Lifetime markers would send every `break` through a switch, which hides where it goes.
constexpr const char* kRequiredFlags =
    "-c -emit-llvm -gline-tables-only -fdebug-compilation-dir=. -fno-discard-value-names "
    "-Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers -U_FORTIFY_SOURCE "
    "-ftrivial-auto-var-init=pattern -fsanitize-minimal-runtime -fno-sanitize-recover=all";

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
  llvm::SmallString<128> output;
  if (const auto error = llvm::sys::fs::createTemporaryFile("flipcheck-prove", "bc", output)) {
    throw std::runtime_error("cannot make a temporary file: " + error.message());
  }
  const llvm::FileRemover remover(output);

  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words{FLIPCHECK_CLANG};
  for (const char* part : {language, kDefaultFlags, flags.c_str(), kRequiredFlags}) {
    llvm::cl::TokenizeGNUCommandLine(part, saver, words);
  }
  const std::string path = source[0] == '-' || source[0] == '@' ? "./" + source : source;
  words.append({"-o", output.c_str(), path.c_str()});
  const std::vector<llvm::StringRef> command(words.begin(), words.end());
  const int status = llvm::sys::ExecuteAndWait(FLIPCHECK_CLANG, command);
  if (status < 0) throw std::runtime_error("cannot run " FLIPCHECK_CLANG ": install clang");
  const auto bitcode = llvm::MemoryBuffer::getFile(output);
  if (status > 0 || !bitcode) throw std::runtime_error(source + ": clang cannot compile it");
  return {source, (*bitcode)->getBuffer().str()};
}

}  // namespace flipcheck::prove
