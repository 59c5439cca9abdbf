#include "harness/toolchain/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/builders.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck {
namespace {

/// For compilers that are particular about a file's name or encoding.
fs::path copied(const Source& source, const fs::path& to) {
  write_file(to, source_text(source.path));
  return to;
}

std::string start_of(const fs::path& file) {
  std::string start(200, '\0');
  std::ifstream stream(file, std::ios::binary);
  start.resize(fs::is_regular_file(file) ? stream.read(start.data(), std::ssize(start)).gcount()
                                         : 0);
  return start;
}

bool has_shebang(const fs::path& file) { return !shebang_of(file).empty(); }

Program build_rust(const Source& source, Variant variant, const fs::path& folder) {
  const Words checks = variant == Variant::sanitized ? Words{"-Coverflow-checks=on"} : Words{};
  const Words rustc = Words{require_program("rustc", "rustc"), "-Awarnings", "--cfg=ONLINE_JUDGE",
                            "--crate-name=solution", source.path} +
                      source.flags + checks;
  const auto build = [&] {
    const bool chosen = contains(fmt::format("{}", source.flags), "--edition");
    return compile(
        rustc + Words{"-O", "-o", folder / "solution"}, folder,
        chosen ? Words{""}
               : Words{"--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"});
  };
  std::vector<fs::path> modules;
  const auto inputs = [&](const std::string& edition) {
    // Flags can bring in crates, which the list leaves out.
    if (!source.flags.empty()) return std::optional<std::vector<fs::path>>();
    auto files = dependencies_from(rustc + Words{edition, "--emit=dep-info=/dev/stdout"});
    modules = files.value_or(modules);
    return files;
  };
  cached_build({fmt::format("{} {}", rustc, run({{rustc[0], "--version"}}).output), build, inputs},
               folder);
  return {.words = {folder / "solution"}, .files = modules};
}

// These three are never cached: fpc and mcs are quick and list no inputs, and go has its own cache.

Program build_pascal(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const std::string beside = source.path.parent_path();
  compile(Words{require_program("fpc", "fp-compiler"), "-O2", "-l-", "-v0", "-dONLINE_JUDGE",
                "-FU" + folder.string(), "-Fi" + beside, "-Fu" + beside,
                copied(source, folder / "solution.pas")} +
              source.flags,
          folder, {"-Mfpc", "-Mobjfpc", "-Mdelphi"});
  return {.words = {folder / "solution"}};
}

Program build_csharp(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const std::string program = folder / "solution.exe";
  compile(Words{require_program("mcs", "mono-mcs"), "-optimize+", "-warn:0", "-unsafe",
                "-d:ONLINE_JUDGE", "-r:System.Numerics", "-out:" + program,
                copied(source, folder / "solution.cs")} +
              source.flags,
          folder);
  return {.words = {require_program("mono", "mono-runtime"), program}};
}

Program build_go(const Source& source, Variant /*variant*/, const fs::path& folder) {
  // go ignores its temporary folder's own files, so the source goes below it.
  compile(Words{require_program("go", "golang-go"), "build", "-o", folder / "solution"} +
              source.flags + Words{copied(source, folder / "source/solution.go")},
          folder);
  return {.words = {folder / "solution"}};
}

Program build_javascript(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const Words node = Words{require_program("node", "nodejs")} + source.flags;
  compile(node + Words{"--check", source.path}, folder);
  const fs::path hook = folder / "report_exception.cjs";
  write_file(hook, resource("harness/toolchain/report_exception.js"));
  return {.words = node + Words{source.path},
          .reporting_words = node + Words{"--require", hook, source.path}};
}

// A runtime that collects garbage must know the limit, or it would let garbage grow past it.

void limit_jvm(Launch& launch) {
  constexpr int kBeyondTheHeap = 256;
  const int mib = launch.limits.memory_mib;
  launch.words.insert(launch.words.begin() + 1, {fmt::format("-Xmx{}m", std::max(mib, 8)),
                                                 fmt::format("-Xss{}m", std::min(mib, 1024))});
  launch.limits.memory_mib += kBeyondTheHeap;
}

void limit_node(Launch& launch) {
  const int mib = launch.limits.memory_mib;
  // It must notice a full stack before the system does.
  const int stack_kib = std::min(mib, 1024) * 960;
  launch.words.insert(launch.words.begin() + 1, {fmt::format("--max-old-space-size={}", mib),
                                                 fmt::format("--stack-size={}", stack_kib)});
}

void limit_go(Launch& launch) {
  launch.environment.push_back(fmt::format("GOMEMLIMIT={}MiB", launch.limits.memory_mib * 7 / 8));
}

void limit_mono(Launch& launch) {
  launch.environment.push_back(fmt::format("MONO_GC_PARAMS=soft-heap-limit={}m",
                                           std::max(launch.limits.memory_mib * 3 / 4, 32)));
}

constexpr std::string_view kJvmThreadDies = "Exception in thread \"";

bool jvm_heap_is_full(const Run& run) {
  return run.code == 3 &&
         contains(run.output + run.errors, "Terminating due to java.lang.OutOfMemoryError");
}

bool node_heap_is_full(const Run& run) {
  return run.end == Run::End::signalled && contains(run.errors, "JavaScript heap out of memory");
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> table{
      {.name = "C",
       .extensions = {".c"},
       .trivial_source = "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }",
       .build = build_c_family,
       .takes_grader = true},
      {.name = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .trivial_source = "#include <iostream>\nint main() { std::cout << 1; }",
       .build = build_c_family,
       .takes_grader = true},
      {.name = "Python",
       .extensions = {".py", ".py3", ".pypy"},
       .build = build_python,
       .takes_grader = true},
      {.name = "Python 2", .extensions = {".py2"}, .build = build_python2},
      {.name = "Java",
       .extensions = {".java"},
       .trivial_source = "class Main { public static void main(String[] words) {} }",
       .build = build_java,
       .configure = limit_jvm,
       .heap_is_full = jvm_heap_is_full,
       .takes_grader = true,
       .death_of_a_thread = kJvmThreadDies},
      {.name = "Kotlin",
       .extensions = {".kt"},
       .trivial_source = "fun main() {}",
       .build = build_kotlin,
       .configure = limit_jvm,
       .heap_is_full = jvm_heap_is_full,
       .death_of_a_thread = kJvmThreadDies},
      {"Rust", {".rs"}, "fn main() {}", build_rust},
      {"Go", {".go"}, "package main\nfunc main() {}", build_go, limit_go},
      {"JavaScript", {".js", ".cjs", ".mjs"}, ";", build_javascript, limit_node, node_heap_is_full},
      {"C#", {".cs"}, "class Program { static void Main() {} }", build_csharp, limit_mono},
      {"Pascal", {".pas", ".pp", ".dpr"}, "begin end.", build_pascal},
      {.name = "checktestdata", .extensions = {".ctd"}, .build = build_checktestdata},
      {.name = "a script", .extensions = {".sh"}, .build = build_script, .recognises = has_shebang},
      {.name = "a binary", .build = build_script, .recognises = is_elf},
      {.name = "a folder with scripts", .build = build_with_scripts, .recognises = has_scripts},
  };
  return table;
}

const Language* language_of(const fs::path& source) {
  std::string extension = lower_case(source.extension().string());
  if (extension == ".py" && contains(shebang_of(source), "python2")) extension = ".py2";
  for (const Language& language : languages()) {
    const auto& known = language.extensions;
    if (std::find(known.begin(), known.end(), extension) != known.end()) return &language;
  }
  return nullptr;
}

bool is_c_or_cpp(const fs::path& source) {
  const Language* const language = language_of(source);
  return language != nullptr && language->build == build_c_family;
}

bool has_checked_build(const fs::path& source) {
  const Language* const language = language_of(source);
  return is_c_or_cpp(source) || (language != nullptr && language->build == build_rust);
}

std::string shebang_of(const fs::path& file) {
  const std::string start = replaced(start_of(file), "\xEF\xBB\xBF", "");
  return start.starts_with("#!") ? start.substr(2, start.find_first_of("\r\n") - 2) : "";
}

bool is_elf(const fs::path& file) { return start_of(file).starts_with("\177ELF"); }

bool is_binary(const fs::path& file) { return contains(start_of(file), {"\0", 1}); }

bool has_scripts(const fs::path& folder) {
  return fs::is_regular_file(folder / "run") || fs::is_regular_file(folder / "build");
}

}  // namespace flipcheck
