#include "harness/builtin/kernel/prover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck::kernel {
namespace {

/// Reads the lines "witness F MOVER OPPONENT".
std::vector<Query> witnesses_in(const std::string& output, Function function) {
  const std::string start = fmt::format("witness {} ", name_of(function));
  std::vector<Query> boards;
  for (const std::string_view line : lines_of(output)) {
    if (!line.starts_with(start)) continue;
    std::istringstream words{std::string(line.substr(start.size()))};
    Query board;
    if (words >> std::hex >> board.mover >> board.opponent) boards.push_back(board);
  }
  return boards;
}

/// Reads "proved F", "unknown F WHY", "wrong F MOVER OPPONENT SQUARE" or "undefined F ... WHY".
std::optional<Finding> finding_in(std::string_view line, Function function) {
  std::istringstream words{std::string(line)};
  std::string verdict;
  std::string name;
  if (!(words >> verdict >> name) || verdict == "witness" || name != name_of(function)) {
    return std::nullopt;
  }
  if (verdict == "proved") return Finding{function, true};

  Query board;
  if (verdict != "unknown") {
    words >> std::hex >> board.mover >> board.opponent >> std::dec >> board.square;
  }
  const Call call = call_on(board, function);
  if (!words || call.square < 0 || call.square > 63 || !may_be_asked(call)) return std::nullopt;
  std::string why;
  std::getline(words >> std::ws, why);
  why = printable(why);
  if (verdict == "unknown") {
    return Finding{.function = function,
                   .why_unproved = fmt::format("flipcheck_{} is undecided: {}", name, why)};
  }
  const std::string claim = verdict == "wrong" ? "wrong" : "undefined: " + why;
  return Finding{function, false, call,
                 fmt::format("{} gives the right answer when run, but as clang reads it, it is {}",
                             spelled(call), claim)};
}

/// The prover splits it as LLVM does, for which a backslash escapes even within single quotes.
std::string as_one_word(const Words& command) {
  std::string text;
  for (const std::string& word : command) {
    text += fmt::format("'{}' ", replaced(replaced(word, "\\", "\\\\"), "'", "\\'"));
  }
  return text;
}

}  // namespace

Prover::Prover(KernelFiles files)
    : files_(std::move(files)),
      program_(fs::read_symlink("/proc/self/exe").replace_filename("flipcheck-prove")) {
  if (!find_program(program_)) {
    throw Error(fmt::format(
        "--prove needs {}, which is built apart as it uses LLVM and Z3. Run ./dev prove in "
        "flipcheck's source folder, and keep build/flipcheck-prove beside flipcheck",
        program_.string()));
  }
  for (const std::string& path : files_.paths) {
    if (is_machine_code(path)) throw Error(path + " cannot be proved: give its C or C++ source");
  }
}

std::vector<Finding> Prover::findings(const std::vector<Function>& functions, bool centre_filled,
                                      int jobs) const {
  Words words{program_, "--witnesses", "--jobs", std::to_string(jobs)};
  for (const std::string& path : files_.paths) {
    words.push_back("--built-with=" + as_one_word(compiler_with_flags(files_, path)));
  }
  if (centre_filled) words.emplace_back("--centre-filled");
  // The prover has a time limit of its own.
  const Run prover =
      run({words + Words{"--"} + files_.paths, {.seconds = 1e9, .memory_mib = 1 << 20}});

  std::vector<Finding> found;
  for (const Function function : functions) {
    for (const std::string_view line : lines_of(prover.output)) {
      std::optional<Finding> finding = finding_in(line, function);
      if (!finding) continue;
      finding->witnesses = witnesses_in(prover.output, function);
      found.push_back(*finding);
    }
  }
  const bool all_proved = std::ranges::all_of(found, &Finding::proved);
  if (!std::ranges::equal(found, functions, {}, &Finding::function) ||
      all_proved != prover.succeeded()) {
    throw Error(fmt::format(
        "the kernel passes its checks, but is not proved: flipcheck-prove {}\n{}",
        describe_ending(prover), indented(printable(abridged(prover.output + prover.errors, 40)))));
  }
  return found;
}

}  // namespace flipcheck::kernel
