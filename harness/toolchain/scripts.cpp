// Programs that bring their own way to run: scripts, binaries, and folders with `build` or `run`.
#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

/// Archives and Windows lose the permission to run a script, so its interpreter is named.
Words words_to_run(const fs::path& file) {
  const std::string shebang = shebang_of(file);
  if (shebang.empty() && is_binary(file)) return {file};
  Words words;
  for (const std::string_view word : words_of(shebang)) words.emplace_back(word);
  if (words.size() > 1 && words[0].ends_with("/env")) words.erase(words.begin());
  if (words.size() > 1 && words[0] == "-S") words.erase(words.begin());
  if (words.empty()) words = {"sh"};
  return command_program(words + Words{file}).words;
}

}  // namespace

Program build_script(const Source& source, Variant /*variant*/, const fs::path& /*folder*/) {
  return {.words = words_to_run(source.path)};
}

Program build_checktestdata(const Source& source, Variant /*variant*/, const fs::path& /*folder*/) {
  const auto checktestdata = find_program("checktestdata");
  if (!checktestdata) throw Error("checktestdata is not on PATH");
  return {.words = {*checktestdata, source.path}};
}

/// The scripts work on a copy, as `build` writes beside them.
Program build_with_scripts(const Source& source, Variant /*variant*/, const fs::path& folder) {
  Program program;
  fs::copy(source.path, folder, fs::copy_options::recursive);
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    fs::permissions(entry, fs::perms::owner_all, fs::perm_options::add);
    if (entry.is_regular_file()) {
      program.files.push_back(source.path / entry.path().lexically_relative(folder));
    }
  }
  for (const fs::path& script : {folder / "build", folder / "run"}) {
    if (fs::is_regular_file(script) && !is_binary(script)) write_file(script, read_text(script));
  }
  if (fs::is_regular_file(folder / "build")) {
    const Run build = run({.words = words_to_run(folder / "build"), .folder = folder});
    if (!build.succeeded()) {
      throw CompileError(fmt::format("build {}\n{}", describe_ending(build), build.errors));
    }
  }
  if (!fs::exists(folder / "run")) throw CompileError("build makes no file named run");
  program.words = words_to_run(folder / "run");
  return program;
}

}  // namespace flipcheck
