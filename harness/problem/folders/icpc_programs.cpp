#include "harness/problem/folders/icpc_programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

/// The format's code for the language of a source, or nothing if its ending is not listed here.
std::string language_code_of(const fs::path& source) {
  static const std::map<std::string, std::string_view> endings{
      {"c", " .c "},           {"cpp", " .cc .cpp .cxx .c++ .C "},
      {"csharp", " .cs "},     {"go", " .go "},
      {"haskell", " .hs "},    {"java", " .java "},
      {"javascript", " .js "}, {"kotlin", " .kt "},
      {"pascal", " .pas "},    {"python3", " .py .py3 .pypy "},
      {"ruby", " .rb "},       {"rust", " .rs "}};
  for (const auto& [code, list] : endings) {
    if (contains(list, ' ' + source.extension().string() + ' ')) return code;
  }
  return "";
}

fs::path main_file_of(const Source& source) { return main_source_of(source).path; }

/// Every file below `folder` that the judge does not ignore, by its path from there.
std::map<std::string, fs::path> files_below(const fs::path& folder) {
  std::map<std::string, fs::path> files;
  for (const fs::path& path : entries_of(folder)) {
    if (!has_icpc_name(path)) continue;
    if (fs::is_regular_file(path)) files[path.filename()] = path;
    for (const auto& [name, inner] : files_below(path)) files[path.filename() / name] = inner;
  }
  return files;
}

/// Only code can be supplied, since a solution's working folder is empty. In the other languages,
/// flipcheck builds a program from one file alone.
bool can_supply(const fs::path& folder, const fs::path& source) {
  const auto is_code = [](const auto& file) {
    const std::string ending = ' ' + file.second.extension().string() + ' ';
    return language_of(file.second) != nullptr || contains(" .h .hh .hpp ", ending);
  };
  const auto files = files_below(folder);
  return contains(" c cpp java python3 ", ' ' + language_code_of(source) + ' ') &&
         std::all_of(files.begin(), files.end(), is_code);
}

}  // namespace

bool has_icpc_name(const fs::path& path) {
  // The format's own table of languages has the ending .c++.
  const std::string name = path.extension() == ".c++" ? path.stem() : path.filename();
  const auto is_allowed = [](char c) {
    return std::isalnum(c & 0xff) != 0 || c == '_' || c == '.' || c == '-';
  };
  return !name.starts_with('-') && !name.starts_with('.') &&
         std::all_of(name.begin(), name.end(), is_allowed);
}

std::vector<fs::path> icpc_programs_in(const fs::path& folder) {
  std::vector<fs::path> programs = programs_in(folder);
  std::erase_if(programs, [](const fs::path& path) { return !has_icpc_name(path); });
  return programs;
}

IcpcPrograms::IcpcPrograms(fs::path package, const YamlFile& problem, ProblemFiles& files)
    : package_(std::move(package)), files_(files) {
  const YAML::Node constants = problem.at({"constants"});
  if (!constants.IsNull() && !constants.IsMap()) {
    problem.refuse(constants, "expected names and values");
  }
  for (const auto& constant : constants) {
    const std::string name = constant.first.Scalar();
    const auto define = [&](const std::string& variant, const YAML::Node& value) {
      if (!value.IsScalar()) problem.refuse(constant.first, "expected a number or a string");
      constants_[fmt::format("{{{{{}.{}}}}}", name, variant)] = value.Scalar();
      if (variant == "value") constants_["{{" + name + "}}"] = value.Scalar();
    };
    if (!constant.second.IsMap()) {
      define("value", constant.second);
      continue;
    }
    for (const auto& variant : constant.second) define(variant.first.Scalar(), variant.second);
  }
}

HelperSource IcpcPrograms::validator(const fs::path& path) const {
  return {changed({path}, constants_, {}), Convention::icpc};
}

Source IcpcPrograms::example_submission(const fs::path& path) const {
  return submission({path}, constants_);
}

void IcpcPrograms::submit_solution() const {
  Source& solution = files_.solution;
  const fs::path included = include_folder_for(solution);
  if (!included.empty() && !can_supply(included, main_file_of(solution))) {
    files_.not_supplied = "the files in " + included.string();
  }
  if (solution.path.empty()) return;
  protect(solution.path);

  // A contestant's "{{n}}" may be a list in a list, so only the package's own get the constants.
  const auto examples = files_below(package_ / "submissions");
  const bool is_example = std::any_of(examples.begin(), examples.end(), [&](const auto& file) {
    return !constants_.empty() && same_program(file.second, main_file_of(solution));
  });
  if (!is_example && fs::is_regular_file(solution.path)) {
    const std::string text = read_file(solution.path);
    if (with_constants(text, constants_) != text) {
      files_.not_supplied = "the package's constants if it is in submissions/";
    }
  }
  solution = submission(solution, is_example ? constants_ : Constants());
}

Source IcpcPrograms::submission(Source source, const Constants& constants) const {
  source.prefers_pypy = true;
  const fs::path folder = include_folder_for(source);
  if (folder.empty() || !can_supply(folder, main_file_of(source))) {
    return changed(std::move(source), constants, {});
  }
  Texts included;
  for (const auto& [name, file] : files_below(folder)) {
    included[name] = with_constants(read_file(file), constants_);
  }
  return changed(std::move(source), constants, included);
}

Source IcpcPrograms::changed(Source source, const Constants& constants,
                             const Texts& included) const {
  const fs::path original = source.path;
  const bool is_folder = fs::is_directory(original);
  const std::vector<fs::path> programs =
      is_folder ? programs_in(original) : std::vector<fs::path>();
  bool differs = !included.empty() || !std::all_of(programs.begin(), programs.end(), has_icpc_name);
  if (!differs && constants.empty()) return source;

  // The copy keeps the end of the path, by which the user and the package's flags know it.
  const fs::path whole = fs::absolute(original / "").lexically_normal().parent_path();
  const fs::path home = whole.parent_path().filename() / whole.filename();
  Texts texts;
  for (const auto& [name, file] :
       is_folder ? files_below(original)
                 : std::map<std::string, fs::path>{{original.filename(), original}}) {
    const std::string text = read_file(file);
    differs = text != (texts[home / name] = with_constants(text, constants)) || differs;
  }
  if (!differs) return source;
  for (const auto& [name, text] : included) texts[home / name] = text;
  if (!files_.made) files_.made = new_build_folder();
  source.path = lasting_folder(texts, *files_.made) / home;
  if (is_folder) return source;

  // Python finds an included module by itself, so it needs the folder only for an included driver.
  const bool has_driver = included.contains("__main__.py") || included.contains("main.py");
  if (included.empty() || (language_code_of(original) == "python3" && !has_driver)) {
    source.path /= original.filename();
  }
  source.include_folders.push_back(whole.parent_path());
  return source;
}

fs::path IcpcPrograms::include_folder_for(const Source& source) const {
  const fs::path include = package_ / "include";
  if (entries_of(include).empty()) return {};
  // A command, or a source of another language, may be owed any of them.
  const std::string code = language_code_of(main_file_of(source));
  for (const fs::path& folder : {include / code, include / "default"}) {
    if (!entries_of(folder).empty()) return folder;
  }
  return {};
}

}  // namespace flipcheck
