#include "harness/problem/folders/editors.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/report/json_file.hpp"

namespace flipcheck {
namespace {

/// A tool writes 0, or nothing, for a limit that it does not know. Returns whether it knew one.
bool take_limits(double milliseconds, double megabytes, Limits& limits) {
  constexpr double kMost = 1e6;
  const bool has_time = milliseconds >= 1 && milliseconds <= kMost;
  const bool has_memory = megabytes >= 1 && megabytes <= kMost;
  if (has_time) limits.seconds = milliseconds / 1000;
  if (has_memory) limits.memory_mib = static_cast<int>(megabytes);
  return has_time || has_memory;
}

/// Editors leave out what they have no value for, or write null.
template <class Value>
Value member_or(const Json& object, const char* key, const Value& absent) try {
  return object.value(key, Json()).is_null() ? absent : object[key].template get<Value>();
} catch (const Json::type_error&) {
  throw std::invalid_argument(fmt::format("\"{}\" should be a {}", key, Json(absent).type_name()));
}

/// CP Editor begins a source with comments, such as "// Time Limit: 2000 ms".
std::string read_header_comments(const SampleSearch& search, ProblemFiles& files) {
  constexpr int kHeaderLines = 12;
  double milliseconds = 0;
  double megabytes = 0;
  std::ifstream source;
  if (fs::is_regular_file(search.source)) source.open(search.source);
  std::string line;
  for (int number = 0; number < kHeaderLines && std::getline(source, line); ++number) {
    const auto read = [&](std::string_view label, std::string_view unit, double& value) {
      if (!contains(line, label)) return;
      const auto words = words_of(std::string_view(line).substr(line.find(label) + label.size()));
      if (words.size() >= 2 && words[1] == unit) value = std::strtod(words[0].data(), nullptr);
    };
    read("Time Limit:", "ms", milliseconds);
    read("Memory Limit:", "MB", megabytes);
  }
  return take_limits(milliseconds, megabytes, files.limits) ? search.source.string() : "";
}

/// The name is .SOURCE_HASH.prob. The hash is of the source's absolute path, so a folder that was
/// moved has stale ones, and the newest file is the one in use.
fs::path cph_file_of(const SampleSearch& search) {
  const std::string start = "." + search.source.filename().string() + "_";
  fs::path newest;
  std::error_code absent;
  for (const fs::path& path : fs::directory_iterator(search.folder / ".cph", absent)) {
    const std::string stem = path.stem();
    const bool is_ours = path.extension() == ".prob" && stem.starts_with(start) &&
                         stem.find('.', start.size()) == std::string::npos;
    if (is_ours && (newest.empty() || fs::last_write_time(path) > fs::last_write_time(newest))) {
      newest = path;
    }
  }
  return newest;
}

/// A test is a pair of files, so each of CPH's is copied to a scratch folder.
void add_cph_tests(const Json& tests, const fs::path& path, ProblemFiles& files) {
  files.made = std::make_shared<const ScratchFolder>();
  for (int number = 0; const Json& test : tests.get<std::vector<Json>>()) {
    const fs::path stem = files.made->path() / std::to_string(++number);
    const TestFile copy{stem.string() + ".in", stem.string() + ".ans",
                        fmt::format("CPH's test {} of {}", number, path.filename().string())};
    write_file(copy.input, with_line_feeds(test.at("input").get<std::string>()));
    write_file(copy.answer, with_line_feeds(member_or<std::string>(test, "output", "")));
    files.tests.push_back(copy);
  }
}

std::string read_cph(const SampleSearch& search, ProblemFiles& files) {
  const fs::path path = cph_file_of(search);
  if (path.empty()) return "";
  protect(path);
  bool has_limits = false;
  read_json(path, "a problem that CPH saved", [&](const Json& problem) {
    if (member_or(problem, "interactive", false)) {
      files.notes.emplace_back("CPH's tests were left out, as it marks the problem interactive.");
    } else {
      add_cph_tests(problem.at("tests"), search.source, files);
    }
    const fs::path input =
        member_or<std::string>(member_or(problem, "input", Json::object()), "fileName", "");
    if (input.extension() == ".in") files.named_files = input.stem();
    // A problem that the user made by hand has placeholders for its limits.
    has_limits = !member_or(problem, "local", false) &&
                 take_limits(member_or(problem, "timeLimit", 0.0),
                             member_or(problem, "memoryLimit", 0.0), files.limits);
  });
  return has_limits ? ".cph/" : "";
}

std::string read_atcoder_tools(const SampleSearch& search, ProblemFiles& files) {
  const fs::path path = search.folder / "metadata.json";
  if (!fs::exists(path)) return "";
  protect(path);
  bool has_limits = false;
  read_json(path, "what atcoder-tools knows of a problem", [&](const Json& problem) {
    has_limits = take_limits(member_or(problem, "timeout_ms", 0.0), 0, files.limits);
    const Json judge = member_or(problem, "judge", Json::object());
    if (member_or<std::string>(judge, "judge_type", "") != "decimal") return;
    const double error = judge.at("diff");
    if (error <= 0 || error >= 1) throw Error(path.string() + ": expected a diff between 0 and 1");
    const std::string kind = member_or<std::string>(judge, "error_type", "");
    if (kind != "relative") files.comparison.absolute_error = error;
    if (kind != "absolute") files.comparison.relative_error = error;
    has_limits = true;
  });
  return has_limits ? path.string() : "";
}

constexpr std::array kEditors{
    Editor{"CP Editor", "@_#.in", "@_#.ans", read_header_comments},
    Editor{"competitest.nvim", "@_input#.txt", "@_output#.txt"},
    Editor{"CPH", "", "", read_cph},
    Editor{"cf-tool", "in#.txt", "ans#.txt"},
    Editor{"atcoder-tools", "in_#.txt", "out_#.txt", read_atcoder_tools},
};

}  // namespace

std::optional<std::string> Editor::number_in(std::string_view file, std::string_view stem) const {
  const std::size_t mark = input.find('#');
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string start = replaced(input.substr(0, mark), "@", stem);
  const std::string_view end = input.substr(mark + 1);
  if (file.size() <= start.size() + end.size() || !file.starts_with(start) ||
      !file.ends_with(end)) {
    return std::nullopt;
  }
  const std::string_view number =
      file.substr(start.size(), file.size() - start.size() - end.size());
  if (number.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return std::string(number);
}

std::span<const Editor> editors() { return kEditors; }

}  // namespace flipcheck
