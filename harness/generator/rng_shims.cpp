#include "harness/generator/rng_shims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck::generator {
namespace {

using Control = GeneratorProgram::Control;
using TextsByName = std::map<std::string, std::string>;

constexpr const char* kCopiedSource = "generator.cpp";

std::string shim(const std::string& name) {
  return resource("harness/generator/rng_shims/" + name);
}

/// A contest library's header, whose engine is to take its numbers from draws.c.
struct Library {
  std::string_view header;
  /// The statement that each function with one of these signatures is to begin with.
  TextsByName redirections;
};

std::vector<Library> libraries() {
  const auto testlib = [](std::string_view when, std::string_view draw) {
    return fmt::format("if ({}) {{ uint64_t place = seed++; return flipcheck_draw(&place, {}; }}",
                       when, draw);
  };
  return {
      {"testlib.h",
       {{" int next(int n)", testlib("n > 0", "n - 1)")},
        {" long long next(long long n)", testlib("n > 0", "n - 1)")},
        {" double next()", testlib("true", "(1ULL << 53) - 1) / double(1ULL << 53)")}}},
      // Library Checker's.
      {"random.h", {{" uint64_t next(uint64_t upper)", "return flipcheck_draw(&s[0], upper);"}}}};
}

/// Returns nothing if it is some other header of that name.
std::optional<std::string> redirected(std::string header, const Library& library) {
  for (const auto& [signature, statement] : library.redirections) {
    const std::size_t body = header.find('{', header.find(signature));
    if (body == std::string::npos) return std::nullopt;
    header.insert(body + 1, statement);
  }
  return "#include <stdint.h>\nextern \"C\" uint64_t flipcheck_draw(uint64_t*, uint64_t);\n" +
         header;
}

/// The file that a line of the source includes, if it is beside the source or under an -I.
std::optional<fs::path> included_by(std::string_view line, const Source& source) {
  const std::size_t start = line.find_first_of("\"<") + 1;
  if (start == 0 || !trimmed(line).starts_with('#')) return std::nullopt;
  const std::string_view name = line.substr(start, line.find_first_of("\">", start) - start);
  std::vector<fs::path> folders{source.path.parent_path()};
  folders.insert(folders.end(), source.include_folders.begin(), source.include_folders.end());
  for (std::size_t at = 0; at < source.flags.size(); ++at) {
    if (at > 0 && source.flags[at - 1] == "-I") folders.emplace_back(source.flags[at]);
    if (source.flags[at].starts_with("-I")) folders.emplace_back(source.flags[at].substr(2));
  }
  std::error_code ignored;
  for (const fs::path& folder : folders) {
    if (fs::is_regular_file(folder / name, ignored)) return folder / name;
  }
  return std::nullopt;
}

/// Our copies of the libraries that the source includes. No flag outranks a header beside the
/// source, so they come with a copy of the source too.
TextsByName redirected_libraries(const Source& source) {
  TextsByName files;
  const std::string text = read_text(source.path);
  std::string copy;
  for (const std::string_view line : lines_of(text)) {
    const std::optional<fs::path> header = included_by(line, source);
    std::optional<std::string> ours;
    for (const Library& library : libraries()) {
      if (header && header->filename() == library.header) {
        ours = redirected(read_text(*header), library);
      }
    }
    if (ours) files[header->filename()] = *ours;
    copy += ours ? fmt::format("#include \"{}\"\n", header->filename().string()) : line;
  }
  if (!files.empty()) files[kCopiedSource] = copy;
  return files;
}

GeneratorProgram c_family_with_shims(const Source& source) {
  const std::string draws = source.path.extension() == ".c" ? "draws.c" : "draws.cpp";
  TextsByName files = redirected_libraries(source);
  files[draws] = shim("draws.c");
  files["random"] = shim("random.h");
  const auto scratch = new_build_folder();
  const fs::path folder = lasting_folder(files, *scratch);

  Source ours = source;
  ours.flags = Words{"-I" + folder.string(), folder / draws} + source.flags;
  if (files.contains(kCopiedSource)) {
    ours.path = folder / kCopiedSource;
    ours.flags = ours.flags + Words{"-iquote", source.path.parent_path()};
  }
  // A draw's site is its call stack, which more optimisation would copy, merge or hide.
  ours.flags = ours.flags + Words{"-Og", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls"};
  Program program = build_program(ours);
  // Only the user's own files tell one generator from another.
  std::erase_if(program.files, [&](const fs::path& file) { return file.parent_path() == folder; });
  return {std::move(program), Control::draws};
}

/// A server preloads what its script imports, and its script is now the launcher.
std::string imports_to_preload(const std::string& text) {
  std::string imports;
  for (const char* module : {"bisect", "collections", "copy", "functools", "heapq", "itertools",
                             "math", "string", "threading", "time"}) {
    if (contains(text, module)) imports += fmt::format("import {}\n", module);
  }
  return imports;
}

GeneratorProgram python_with_launcher(const Source& source) {
  const Program plain = build_program(source);  // This finds its syntax errors and its modules.
  const std::string text = read_text(source.path);
  const auto folder = new_build_folder();
  // The name's ending and the first line choose the interpreter.
  Source launcher = source;
  launcher.path = folder->path() / ("launcher" + source.path.extension().string());
  const std::string first_line(text.starts_with("#!") ? trimmed(lines_of(text)[0]) : "");
  write_file(launcher.path, fmt::format("{}\n{}{}", printable(first_line), imports_to_preload(text),
                                        shim("launcher.py")));
  Program program = build_program(launcher);
  program.files = plain.files;
  return {std::move(program), Control::draws, {source.path}, folder};
}

}  // namespace

GeneratorProgram build_generator(const Source& given) {
  const Source source = main_source_of(given);
  Source absolute = source;
  absolute.path = fs::absolute(source.path);
  const Language* const language = language_of(source.path);
  const std::string_view name = language != nullptr ? language->name : "";
  if (!fs::is_regular_file(source.path)) return {build_program(source)};
  protect(source.path);
  if (name == "Python") return python_with_launcher(absolute);
  if (is_c_or_cpp(source.path)) {
    try {
      return c_family_with_shims(absolute);
    } catch (const Error&) {
      return {build_program(source)};
    }
  }
  return {build_program(source), name == "JavaScript" ? Control::seed : Control::none};
}

}  // namespace flipcheck::generator
