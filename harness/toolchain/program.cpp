#include "harness/toolchain/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"
#include "harness/toolchain/sanitizers.hpp"

namespace flipcheck {
namespace {

const Language& require_language(const fs::path& source) {
  // A file that cannot be read is an error, and no verdict.
  if (!fs::is_directory(source)) InputFile(source, Decoding::bytes).peek();
  if (const Language* const language = language_of(source)) return *language;
  std::vector<std::string_view> endings;
  for (const Language& language : languages()) {
    if (language.recognises != nullptr && language.recognises(source)) return language;
    if (!language.extensions.empty()) endings.push_back(language.extensions[0]);
  }
  throw Error(
      fmt::format("{}: expected a script, a binary, or a name that ends in one of {}. To run "
                  "anything else, put its command after --",
                  source.string(), fmt::join(endings, " ")));
}

/// A compile error is evidence against a source only if the same tools build a trivial one.
void require_working_compiler(const Language& language, const Source& source, Variant variant) {
  if (language.trivial_source.empty()) return;
  const std::string name = "trivial" + source.path.extension().string();
  const auto scratch = new_build_folder();
  const Source trivial{
      lasting_folder({{name, std::string(language.trivial_source)}}, *scratch) / name,
      source.flags};
  try {
    language.build(trivial, variant, new_build_folder()->path());
  } catch (const CompileError& error) {
    throw Error(fmt::format("the {} compiler cannot build even a trivial program{}:\n{}",
                            language.name, source.flags.empty() ? "" : " with these flags",
                            indented(abridged(error.what(), 20))));
  }
}

/// Whether it could be made with anything, as a command, a script or a binary could.
bool is_opaque(const Program& program) {
  return program.language == nullptr || program.language->recognises != nullptr;
}

Source with_absolute_paths(Source source) {
  source.path = fs::absolute(source.path);
  if (source.grader) source.grader = fs::absolute(*source.grader);
  for (fs::path& folder : source.include_folders) folder = fs::absolute(folder);
  return source;
}

std::vector<fs::path> files_of(const Source& source, std::vector<fs::path> others) {
  if (source.grader) others.insert(others.begin(), *source.grader);
  others.insert(others.begin(), source.path);
  std::vector<fs::path> files;
  for (const fs::path& other : others) {
    const fs::path file = fs::absolute(other).lexically_normal();
    if (fs::is_regular_file(file) && std::count(files.begin(), files.end(), file) == 0) {
      protect(file);
      files.push_back(file);
    }
  }
  return files;
}

}  // namespace

Program build_program(const Source& given, Variant variant) {
  const Source source = main_source_of(given);
  const Language& language = require_language(source.path);
  protect(source.path);
  if (source.grader) {
    source_text(*source.grader);
    protect(*source.grader);
    if (!language.takes_grader) {
      throw Error(fmt::format("a grader can be built with C, C++, Java or Python, and {} is {}",
                              source.path.string(), language.name));
    }
  }
  const auto folder = new_build_folder();
  try {
    Program program = language.build(with_absolute_paths(source), variant, folder->path());
    program.files = files_of(source, std::move(program.files));
    program.language = &language;
    program.variant = variant;
    program.folder = folder;
    return program;
  } catch (const CompileError&) {
    require_working_compiler(language, source, variant);
    throw;
  }
}

Program reporting_exceptions(Program program) {
  if (!program.reporting_words.empty()) program.words = program.reporting_words;
  return program;
}

void require_working_runtime(const Source& source, const Limits& limits) {
  const Language* const language = language_of(source.path);
  if (language == nullptr || language->configure == nullptr) return;
  const auto sources = new_build_folder();
  const fs::path trivial = sources->path() / ("trivial" + source.path.extension().string());
  write_file(trivial, language->trivial_source);
  const Program program = build_program({trivial});
  const Run control = run(launch_of(program, limits));
  if (!control.crashed()) return;
  throw Error(fmt::format("even a trivial {} program {}:\n{}", language->name,
                          describe_ending(control),
                          indented(abridged(control.errors + control.output, 12))));
}

Program command_program(Words words) {
  const auto path = find_program(words[0]);
  if (!path) throw Error(fmt::format("cannot run {}: there is no such program", words[0]));
  words[0] = *path;
  for (const std::string& word : words) protect(word);
  return {.words = std::move(words)};
}

Launch launch_of(const Program& program, const Limits& limits, const Words& arguments,
                 Start start) {
  Launch launch{.words = program.words + arguments,
                .limits = limits,
                .environment = program.environment,
                // A command may be a sanitized program.
                .fixed_addresses = program.variant == Variant::sanitized || is_opaque(program),
                .arguments = static_cast<int>(arguments.size())};
  static const bool servers_allowed = std::getenv("FLIPCHECK_NO_FORK_SERVER") == nullptr;
  static const bool reuse_allowed = std::getenv("FLIPCHECK_NO_REUSE") == nullptr;
  if (start != Start::fresh && servers_allowed) launch.server = program.server;
  // Sanitizers handle page faults by themselves, and a counting program writes a file.
  const bool is_instrumented =
      program.variant == Variant::sanitized || program.variant == Variant::counting_lines;
  launch.reusable = start == Start::reused && reuse_allowed && !is_instrumented;
  if (program.language == nullptr) return launch;
  // As on a judge. Under the user's own locale, Java and C# may read and print 0.5 as 0,5.
  launch.environment.emplace_back("LC_ALL=C.UTF-8");
  if (program.variant == Variant::sanitized) {
    launch.environment = launch.environment + sanitizer_environment(/*symbolize=*/false);
  }
  if (program.language->configure != nullptr) program.language->configure(launch);
  return launch;
}

bool reserves_address_space(const Program& program) {
  return is_opaque(program) || program.language->configure != nullptr;
}

bool ran_out_of_memory(const Program& program, const Run& run) {
  const auto heap_is_full = program.language != nullptr ? program.language->heap_is_full : nullptr;
  return run.end == Run::End::memory_limit ||
         (run.crashed() && heap_is_full != nullptr && heap_is_full(run));
}

bool lost_a_thread(const Program& program, const Run& run) {
  const auto banner = program.language != nullptr ? program.language->death_of_a_thread : "";
  return !run.uncaught_exception.empty() || (!banner.empty() && contains(run.errors, banner));
}

}  // namespace flipcheck
