// flipcheck-prove: its options, and what it prints.
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>

#include <array>
#include <cinttypes>
#include <cstdio>
#include <stdexcept>

#include "proof.hpp"
#include "solver.hpp"

namespace flipcheck::prove {
namespace {

struct Request {
  Settings settings;
  std::string flags;
  std::vector<std::string> sources;
  std::vector<std::string> built_with;
};

int in_range(const llvm::cl::opt<int>& option, int most) {
  if (option >= 1 && option <= most) return option;
  throw std::runtime_error("--" + option.ArgStr.str() + ": expected a number from 1 to " +
                           std::to_string(most));
}

Request parsed(int count, char** words) {
  namespace cl = llvm::cl;
  static cl::OptionCategory category("Options");
  const cl::cat ours(category);
  static cl::list<std::string> sources(cl::Positional, cl::OneOrMore, ours, cl::desc("SOURCE..."));
  static cl::list<std::string> flags("flags", ours, cl::value_desc("FLAGS"),
                                     cl::desc("More flags for clang"));
  static cl::list<std::string> built_with(
      "built-with", ours, cl::value_desc("COMMAND"),
      cl::desc("The compiler and flags that build a source; once for each, in order"));
  static cl::opt<int> jobs("jobs", ours, cl::ZeroOrMore, cl::init(1),
                           cl::desc("Threads (default: 1)"));
  static cl::opt<int> seconds("seconds", ours, cl::ZeroOrMore, cl::init(Settings{}.seconds),
                              cl::desc("Give up on a function after this long (default: 120)"));
  static cl::opt<bool> centre_filled("centre-filled", ours,
                                     cl::desc("Only boards with discs on the four centre squares"));
  static cl::opt<bool> witnesses("witnesses", ours,
                                 cl::desc("Also print boards that take each comparison both ways"));
  cl::HideUnrelatedOptions(category);
  // Without a stream for its errors, LLVM would exit with 1, which blames the kernel.
  if (!cl::ParseCommandLineOptions(
          count, words,
          "Proves flipcheck_moves and flipcheck_flips equal to Othello's rules on every board.\n"
          "Exit 0 is a proof, 1 is a board on which the kernel fails, and 2 is anything else.\n",
          &llvm::errs())) {
    throw std::runtime_error("--help lists the options");
  }
  Request request{{centre_filled, witnesses, in_range(jobs, 4096), in_range(seconds, 1000000)},
                  llvm::join(flags, " "),
                  sources,
                  built_with};
  if (request.built_with.empty()) request.built_with.resize(request.sources.size());
  if (request.built_with.size() != request.sources.size()) {
    throw std::runtime_error("--built-with: expected one for each source");
  }
  return request;
}

void print(Function function, const Verdict& verdict) {
  const std::string name = name_of(function);
  for (const auto [mover, opponent] : verdict.witnesses) {
    std::printf("witness %s 0x%016" PRIx64 " 0x%016" PRIx64 "\n", name.c_str(), mover, opponent);
  }
  constexpr std::array kWords{"proved", "unknown", "undefined", "wrong"};
  std::printf("%s %s", kWords.at(static_cast<int>(verdict.kind)), name.c_str());
  if (verdict.has_board()) {
    std::printf(" 0x%016" PRIx64 " 0x%016" PRIx64 " %d", verdict.board.mover,
                verdict.board.opponent, verdict.square);
  }
  std::string text = verdict.what_and_where;
  std::replace(text.begin(), text.end(), '\n', ' ');  // A file's name must not start a line.
  std::printf("%s%s\n", text.empty() ? "" : " ", text.c_str());
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
}

int run_request(const Request& request) {
  configure_z3();
  std::vector<Bitcode> units;
  units.reserve(request.sources.size());
  for (const auto [source, built_with] : llvm::zip(request.sources, request.built_with)) {
    units.push_back(compile(source, built_with, request.flags));
  }
  std::vector<Verdict> verdicts;
  for (const Function function : {Function::moves, Function::flips}) {
    if (const std::optional<Verdict> verdict = prove(units, function, request.settings)) {
      print(function, *verdict);
      verdicts.push_back(*verdict);
    }
  }
  if (verdicts.empty()) {
    throw std::runtime_error("the sources define neither flipcheck_moves nor flipcheck_flips");
  }
  if (llvm::any_of(verdicts, [](const Verdict& verdict) { return verdict.has_board(); })) return 1;
  return llvm::all_of(verdicts, [](const Verdict& verdict) { return verdict.is_proof(); }) ? 0 : 2;
}

}  // namespace
}  // namespace flipcheck::prove

int main(int count, char** words) {
  try {
    return flipcheck::prove::run_request(flipcheck::prove::parsed(count, words));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "flipcheck-prove: %s\n", error.what());
    return 2;
  }
}
