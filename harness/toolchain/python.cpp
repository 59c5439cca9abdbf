// CPython and PyPy.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <sstream>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/server.hpp"

namespace flipcheck {
namespace {

bool asks_for_pypy(const Source& source) {
  return lower_case(source.path.extension().string()) == ".pypy" ||
         contains(shebang_of(source.path), "pypy");
}

/// A grader is the main program, and imports the source by its name.
Words import_path_for(const Source& source) {
  Words folders(source.include_folders.begin(), source.include_folders.end());
  if (source.grader) folders.insert(folders.begin(), source.path.parent_path());
  if (folders.empty()) return {};
  if (const char* const inherited = std::getenv("PYTHONPATH")) folders.emplace_back(inherited);
  return {fmt::format("PYTHONPATH={}", fmt::join(folders, ":"))};
}

fs::path unpacked(const std::string& name, const fs::path& folder) {
  fs::path file = folder / fs::path(name).filename();
  write_file(file, resource("harness/toolchain/" + name));
  return file;
}

/// Without a C compiler, every case gets a fresh process.
bool builds_server_library(const fs::path& folder) try {
  build_server(c_compiler_for("server.c"), {"-shared", "-DAS_LIBRARY"},
               folder / "server/server.so");
  return true;
} catch (const Error&) {
  return false;
}

struct Checked {
  Program program;
  bool lacks_modules = false;
};

Checked build_for(bool pypy, const Source& source, const fs::path& folder) {
  Program program{.environment = import_path_for(source), .is_pypy = pypy};
  const Words python =
      pypy ? tool_command("PYPY", "pypy3", "pypy3") : tool_command("PYTHON", "python3", "python3");
  const fs::path script = source.grader.value_or(source.path);
  Words checking = python + source.flags + Words{unpacked("check_source.py", folder), source.path};
  if (source.grader) checking.push_back(script);

  constexpr int kSyntaxError = 65;
  const Run check = run({.words = checking, .environment = program.environment});
  if (check.end == Run::End::exited && check.code == kSyntaxError) throw CompileError(check.errors);
  if (!check.succeeded()) {
    throw Error(fmt::format("{} {}:\n{}", python[0], describe_ending(check),
                            indented(abridged(check.errors, 12))));
  }
  // The interpreter's own path is used from here on, as a version manager's shim starts slowly.
  std::istringstream paths(check.output);
  Words interpreter = python + source.flags + Words{"-B"};
  std::getline(paths, interpreter[0], '\0');
  std::string missing;
  std::getline(paths, missing, '\0');
  for (std::string path; std::getline(paths, path, '\0');) program.files.emplace_back(path);

  program.words = interpreter + Words{script};
  program.reporting_words = interpreter + Words{unpacked("server/launcher.py", folder), script};
  if (builds_server_library(folder)) program.server = program.reporting_words;
  return {program, !missing.empty()};
}

}  // namespace

bool has_pypy() { return std::getenv("PYPY") != nullptr || find_program("pypy3"); }

Program build_python(const Source& source, Variant /*variant*/, const fs::path& folder) {
  if (asks_for_pypy(source)) return build_for(/*pypy=*/true, source, folder).program;
  try {
    if (source.prefers_pypy && has_pypy()) {
      Checked checked = build_for(/*pypy=*/true, source, folder);
      if (!checked.lacks_modules) return std::move(checked.program);
    }
  } catch (const CompileError&) {
    // The PyPy that is installed may be older than the judge's, so CPython has the last word.
  }
  return build_for(/*pypy=*/false, source, folder).program;
}

Program build_python2(const Source& source, Variant /*variant*/, const fs::path& /*folder*/) {
  const auto python2 = find_program("python2");
  // A version manager leaves a python2 on PATH that may not work.
  if (!python2 || !run({{*python2, "-c", ""}}).succeeded()) throw Error("it needs Python 2");
  return {.words = Words{*python2, "-B"} + source.flags + Words{source.path},
          .environment = import_path_for(source)};
}

}  // namespace flipcheck
