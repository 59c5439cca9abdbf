// A user's source, built as a judge would build it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

struct Language;

struct Source {
  /// A source, a script, a binary, or a folder of sources or with `build` and `run` scripts.
  fs::path path{};
  /// For the compiler, after our own, so they win. They may name further sources.
  Words flags{};
  /// Where its includes and imports are found.
  std::vector<fs::path> include_folders{};
  /// A main program that is built with it, in C, C++, Java or Python.
  std::optional<fs::path> grader{};
  /// Python runs under PyPy, if that is installed and has its syntax and its modules.
  bool prefers_pypy = false;
};

/// C and C++ have them all. Rust's `sanitized` checks for overflow. Any other is built plain.
enum class Variant { plain, sanitized, without_freopen, counting_lines };

struct Program {
  /// A command has none.
  const Language* language = nullptr;
  Variant variant = Variant::plain;
  /// Arguments go after them.
  Words words{};
  /// In place of `words`, these start it as a server. Empty if it has none.
  Words server{};
  /// In place of `words`, these also set Run::uncaught_exception. Empty if there are none.
  Words reporting_words{};
  /// "NAME=value".
  Words environment{};
  bool is_pypy = false;
  /// The user's files that it is made from, by absolute paths: the source first, and then a grader,
  /// headers and local modules.
  std::vector<fs::path> files{};
  /// Holds what was built, for as long as any copy of the program lives.
  std::shared_ptr<const ScratchFolder> folder{};
};

/// The source is at fault. The message is what the compiler said.
struct CompileError : Error {
  using Error::Error;
};

/// Any thread may call it. Throws CompileError for the source's faults, and a plain Error for a
/// file that cannot be read, an unknown language, or a compiler that is missing or broken.
Program build_program(const Source& given, Variant variant = Variant::plain);

/// The same program, but its fresh processes set Run::uncaught_exception too. That takes a launcher
/// of ours, which a solution goes without, so that its failures are confirmed as on a judge.
Program reporting_exceptions(Program program);

/// A crash is evidence against a source only if its runtime can run a trivial program. Throws Error
/// if it cannot.
void require_working_runtime(const Source& source, const Limits& limits);

Program command_program(Words words);

/// `start` is the fastest way that is allowed. Run::started tells which way it was.
Launch launch_of(const Program& program, const Limits& limits, const Words& arguments = {},
                 Start start = Start::fresh);

/// Whether it may map far more than it uses, as runtimes with a collector do.
bool reserves_address_space(const Program& program);

/// Whether the run passed the memory limit, or the language's runtime says that it reached it.
bool ran_out_of_memory(const Program& program, const Run& run);

/// Whether a thread died of an exception, though the exit code may say that all went well.
bool lost_a_thread(const Program& program, const Run& run);

}  // namespace flipcheck
