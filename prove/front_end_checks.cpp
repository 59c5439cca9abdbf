#include "front_end_checks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace flipcheck::prove {
namespace {

/// The preprocessed source, without the pragmas that could silence clang.
std::string unsilenced(const Preprocessed& source) {
  const llvm::Regex dropped("^#(define|undef|pragma +(GCC|clang) +diagnostic)");
  std::string text;
  for (const Line& line : source) {
    if (line.text[0] != '#' || !dropped.match(line.text)) text += line.text;
    text += '\n';
  }
  return text;
}

/// The first of clang's messages on `text` that is of this `kind`, as "WHAT at FILE:LINE". `decoy`
/// is code that must draw such a message. If it does not, clang's silence on `text` proves nothing.
std::string first_complaint(Command clang, const std::string& text, const std::string& decoy,
                            const std::string& kind) {
  std::erase_if(clang, [](const auto& flag) { return flag == "-w" || flag == "--no-warnings"; });
  const Compilation compilation =
      run_on_text(with(clang,
                       "-fsyntax-only -ferror-limit=0 -Wno-fatal-errors -fno-caret-diagnostics "
                       "-fno-diagnostics-show-option"),
                  text + "# 1 \"<decoy>\"\n" + decoy + "\n");
  const llvm::Regex complaint("^(.+):([0-9]+):[0-9]+: " + kind + "$");
  bool heard = false;
  for (const llvm::StringRef message : llvm::split(compilation.messages, '\n')) {
    llvm::SmallVector<llvm::StringRef, 4> parts;
    if (!complaint.match(message, &parts)) continue;
    if (parts[1] != "<decoy>") {
      return ("clang warns: " + parts[3] + " at " + parts[1] + ":" + parts[2]).str();
    }
    heard = true;
  }
  return heard ? "" : "clang's warnings of undefined constants cannot be read with these flags";
}

std::string undefined_expression(const Command& clang, const Preprocessed& source, bool is_cpp) {
  return first_complaint(
      with(with(clang, is_cpp ? "-x c++-cpp-output" : "-x cpp-output"),
           "-Wsystem-headers -Wunsequenced -Wshift-count-overflow -Wshift-count-negative "
           "-Wshift-overflow -Winteger-overflow"),
      unsilenced(source), "int flipcheck_decoy = 1 << 99;", "warning: (.+)");
}

void replace_all(std::string& text, const llvm::Regex& pattern, llvm::StringRef replacement) {
  while (pattern.match(text)) text = pattern.sub(replacement, text);
}

/// Clang's warnings do not look inside a call, so `constexpr long top = bit(64);` draws none. But
/// where a constant is required, clang explains why an expression is not one. So this rewrites the
/// source to require a constant of every static or const variable and every call to a constexpr
/// function, and ignores the harmless explanations, such as an argument that depends on the board.
std::string undefined_call(const Command& clang, Preprocessed source) {
  const llvm::Regex keyword("(^|[^[:alnum:]_])constexpr([^[:alnum:]_]|$)");
  const llvm::Regex variable("(^|[^[:alnum:]_])const( [][[:alnum:]_:<>, ]+=)");
  const llvm::Regex condition("(^|[^[:alnum:]_])if +consteval");
  for (Line& line : source) {
    if (!line.is_own()) continue;
    // On a variable, clang objects to consteval and goes on as if it were constexpr.
    replace_all(line.text, keyword, "\\1consteval\\2");
    replace_all(line.text, variable, "\\1consteval\\2");
    replace_all(line.text, condition, "\\1if constexpr");
  }
  return first_complaint(
      with(clang, "-x c++-cpp-output -std=gnu++20"),
      "#pragma clang attribute push(__attribute__((require_constant_initialization)), "
      "apply_to = variable(is_global))\n" +
          unsilenced(source),
      "int flipcheck_decoy = 1 << 99;\n#pragma clang attribute pop",
      "note: (.*(shift count|outside the range of representable|cannot refer to element).*)");
}

}  // namespace

std::string undefined_constant(const Command& clang, const Preprocessed& source, bool is_cpp) {
  const std::string found = undefined_expression(clang, source, is_cpp);
  return found.empty() && is_cpp ? undefined_call(clang, source) : found;
}

}  // namespace flipcheck::prove
