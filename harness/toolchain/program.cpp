#include "harness/toolchain/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "harness/base/text.hpp"
#include "harness/toolchain/build_cache.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

const Language& require_language(const fs::path& source) {
  if (const Language* const language = language_of(source)) return *language;
  std::vector<std::string_view> endings;
  for (const Language& language : languages()) endings.push_back(language.extensions[0]);
  throw Error(fmt::format(
      "{}: expected a name that ends in one of {}. To run anything else, put its command after --",
      source.string(), fmt::join(endings, " ")));
}

/// A compile error is evidence against a source only if the same tools build a trivial one.
void require_working_compiler(const Language& language, const Source& source, Variant variant) {
  if (language.trivial_source.empty()) return;
  const auto sources = new_build_folder();
  const Source trivial{sources->path() / ("trivial" + source.path.extension().string()),
                       source.flags};
  write_file(trivial.path, language.trivial_source);
  try {
    language.build(trivial, variant, new_build_folder()->path());
  } catch (const CompileError& error) {
    throw Error(fmt::format("the {} compiler cannot build even a trivial program{}:\n{}",
                            language.name, source.flags.empty() ? "" : " with these flags",
                            indented(abridged(error.what(), 20))));
  }
}

}  // namespace

Program build_program(const Source& source, Variant variant) {
  source_text(source.path);  // So that a file that cannot be read is an error, and no verdict.
  protect(source.path);
  const Language& language = require_language(source.path);
  const auto folder = new_build_folder();
  try {
    Program program =
        language.build({fs::absolute(source.path), source.flags}, variant, folder->path());
    program.language = &language;
    program.variant = variant;
    program.folder = folder;
    return program;
  } catch (const CompileError&) {
    require_working_compiler(language, source, variant);
    throw;
  }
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
  Launch launch{
      .words = program.words + arguments,
      .limits = limits,
      // A command may be a sanitized program.
      .fixed_addresses = program.variant == Variant::sanitized || program.language == nullptr,
      .arguments = static_cast<int>(arguments.size())};
  static const bool servers_allowed = std::getenv("FLIPCHECK_NO_FORK_SERVER") == nullptr;
  if (start == Start::forked && servers_allowed) launch.server = program.server;
  if (program.language == nullptr) return launch;
  // As on a judge. Under the user's own locale, Java and C# may read and print 0.5 as 0,5.
  launch.environment.emplace_back("LC_ALL=C.UTF-8");
  if (program.language->configure != nullptr) program.language->configure(launch);
  return launch;
}

bool reserves_address_space(const Program& program) {
  return program.language == nullptr || program.language->configure != nullptr;
}

bool ran_out_of_memory(const Program& program, const Run& run) {
  const auto heap_is_full = program.language != nullptr ? program.language->heap_is_full : nullptr;
  return run.end == Run::End::memory_limit ||
         (run.crashed() && heap_is_full != nullptr && heap_is_full(run));
}

}  // namespace flipcheck
