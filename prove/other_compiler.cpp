#include "other_compiler.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <map>

namespace flipcheck::prove {
namespace {

using Macros = std::map<std::string, std::string>;

/// The compiler's predefined macros whose values are plain numbers.
Macros numeric_macros_of(const Command& compiler, bool is_cpp) {
  const std::string listing =
      run_on_text(with(compiler, is_cpp ? "-x c++ -E -dM" : "-x c -E -dM"), "").output;
  const llvm::Regex definition("^#define ([[:alnum:]_]+) ([0-9]+)L?$");
  Macros macros;
  for (const llvm::StringRef line : llvm::split(listing, '\n')) {
    llvm::SmallVector<llvm::StringRef, 3> parts;
    if (definition.match(line, &parts)) macros[parts[1].str()] = parts[2].str();
  }
  return macros;
}

/// Finds code whose value depends on the compiler, such as `__GNUC__ > 4 ? a : b`. Clang
/// preprocesses the file again with __GNUC__ defined as (4+0*flipcheck_uses___GNUC__). An #if takes
/// the unknown name for 0 and chooses as before, but any use in code leaves the name in the output.
std::string use_of_differing_macro(Command clang, const std::string& path, const Macros& clangs,
                                   const Macros& others) {
  for (const auto& [name, value] : clangs) {
    if (!others.contains(name) || others.at(name) == value) continue;
    clang.push_back("-U" + name);
    clang.push_back(
        ("-D" + llvm::Twine(name) + "=(" + value + "+0*flipcheck_uses_" + name + ")").str());
  }
  const Compilation marked = run_on_file(with(clang, "-E"), path);
  if (!marked.succeeded) return "their own macros, which " + path + " may use";
  const llvm::Regex marker("flipcheck_uses_([[:alnum:]_]+)");
  for (const Line& line : parse_preprocessed(marked.output)) {
    llvm::SmallVector<llvm::StringRef, 2> parts;
    if (line.is_own() && marker.match(line.text, &parts)) {
      return "the value of " + parts[1].str() + " at " + line.place();
    }
  }
  return "";
}

/// In C, gcc does arithmetic on a 40-bit bit-field in 40 bits, and clang does it in 64. A field of
/// up to 32 bits is promoted alike. The IR keeps no trace of a field that was folded to a constant,
/// so this reads clang's layout of each struct, where a field is a line such as "0:0-39 | long x".
std::string wide_bit_field(const Command& clang, const std::string& path) {
  const std::string layouts =
      run_on_file(with(clang, "-c -emit-llvm -Xclang -fdump-record-layouts"), path).messages;
  const llvm::Regex bit_field("^ *[0-9]+:([0-9]+)-([0-9]+) \\| +(.*[^ ])$");
  for (const llvm::StringRef line : llvm::split(layouts, '\n')) {
    llvm::SmallVector<llvm::StringRef, 4> parts;
    if (!bit_field.match(line, &parts)) continue;
    const int width = std::stoi(parts[2].str()) - std::stoi(parts[1].str()) + 1;
    if (width <= 32) continue;
    return "arithmetic on the bit-field `" + parts[3].str() + " : " + std::to_string(width) +
           "` in " + path;
  }
  return "";
}

}  // namespace

std::string difference_between(const Command& tested, const Command& clang, const std::string& path,
                               const Preprocessed& source, bool is_cpp) {
  const std::string name = llvm::sys::path::filename(tested[0]).str();
  const std::string advice =
      std::string(is_cpp ? ". CXX=clang++" : ". CC=clang") + " tests and proves clang's reading";
  const Compilation theirs = run_on_file(with(tested, "-E -dD"), path);
  if (!theirs.succeeded) return name + " cannot preprocess " + path;
  const std::string place = first_difference(parse_preprocessed(theirs.output), source);
  if (!place.empty()) return "only one of " + name + " and clang reads " + place + advice;

  const Macros macros = numeric_macros_of(tested, is_cpp);
  std::string what = use_of_differing_macro(clang, path, numeric_macros_of(clang, is_cpp), macros);
  if (what.empty() && !is_cpp && !macros.contains("__clang__")) what = wide_bit_field(clang, path);
  return what.empty() ? "" : name + " and clang differ on " + what + advice;
}

}  // namespace flipcheck::prove
