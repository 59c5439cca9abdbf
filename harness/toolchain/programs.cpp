#include "harness/toolchain/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "harness/base/text.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

std::string first_line_of(const fs::path& path) {
  std::string start(200, '\0');
  start.resize(
      std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
  return start.substr(0, start.find_first_of("\r\n"));
}

bool is_binary(const fs::path& path) { return contains(first_line_of(path), {"\0", 1}); }

bool is_clutter(const fs::path& path) {
  if (fs::is_directory(path)) return path.filename() == "__pycache__" || entries_of(path).empty();
  if (language_of(path) != nullptr) return false;
  const std::string extension = lower_case(path.extension().string());
  if (extension.empty()) return !first_line_of(path).starts_with("#!");
  // A second extension puts a file aside, as in validate.py.bak.
  return path.stem().has_extension() || extension.ends_with('~') || is_binary(path) ||
         contains(" .h .hh .hpp .md .txt .yaml .json .in .ans .out ", " " + extension + " ");
}

bool has_scripts(const fs::path& folder) {
  return fs::is_regular_file(folder / "run") || fs::is_regular_file(folder / "build");
}

/// Archives and Windows lose the permission to run a script, so its interpreter is named.
Words script_words(const fs::path& script) {
  const std::string line = first_line_of(script);
  Words words;
  if (line.starts_with("#!")) {
    for (const auto word : words_of(std::string_view(line).substr(2))) words.emplace_back(word);
  } else if (is_binary(script)) {
    return {fs::absolute(script)};
  }
  if (words.size() > 1 && words[0].ends_with("/env")) words.erase(words.begin());
  if (words.empty()) words = {"sh"};
  words.push_back(fs::absolute(script));
  return words;
}

/// The scripts work on a copy, as `build` writes beside them.
Program build_with_scripts(const fs::path& folder) {
  const auto copy = std::make_shared<const ScratchFolder>();
  fs::copy(folder, copy->path(), fs::copy_options::recursive);
  for (const auto& entry : fs::recursive_directory_iterator(copy->path())) {
    fs::permissions(entry, fs::perms::owner_all, fs::perm_options::add);
  }
  for (const fs::path& script : {copy->path() / "build", copy->path() / "run"}) {
    if (fs::is_regular_file(script) && !is_binary(script)) {
      write_file(script, read_text(script));
    }
  }
  if (fs::is_regular_file(copy->path() / "build")) {
    const Run build = run({.words = command_program(script_words(copy->path() / "build")).words,
                           .folder = copy->path()});
    if (!build.succeeded()) {
      throw CompileError(fmt::format("build {}\n{}", describe_ending(build), build.errors));
    }
  }
  if (!fs::exists(copy->path() / "run")) throw CompileError("build makes no file named run");
  Program program = command_program(script_words(copy->path() / "run"));
  program.folder = copy;
  return program;
}

Program python2_program(const fs::path& script) {
  const auto python2 = find_program("python2");
  // A version manager leaves a python2 on PATH that may not work.
  if (!python2 || !run({{*python2, "-c", ""}}).succeeded()) throw Error("it needs Python 2");
  return command_program({*python2, "-B", fs::absolute(script)});
}

/// Old packages mean Python 2 unless they say otherwise, though most such programs run under both.
Program python_of_any_age(const Source& source) {
  const std::string text = read_text(source.path);
  const std::string shebang = text.starts_with("#!") ? first_line_of(source.path) : "";
  const auto borrows = [&](const std::string& name) {
    return contains(text, name + "(") &&
           !contains_any(text, {name + " =", name + "=", "def " + name});
  };
  const bool old_names = !contains(shebang, "3") && (borrows("raw_input") || borrows("xrange"));
  if (contains(shebang, "python2") || old_names) return python2_program(source.path);
  try {
    return build_program(source);
  } catch (const CompileError& error) {
    if (!contains(error.what(), "Missing parentheses in call to")) throw;
    return python2_program(source.path);
  }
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
    const std::string text = is_binary(file) ? "" : read_text(file);
    return std::tuple(language_of(file) != nullptr, stem == "main" || stem == "__main__",
                      contains(text, "main(") || contains(text, "__main__"));
  };
  source.path = *std::max_element(files.begin(), files.end(), [&](const auto& a, const auto& b) {
    return likelihood(a) < likelihood(b);
  });
  if (source.path.extension() == ".java") {
    source.flags.insert(source.flags.end(), {"-sourcepath", fs::absolute(folder)});
  }
  for (const fs::path& file : files) {
    if (file != source.path && is_c_or_cpp(file) && is_c_or_cpp(source.path)) {
      source.flags.push_back(fs::absolute(file));
    }
  }
  return source;
}

Program build_any(const Source& given, Variant variant) {
  const Source source = main_source_of(given);
  const fs::path extension = source.path.extension();
  if (fs::is_directory(source.path)) return build_with_scripts(source.path);
  if (!fs::exists(source.path)) throw Error("there is no such file");
  if (extension == ".py") return python_of_any_age(source);
  if (language_of(source.path) != nullptr) return build_program(source, variant);
  if (extension == ".py2") return python2_program(source.path);
  if (extension == ".ctd") {
    if (!find_program("checktestdata")) throw Error("checktestdata is not on PATH");
    return command_program({"checktestdata", fs::absolute(source.path)});
  }
  if (extension == ".sh" || is_binary(source.path) ||
      first_line_of(source.path).starts_with("#!")) {
    return command_program(script_words(source.path));
  }
  throw Error(fmt::format("flipcheck knows no language by the ending \"{}\"", extension.string()));
}

std::optional<Program> build_unless_in_table(const Source& source) try {
  if (language_of(source.path) != nullptr && source.path.extension() != ".py") return std::nullopt;
  Program program = build_any(source);
  return program.language == nullptr ? std::optional(std::move(program)) : std::nullopt;
} catch (const CompileError&) {
  if (source.path.extension() != ".py") throw;
  return std::nullopt;  // The engine makes a verdict of it.
} catch (const Error& error) {
  throw Error(fmt::format("{} cannot run here: {}", source.path.string(), error.what()));
}

bool same_program(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  if (fs::equivalent(one, other, ignored)) return true;
  return fs::is_regular_file(one, ignored) && fs::is_regular_file(other, ignored) &&
         fs::file_size(one) == fs::file_size(other) && read_file(one) == read_file(other);
}

}  // namespace flipcheck
