// Runs a problem's solver on streams, as a library call or as a judge program.
#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "kernel.hpp"
#include "line_reader.hpp"
#include "writer.hpp"

namespace flipcheck {
namespace impl {

using Solver = void (*)(LineReader&, Writer&, Kernel);

/// Throws InputError on bad input, which includes text after the last game.
inline void solve(Solver solver, std::istream& in, std::ostream& out,
                  Kernel kernel = default_kernel()) {
  LineReader reader(in);
  Writer writer(out);
  solver(reader, writer, kernel);
  reader.expect_end();
  writer.flush();
}

/// Stops reading after the last game, as judges' files can hold more.
/// Returns what went wrong, if anything did.
inline std::string judge_fault(Solver solver, LineReader& reader, Writer& writer) {
  try {
    solver(reader, writer, default_kernel());
  } catch (const InputError& error) {
    return "<stdin>:" + std::to_string(error.line) + ": " + error.what() + '\n';
  }
  writer.flush();
  return writer.failed() ? "cannot write the answer\n" : "";
}

/// As judge_fault, on streams. Returns the exit code.
inline int run_judge(Solver solver, std::istream& in, std::ostream& out, std::ostream& errors) {
  LineReader reader(in);
  Writer writer(out);
  const std::string fault = judge_fault(solver, reader, writer);
  errors << fault;
  return fault.empty() ? 0 : 2;
}

}  // namespace impl
}  // namespace flipcheck
