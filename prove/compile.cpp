#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <stdexcept>

#include "front_end_checks.hpp"
#include "other_compiler.hpp"
#include "program.hpp"

namespace flipcheck::prove {
namespace {

// -O2 gives the macros and inline functions of a real build, though no pass is run.
constexpr const char* kDefaultFlags =
    "-O2 -Dmain=flipcheck_unused_main "
    "-fsanitize=shift,signed-integer-overflow,integer-divide-by-zero,array-bounds,bool,builtin,"
    "return";

constexpr const char* kRequiredFlags =
    "-gline-tables-only -fdebug-compilation-dir=. -fno-discard-value-names "
    "-Xclang -disable-llvm-passes -U_FORTIFY_SOURCE -ftrivial-auto-var-init=pattern "
    "-fsanitize-minimal-runtime -fno-sanitize-recover=all "
    // These checks treat addresses as numbers. Memory makes its own.
    "-fno-sanitize=address,leak,null,alignment,object-size,pointer-overflow,vptr,function "
    // The markers would send every `break` through a switch, which hides where it goes.
    "-Xclang -disable-lifetime-markers "
    // Clang would make _mm_undefined_si128() and its kin zero.
    "'-D__builtin_ia32_undef128()=({ __m128 __unset; __unset; })' "
    "'-D__builtin_ia32_undef256()=({ __m256 __unset; __unset; })' "
    "'-D__builtin_ia32_undef512()=({ __m512 __unset; __unset; })' "
    "-fno-color-diagnostics -Wno-error -Wno-everything";

bool is_cpp_source(const std::string& path) {
  const llvm::StringRef ending = llvm::sys::path::extension(path);
  if (ending == ".c") return false;
  for (const char* known : {".cpp", ".cc", ".cxx", ".c++", ".C"}) {
    if (ending == known) return true;
  }
  const bool compiled = ending == ".o" || ending == ".a" || ending == ".so";
  throw std::runtime_error(path +
                           (compiled ? ": machine code cannot be proved: give its C or C++ sources"
                                     : ": expected a C or C++ source (.c, .cpp, .cc or .cxx)"));
}

Command clang_for(const Command& tested, const std::string& flags, bool is_cpp) {
  Command clang = with({FLIPCHECK_CLANG}, is_cpp ? "-x c++ -std=gnu++20" : "-x c -std=gnu17");
  clang = with(clang, kDefaultFlags);
  // A compiler's name may be several words, as in `ccache gcc`.
  const auto is_flag = [](const std::string& word) { return word[0] == '-' || word[0] == '@'; };
  clang.insert(clang.end(), llvm::find_if(tested, is_flag), tested.end());
  return with(with(clang, flags), kRequiredFlags);
}

std::string output_of(const Command& clang, const std::string& path) {
  Compilation compilation = run_on_file(clang, path);
  if (compilation.succeeded) return std::move(compilation.output);
  throw std::runtime_error(path + ": clang cannot compile it:\n" + compilation.messages);
}

}  // namespace

Bitcode compile(const std::string& path, const std::string& built_with, const std::string& flags) {
  const bool is_cpp = is_cpp_source(path);
  if (!llvm::sys::fs::is_regular_file(path)) throw std::runtime_error(path + ": no such file");
  const Command tested = with({}, built_with);
  const Command clang = clang_for(tested, flags, is_cpp);
  Bitcode unit{path, output_of(with(clang, "-c -emit-llvm"), path)};
  const std::string preprocessed = output_of(with(clang, "-E -dD"), path);
  if (!preprocessed.starts_with("# ")) {
    throw std::runtime_error(path + ": a flag such as -P hides where its lines come from");
  }
  Preprocessed source = parse_preprocessed(preprocessed);
  unit.own_code = own_code(source);
  unit.objection = std::async(std::launch::deferred, [=, source = std::move(source)] {
    const std::string difference =
        tested.empty() ? "" : difference_between(tested, clang, path, source, is_cpp);
    return difference.empty() ? undefined_constant(clang, source, is_cpp) : difference;
  });
  return unit;
}

}  // namespace flipcheck::prove
