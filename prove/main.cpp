// flipcheck-prove. Its options are few, and CLI11 would double the time that it takes to build.
#include <getopt.h>

#include <array>
#include <cinttypes>
#include <cstdio>
#include <stdexcept>

#include "proof.hpp"
#include "solver.hpp"

namespace flipcheck::prove {
namespace {

constexpr const char* kUsage = R"(usage: flipcheck-prove [OPTIONS] SOURCE...

Proves flipcheck_moves and flipcheck_flips equal to Othello's rules on every board.

  --flags FLAGS          more flags for clang
  --built-with COMMAND   the compiler and flags that build a source; once for each, in order
  --jobs N               threads (default: 1)
  --seconds N            give up on a function after this long (default: 120)
  --centre-filled        only boards with discs on the four centre squares

Exit 0 is a proof, 1 is a board on which the kernel fails, and 2 is anything else.
)";

struct Request {
  Settings settings;
  std::string flags;
  std::vector<std::string> sources;
  std::vector<std::string> built_with;
  bool help = false;
};

int number_for(const std::string& option, llvm::StringRef text, int most) {
  int number = 0;
  if (!text.getAsInteger(10, number) && number >= 1 && number <= most) return number;
  throw std::runtime_error(option + ": expected a number from 1 to " + std::to_string(most));
}

Request parsed(int count, char** words) {
  const std::array<option, 7> options{{{"flags", required_argument, nullptr, 'f'},
                                       {"built-with", required_argument, nullptr, 'b'},
                                       {"jobs", required_argument, nullptr, 'j'},
                                       {"seconds", required_argument, nullptr, 's'},
                                       {"centre-filled", no_argument, nullptr, 'c'},
                                       {"help", no_argument, nullptr, 'h'},
                                       {}}};
  Request request;
  for (int found = 0; (found = getopt_long(count, words, "h", options.data(), nullptr)) != -1;) {
    switch (found) {
      case 'f': request.flags += std::string(" ") + optarg; break;
      case 'b': request.built_with.emplace_back(optarg); break;
      case 'j': request.settings.jobs = number_for("--jobs", optarg, 4096); break;
      case 's': request.settings.seconds = number_for("--seconds", optarg, 1000000); break;
      case 'c': request.settings.centre_filled = true; break;
      case 'h': request.help = true; break;
      default: throw std::runtime_error("--help lists the options");
    }
  }
  request.sources.assign(words + optind, words + count);
  if (request.built_with.empty()) request.built_with.resize(request.sources.size());
  if (request.built_with.size() != request.sources.size()) {
    throw std::runtime_error("--built-with: expected one for each source");
  }
  return request;
}

void print(Function function, const Verdict& verdict) {
  constexpr std::array kWords{"proved", "unknown", "undefined", "wrong"};
  std::printf("%s %s", kWords.at(static_cast<int>(verdict.kind)), name_of(function).c_str());
  if (verdict.has_board()) {
    std::printf(" 0x%016" PRIx64 " 0x%016" PRIx64 " %d", verdict.mover, verdict.opponent,
                verdict.square);
  }
  std::string text = verdict.what_and_where;
  std::replace(text.begin(), text.end(), '\n', ' ');  // A file's name must not start a line.
  std::printf("%s%s\n", text.empty() ? "" : " ", text.c_str());
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
}

int run_request(const Request& request) {
  if (request.help || request.sources.empty()) {
    std::fputs(kUsage, request.help ? stdout : stderr);
    return request.help ? 0 : 2;
  }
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
