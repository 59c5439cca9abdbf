// The table of languages, which serves every role: solution, reference, generator and checker.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions{};
  /// Whatever fails to build it is broken. Empty if `build` tells that apart by itself.
  std::string_view trivial_source{};
  /// Fills `folder`, and returns the program's words and its server's.
  Program (*build)(const Source& source, Variant variant, const fs::path& folder) = nullptr;
  /// Tells a runtime the memory limit, if it needs telling.
  void (*configure)(Launch& launch) = nullptr;
  /// Whether a crash is the runtime's own report that its heap is full.
  bool (*heap_is_full)(const Run& run) = nullptr;
  /// Whether a path that no ending accounts for is such a program, by what it holds.
  bool (*recognises)(const fs::path& path) = nullptr;
  bool takes_grader = false;
  /// What its runtime prints when a thread dies of an exception, if the exit code is then still 0.
  std::string_view death_of_a_thread{};
};

const std::vector<Language>& languages();

/// By the file's extension, in any case, and a Python source's #! line. Null if there is none.
const Language* language_of(const fs::path& source);

bool is_c_or_cpp(const fs::path& source);

/// Whether its Variant::sanitized checks more than the plain build.
bool has_checked_build(const fs::path& source);

bool has_pypy();

/// What follows "#!" on a file's first line. Empty if there is no such line.
std::string shebang_of(const fs::path& file);

bool is_elf(const fs::path& file);
bool is_binary(const fs::path& file);

/// Whether it is a folder with a script named `build` or `run`.
bool has_scripts(const fs::path& folder);

}  // namespace flipcheck
