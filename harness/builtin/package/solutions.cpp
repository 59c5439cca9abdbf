#include "harness/builtin/package/solutions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/files.hpp"
#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::string field_of(const Resource& edit, const std::string& name, const std::string& otherwise) {
  for (const std::string_view line : lines_of(edit.bytes)) {
    if (line.starts_with(name + ":")) return std::string(trimmed(line.substr(name.size() + 1)));
  }
  return otherwise;
}

std::string edited(std::string text, const Resource& edit) {
  struct Change {
    std::int64_t line;
    std::vector<std::string> from;
    std::vector<std::string> to;
  };
  std::vector<Change> changes;
  char previous = 0;
  for (std::int64_t number = 1; const std::string_view line : lines_of(edit.bytes)) {
    const std::string content =
        replaced(line.substr(std::min<std::size_t>(2, line.size())), "\n", "");
    if (line[0] == '-' && previous != '-') changes.push_back({number, {}, {}});
    if (line[0] == '-') changes.back().from.push_back(content);
    if (line[0] == '+' && !changes.empty()) changes.back().to.push_back(content);
    previous = line[0];
    ++number;
  }
  for (const Change& change : changes) {
    const std::string from = fmt::to_string(fmt::join(change.from, "\n"));
    const std::size_t at = text.find(from);
    if (at == std::string::npos || at != text.rfind(from)) {
      throw FileError(std::string(edit.path), change.line,
                      "expected text that stands once in the base");
    }
    text.replace(at, from.size(), fmt::to_string(fmt::join(change.to, "\n")));
  }
  return text;
}

}  // namespace

std::string corpus_text(const std::string& problem, const std::string& stem,
                        const std::string& ending) {
  const std::string path = fmt::format("corpus/{}/{}", problem, stem);
  const Resource* const edit = find_resource(path + ".edit");
  if (edit == nullptr) return resource(path + ending);
  return edited(corpus_text(field_of(*edit, "from", ""), stem, ending), *edit);
}

std::vector<WrongSolution> wrong_solutions(const std::string& problem) {
  std::vector<WrongSolution> solutions;
  for (const Resource& edit : resources_in("corpus/" + problem + "/wrong/", ".edit")) {
    const std::string verdict = field_of(edit, "verdict", "");
    solutions.push_back(
        {fs::path(edit.path).stem(), verdict, std::stoi(field_of(edit, "score", "0")),
         fmt::format("// Wrong on purpose ({}): {}\n{}", verdict, field_of(edit, "why", ""),
                     edited(corpus_text(problem, "solution", ".cpp"), edit))});
  }
  return solutions;
}

}  // namespace flipcheck
