#include "harness/builtin/causes.hpp"

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::string without_trailing_spaces(const std::string& text) {
  std::string result;
  for (const char c : text + '\n') {
    if (c == '\n') result.erase(result.find_last_not_of(" \t") + 1);
    result += c;
  }
  result.pop_back();
  return result;
}

}  // namespace

std::vector<std::string> proven_causes(const Problem& problem, const std::string& input,
                                       const std::string& expected, std::string got) {
  if (trimmed(got).empty()) return {};
  std::vector<std::string> causes;
  const auto undo = [&](const char* cause, const std::string& mended) {
    if (mended != got) causes.emplace_back(cause);
    got = mended;
  };
  undo("lines end with CRLF; the judge expects LF alone", replaced(got, "\r\n", "\n"));
  undo("a line has a trailing space", without_trailing_spaces(got));
  undo("the last line has no line feed", got.ends_with('\n') ? got : got + '\n');
  undo("there is a blank line after the last game", got.substr(0, got.find_last_not_of('\n') + 2));
  undo("there is a blank line before the first game", got.substr(got.find_first_not_of('\n')));

  std::vector<Mistake> candidates{{"", [&](const std::string&) { return expected; }}};
  candidates.insert(candidates.end(), problem.mistakes.begin(), problem.mistakes.end());
  for (const Mistake& mistake : candidates) {
    const std::string wanted = mistake.output(input);
    if (got != wanted && got == replaced(wanted, "\n\n", "\n")) {
      causes.emplace_back("the blank line between games is missing");
    } else if (got != wanted && replaced(got, "\n\n", "\n") == wanted) {
      causes.emplace_back("there is a blank line between games, where none belongs");
    } else if (got != wanted) {
      continue;
    }
    if (!mistake.cause.empty()) causes.push_back(mistake.cause);
    return causes;
  }
  return {};
}

}  // namespace flipcheck
