// A user's source, built as a judge would build it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

struct Language;

struct Source {
  fs::path path{};
  /// For the compiler, after our own, so they win. They may name further sources.
  Words flags{};
};

/// Only C and C++ have variants other than plain.
enum class Variant { plain, sanitized, without_freopen, counting_lines };

struct Program {
  /// A command has none.
  const Language* language = nullptr;
  Variant variant = Variant::plain;
  /// Arguments go after them.
  Words words{};
  /// In place of `words`, these start it as a fork server. Empty if it has none.
  Words server{};
  /// Holds what was built, for as long as any copy of the program lives.
  std::shared_ptr<const ScratchFolder> folder{};
};

/// The source is at fault. The message is what the compiler said.
struct CompileError : Error {
  using Error::Error;
};

/// Any thread may call it. Throws CompileError for the source's faults, and a plain Error for a
/// file that cannot be read, an unknown language, or a compiler that is missing or broken.
Program build_program(const Source& source, Variant variant = Variant::plain);

/// A crash is evidence against a source only if its runtime can run a trivial program. Throws Error
/// if it cannot.
void require_working_runtime(const Source& source, const Limits& limits);

Program command_program(Words words);

enum class Start { fresh, forked };

/// `forked` uses the program's fork server, if it has one that suits it.
Launch launch_of(const Program& program, const Limits& limits, const Words& arguments = {},
                 Start start = Start::fresh);

/// Whether it may map far more than it uses, as runtimes with a collector do.
bool reserves_address_space(const Program& program);

/// Whether the run passed the memory limit, or the language's runtime says that it reached it.
bool ran_out_of_memory(const Program& program, const Run& run);

}  // namespace flipcheck
