#include "harness/toolchain/compile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::ptrdiff_t errors_in(const std::string& message) {
  const auto lines = lines_of(message);
  return std::count_if(lines.begin(), lines.end(),
                       [](std::string_view line) { return contains(lower_case(line), "error"); });
}

/// A trivial program can build where there is no room for a real one, so this is asked as well.
bool blames_the_machine(const Run& compiler, const std::string& message) {
  return compiler.end == Run::End::signalled || compiler.end == Run::End::output_limit ||
         compiler.end == Run::End::idle_limit ||
         contains_any(message, {"No space left on device", "Disk quota exceeded", "File too large",
                                "signal terminated program", "terminated with signal",
                                "internal compiler error", "out of memory allocating",
                                "virtual memory exhausted", "Cannot allocate memory",
                                "Resource temporarily unavailable"});
}

}  // namespace

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words tool_command(const char* variable, const std::string& usual, std::string_view package) {
  const char* const chosen = std::getenv(variable);
  Words words = shell_words(chosen != nullptr ? chosen : "", variable);
  if (words.empty()) return {require_program(usual, package)};
  const auto path = find_program(words[0]);
  if (!path) throw Error(fmt::format("{} is {}, and there is no such program", variable, words[0]));
  words[0] = *path;
  return words;
}

Words c_compiler_for(const fs::path& source) {
  return source.extension() == ".c" ? tool_command("CC", "gcc", "g++")
                                    : tool_command("CXX", "g++", "g++");
}

std::string source_text(const fs::path& source) {
  return read_file(source, Decoding::text, 16 * kMebibyte);
}

std::string clearest_of(const std::vector<std::string>& messages) {
  return *std::min_element(
      messages.begin(), messages.end(),
      [](const auto& one, const auto& other) { return errors_in(one) < errors_in(other); });
}

std::string compile(const Words& command, const fs::path& folder, const Words& dialects) {
  std::vector<std::string> messages;
  for (const std::string& dialect : dialects) {
    const Run compiler = run({.words = command + shell_words(dialect, "a dialect"),
                              .environment = {"TMPDIR=" + folder.string(), "LC_MESSAGES=C"},
                              .is_charged_to_work_clock = false});
    if (compiler.succeeded()) return dialect;
    const std::string message = compiler.output + compiler.errors;
    if (blames_the_machine(compiler, message)) {
      throw Error(fmt::format("{} {}, through no fault of the source:\n{}", command[0],
                              describe_ending(compiler), indented(abridged(message, 12))));
    }
    if (!compiler.crashed()) throw CompileError("the compiler " + describe_ending(compiler));
    messages.push_back(message);
  }
  throw CompileError(clearest_of(messages));
}

std::vector<fs::path> prerequisites_in(std::string_view makefile) {
  // An escaped space is part of a name, so it hides as a zero byte while the words are split.
  const std::string zero(1, '\0');
  const std::string rules = replaced(replaced(makefile, "\\\n", " "), "\\ ", zero);
  std::vector<fs::path> files;
  for (const std::string_view rule : lines_of(rules)) {
    const std::size_t colon = rule.find(": ");
    if (rule.starts_with('#') || colon == std::string_view::npos) continue;
    for (const std::string_view name : words_of(rule.substr(colon + 1))) {
      files.emplace_back(replaced(replaced(replaced(name, zero, " "), "\\#", "#"), "$$", "$"));
    }
  }
  return files;
}

std::optional<std::vector<fs::path>> dependencies_from(const Words& command) {
  const Run compiler = run({.words = command, .is_charged_to_work_clock = false});
  if (!compiler.succeeded()) return std::nullopt;
  return prerequisites_in(compiler.output);
}

}  // namespace flipcheck
