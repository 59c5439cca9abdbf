// Each try costs a whole compile, and most errors are typos. So the first error says which other
// standards could make a difference:
//
//     expected ';' before 'return'     none, as they all have this grammar
//     'cuont' was not declared         none, as no standard's headers have that word
//     'popcount' was not declared      the newer ones, whose headers do
//     no match for 'operator<'         any
#include "harness/toolchain/dialects.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <future>
#include <optional>

#include "harness/base/text.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

constexpr const char* kNewestCpp = "-std=gnu++2b";
constexpr const char* kCpp11 = "-std=gnu++11";

struct Prospects {
  bool newer = true;
  bool older = true;
};

std::string_view first_error_in(std::string_view message) {
  for (const std::string_view line : lines_of(message)) {
    if (contains(line, "error: ")) return line;
  }
  return message;
}

bool is_word_character(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

/// The name that the error says is unknown, in g++'s words or clang's. Empty for other errors.
std::string unknown_name_in(std::string_view error) {
  std::string words(error);
  std::replace_if(words.begin(), words.end(), std::not_fn(is_word_character), ' ');
  const std::string_view text = words;
  for (const char* after : {" was not declared", " has not been declared", " is not a member of",
                            " does not name a type"}) {
    if (contains(text, after)) {
      return std::string(words_of(text.substr(0, text.find(after))).back());
    }
  }
  for (const std::string_view before : {"no member named ", "undeclared identifier "}) {
    if (!contains(text, before)) continue;
    const auto rest = words_of(text.substr(text.find(before) + before.size()));
    if (!rest.empty()) return std::string(rest[0]);
  }
  return "";
}

/// How often the source and all its headers have this word, in one standard.
int uses_of(const std::string& name, const Words& front_end, const std::string& standard) {
  const std::string text = run({front_end + Words{"-E", "-dD", "-P", standard}}).output + ' ';
  int uses = 0;
  for (auto at = text.find(name, 1); at != std::string::npos; at = text.find(name, at + 1)) {
    if (!is_word_character(text[at - 1]) && !is_word_character(text[at + name.size()])) ++uses;
  }
  return uses;
}

Prospects prospects_after(const std::string& message, const Words& front_end) {
  if (is_link_error(message)) return {false, false};
  const std::string_view error = first_error_in(message);
  // The message quotes the line, so it shows a keyword that only some standards have.
  const bool has_new_keyword = contains_any(
      message, {"-std=",     "concept",    "requires",      "<=>",          "consteval",
                "constinit", "constexpr",  "co_await",      "co_yield",     "co_return",
                "char8_t",   "using enum", "(this ",        "explicit",     "nullptr",
                "decltype",  "noexcept",   "static_assert", "thread_local", "alignas"});
  if (has_new_keyword || contains(error, "/c++/")) return {};
  // A type that this standard lacks can be worded as "expected ')'", so only these are typos.
  const std::string plain = replaced(replaced(error, "‘", "'"), "’", "'");
  if (contains_any(plain,
                   {"expected ';'", "expected ',' or ';'", "expected '}'", "error: stray ",
                    "error: missing terminating", "No such file or directory", "file not found"})) {
    return {false, false};
  }
  const std::string name = unknown_name_in(error);
  if (name.empty()) return {};
  auto newest = std::async(std::launch::async, uses_of, name, front_end, kNewestCpp);
  const int usual = uses_of(name, front_end, kUsualCpp);
  const bool older = uses_of(name, front_end, kCpp11) > usual;
  return {newest.get() > usual, older};
}

/// Only checks the syntax, so that it can run beside a build.
std::optional<std::string> older_standard_for(const Words& front_end, const std::string& usual) {
  bool as_usual = false;
  for (std::string standard : {kCpp11, "-std=gnu++14", "-std=gnu++98"}) {
    // C++14 lies between two standards that agree.
    if (as_usual && standard.ends_with("14")) continue;
    const Run check = run({.words = front_end + Words{"-fsyntax-only", "-Wfatal-errors", standard},
                           .environment = {"LC_MESSAGES=C"}});
    if (check.succeeded()) return standard;
    as_usual = first_error_in(check.errors) == first_error_in(usual);
  }
  return std::nullopt;
}

}  // namespace

bool is_link_error(std::string_view message) {
  return contains_any(first_error_in(message), {"ld returned", "linker command failed"});
}

std::string compile_in_any_cpp_standard(const Words& front_end, const Words& linking,
                                        const fs::path& folder) {
  std::vector<std::string> messages;
  const auto compiles = [&](const std::string& standard) {
    try {
      compile(front_end + linking, folder, {standard});
      return true;
    } catch (const CompileError& error) {
      messages.emplace_back(error.what());
      return false;
    }
  };
  if (compiles(kUsualCpp)) return kUsualCpp;

  const Prospects prospects = prospects_after(messages[0], front_end);
  std::future<std::optional<std::string>> older;
  if (prospects.older) {
    older = std::async(std::launch::async, older_standard_for, front_end, messages[0]);
  }
  if (prospects.newer) {
    if (compiles(kNewestCpp)) return kNewestCpp;
    const bool agree = first_error_in(messages[1]) == first_error_in(messages[0]);
    if (!agree && compiles("-std=gnu++20")) return "-std=gnu++20";
  }
  const std::optional<std::string> standard = older.valid() ? older.get() : std::nullopt;
  if (standard && compiles(*standard)) return *standard;
  throw CompileError(clearest_of(messages));
}

}  // namespace flipcheck
