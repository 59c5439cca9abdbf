#include "harness/toolchain/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>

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

Program build_rust(const Source& source, Variant /*variant*/, const fs::path& folder) {
  const Words rustc = Words{require_program("rustc", "rustc"), "-Awarnings", "--cfg=ONLINE_JUDGE",
                            "--crate-name=solution", source.path} +
                      source.flags;
  const auto build = [&] {
    const bool chosen = contains(fmt::format("{}", source.flags), "--edition");
    return compile(
        rustc + Words{"-O", "-o", folder / "solution"}, folder,
        chosen ? Words{""}
               : Words{"--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"});
  };
  const auto inputs = [&](const std::string& edition) {
    // Flags can bring in crates, which the list leaves out.
    if (!source.flags.empty()) return std::optional<std::vector<fs::path>>();
    return dependencies_from(rustc + Words{edition, "--emit=dep-info=/dev/stdout"});
  };
  cached_build({fmt::format("{} {}", rustc, run({{rustc[0], "--version"}}).output), build, inputs},
               folder);
  return {.words = {folder / "solution"}};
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
  return {.words = node + Words{source.path}};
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
      {"C",
       {".c"},
       "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }",
       build_c_family},
      {"C++",
       {".cpp", ".cc", ".cxx", ".c++"},
       "#include <iostream>\nint main() { std::cout << 1; }",
       build_c_family},
      {"Python", {".py", ".py3", ".pypy"}, "", build_python},
      {"Java",
       {".java"},
       "class Main { public static void main(String[] words) {} }",
       build_java,
       limit_jvm,
       jvm_heap_is_full},
      {"Kotlin", {".kt"}, "fun main() {}", build_kotlin, limit_jvm, jvm_heap_is_full},
      {"Rust", {".rs"}, "fn main() {}", build_rust},
      {"Go", {".go"}, "package main\nfunc main() {}", build_go, limit_go},
      {"JavaScript", {".js", ".cjs", ".mjs"}, ";", build_javascript, limit_node, node_heap_is_full},
      {"C#", {".cs"}, "class Program { static void Main() {} }", build_csharp, limit_mono},
      {"Pascal", {".pas", ".pp", ".dpr"}, "begin end.", build_pascal},
  };
  return table;
}

const Language* language_of(const fs::path& source) {
  const std::string extension = lower_case(source.extension().string());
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

}  // namespace flipcheck
