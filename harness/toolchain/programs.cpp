#include "harness/toolchain/programs.hpp"

#include <algorithm>
#include <tuple>

#include "harness/base/text.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

bool is_clutter(const fs::path& path) {
  if (fs::is_directory(path)) return path.filename() == "__pycache__" || entries_of(path).empty();
  if (language_of(path) != nullptr) return false;
  const std::string extension = lower_case(path.extension().string());
  if (extension.empty()) return shebang_of(path).empty();
  // A second extension puts a file aside, as in validate.py.bak.
  return path.stem().has_extension() || extension.ends_with('~') || is_binary(path) ||
         contains(" .h .hh .hpp .md .txt .yaml .json .in .ans .out ", " " + extension + " ");
}

}  // namespace

std::vector<fs::path> programs_in(const fs::path& folder) {
  std::vector<fs::path> programs = entries_of(folder);
  std::erase_if(programs, is_clutter);
  return programs;
}

Source main_source_of(Source source) {
  if (!fs::is_directory(source.path) || has_scripts(source.path)) return source;
  const fs::path folder = source.path;
  std::vector<fs::path> files = programs_in(folder);
  std::erase_if(files, [](const fs::path& file) { return fs::is_directory(file); });
  if (files.empty()) throw Error(folder.string() + " holds no program");
  const auto likelihood = [](const fs::path& file) {
    const std::string stem = lower_case(file.stem().string());
    const std::string text = is_binary(file) ? "" : read_file(file);
    const Language* const language = language_of(file);
    return std::tuple(language != nullptr && language->recognises == nullptr,
                      stem == "main" || stem == "__main__",
                      contains(text, "main(") || contains(text, "__main__"));
  };
  source.path = *std::max_element(files.begin(), files.end(), [&](const auto& a, const auto& b) {
    return likelihood(a) < likelihood(b);
  });
  if (source.path.extension() == ".java") source.include_folders.push_back(folder);
  for (const fs::path& file : files) {
    if (file != source.path && is_c_or_cpp(file) && is_c_or_cpp(source.path)) {
      source.flags.push_back(fs::absolute(file));
    }
  }
  return source;
}

bool same_program(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  if (fs::equivalent(one, other, ignored)) return true;
  return fs::is_regular_file(one, ignored) && fs::is_regular_file(other, ignored) &&
         fs::file_size(one) == fs::file_size(other) && read_file(one) == read_file(other);
}

}  // namespace flipcheck
