// The command line: its grammar, its help, and the mapping of failures to exit codes.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <limits>

#include "generated/problem_list.hpp"
#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/cli/commands.hpp"
#include "harness/process/interrupt.hpp"

namespace flipcheck::cli {
namespace {

using Action = ExitCode (*)(const Arguments&);

/// Declares one command. Numbers are parsed here, as CLI11 reads "010" as octal and wraps "-1".
class Command {
 public:
  Command(CLI::App& parent, Arguments& arguments, Action& chosen, const std::string& name,
          Action run, const std::string& purpose, const std::string& examples)
      : app_(*parent.add_subcommand(name, purpose)), arguments_(arguments) {
    app_.footer("Examples:\n" + indented(examples));
    app_.callback([&chosen, run] { chosen = run; });
  }

  template <class Value>
  CLI::Option* text(const std::string& name, Value& value, const std::string& help,
                    const std::string& kind = "") {
    return app_.add_option(name, value, help)->type_name(kind);
  }

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) {
    return app_.add_flag(name, value, help);
  }

  template <class Number, class Target>
  CLI::Option* number(const std::string& name, Target& target, Number least, Number most,
                      const std::string& help) {
    const auto store = [=, &target](const std::string& digits) {
      Number value{};
      const char* const end = digits.data() + digits.size();
      const auto parsed = std::from_chars(digits.data(), end, value);
      if (parsed.ec != std::errc{} || parsed.ptr != end || !(value >= least && value <= most)) {
        throw Error(fmt::format("{}: expected a number from {} to {}, found \"{}\"", name, least,
                                most, digits));
      }
      target = value;
    };
    return app_.add_option_function<std::string>(name, store, help)->type_name("N");
  }

  CLI::Option* seed(const std::string& name, std::optional<std::uint64_t>& target,
                    const std::string& help) {
    return number<std::uint64_t>(name, target, 0, std::numeric_limits<std::uint64_t>::max(), help);
  }

  CLI::Option* problem() { return text("PROBLEM", arguments_.problem, problem_ids()); }
  void seed() { seed("--seed", arguments_.seed, "Repeats a run (default: a new seed)"); }
  void json() { flag("--json", arguments_.json, "Report as JSON"); }
  void jobs() {
    number("--jobs", arguments_.jobs, 1, 256, "Work in parallel (default: all cores)");
  }
  void subtask(const std::string& help) { number("--subtask", arguments_.subtask, 1, 99, help); }

  void search() {
    seed();
    CLI::Option* const cases = number<std::uint64_t>(
        "--cases", arguments_.cases, 1, 1'000'000'000'000, "Generated cases, after the corpus");
    number("--seconds", arguments_.seconds, 0.001, 1e9, "Time to spend on cases")->excludes(cases);
    jobs();
    text("--out", arguments_.out, "Where a failure is saved (default: flipcheck-out)", "DIR");
    json();
  }

  static std::string problem_ids() {
#define FLIPCHECK_NAME(id) #id,
    return "One of " + joined({FLIPCHECK_PROBLEMS(FLIPCHECK_NAME)});
  }

 private:
  CLI::App& app_;
  Arguments& arguments_;
};

class Grammar {
 public:
  Grammar() {
    app_.set_version_flag("--version", "flipcheck " FLIPCHECK_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Start with:\n"
        "  flipcheck stress uva220 mine.cpp    why does my solution fail?\n"
        "  flipcheck COMMAND --help            options and examples\n\n"
        "A missing FILE, or -, is standard input. FLIPCHECK_KERNEL=NAME forces a kernel.\n"
        "Exit codes: 0 all is well, 1 the thing under test is wrong, 2 flipcheck could not do it.");
    add_problem_commands();
    add_verify();
    add_stress();
    add_calculations();
    add_setter_commands();
  }

  int run(std::vector<std::string> words) {
    const auto dashes = std::find(words.begin(), words.end(), "--");
    if (dashes != words.end() && words.front() == "stress") {
      to_.command.assign(dashes + 1, words.end());
      words.erase(dashes, words.end());
    }
    std::reverse(words.begin(), words.end());  // As CLI11 takes them.
    try {
      app_.parse(words);
    } catch (const CLI::ParseError& error) {
      if (error.get_exit_code() == 0) return app_.exit(error);
      throw Error(fmt::format("{}\nSee flipcheck --help.", error.what()));
    }
    if (chosen_ != nullptr) return chosen_(to_);
    fmt::print(stderr, "{}", app_.help());
    return kCannotDo;
  }

 private:
  Command add(const std::string& name, Action run, const std::string& purpose,
              const std::string& examples) {
    return {app_, to_, chosen_, name, run, purpose, examples};
  }

  void add_problem_commands() {
    add("list", list, "Show the problems, with their limits, shapes and subtasks", "flipcheck list")
        .json();

    Command solving = add("solve", solve, "Print the answer to an input",
                          "flipcheck solve uva220 games.in\n"
                          "echo 1002000000010000 | flipcheck solve yinyang --with reference");
    solving.problem()->required();
    solving.text("FILE", to_.file, "The input");
    solving.text("--with", to_.with, "Which side answers (default: impl)")
        ->check(CLI::IsMember({"impl", "reference"}));

    Command emitting = add("emit", emit, "Print a one-file C++11 solution to send to a judge",
                           "flipcheck emit yinyang --simd -o yinyang.cpp");
    emitting.problem()->required();
    emitting.flag("--simd", to_.simd, "Add the AVX2 kernel, chosen at run time");
    emitting.text("-o,--output", to_.destination, "Write to a file", "FILE");

    Command making = add("gen", gen, "Print a valid input",
                         "flipcheck gen uva220 --seed 7 --shape passes\n"
                         "flipcheck gen yinyang --subtask 2");
    making.problem()->required();
    making.seed();
    making.text("--shape", to_.shape, "A shape from `flipcheck list`", "NAME");
    making.subtask("Keep to a subtask");
    making.number("--games", to_.games, 1, 1'000'000, "Games in the input (default: 1 to 3)");

    Command holding = add("validate", validate, "Hold files to the statement, byte for byte",
                          "flipcheck validate yinyang tests/*.in --subtask 3");
    holding.problem()->required();
    holding.text("FILE", to_.files, "The inputs");
    holding.subtask("Hold them to a subtask too");
    holding.json();
  }

  void add_verify() {
    Command command = add("verify", verify, "Check every bitboard kernel against the reference",
                          "flipcheck verify\n"
                          "flipcheck verify replay games.in\n"
                          "flipcheck verify yinyang --exhaustive");
    command.problem();
    command.text("FILE", to_.files, "Inputs to check in place of the corpus and generated cases");
    command.flag("--exhaustive", to_.exhaustive, "Also sweep every grid, every line and perft");
    command.search();
  }

  void add_stress() {
    Command command =
        add("stress", stress, "Find and explain the smallest input that a solution fails",
            "flipcheck stress uva220 mine.cpp\n"
            "flipcheck stress yinyang mine.py --subtask 2\n"
            "flipcheck stress replay --input mine.in -- node mine.js");
    command.problem()->required();
    command.text("SOURCE", to_.source,
                 "C, C++, Python, Java, Rust or Pascal; or give -- COMMAND...");
    command.text("--input", to_.input, "Judge and shrink this case alone", "FILE");
    command.subtask("Keep to a subtask");
    command.search();
    command.flag("--no-sanitize", to_.no_sanitize, "Skip the pass under ASan and UBSan");
    command.text("--junit", to_.junit, "Write a JUnit report", "FILE");
    command.number("--time-limit", to_.time_limit, 0.001, 3600.0, "CPU seconds for each case");
    command.number("--memory-limit", to_.memory_limit, 1, 1 << 20, "MiB of memory");
    command.number("--output-limit", to_.output_limit, 1, 4096, "MiB of output");
  }

  void add_calculations() {
    Command counting = add("perft", perft, "Count Othello's lines of play from the opening",
                           "flipcheck perft 11 --jobs 1");
    // Deeper counts would pass 64 bits.
    counting.number("DEPTH", to_.depth, 0, 20, "Plies; a pass is one")->required();
    counting.jobs();
    counting.json();

    Command solving = add("analyse", analyse, "Solve Yin-Yang on any rectangle, move by move",
                          "flipcheck analyse --size 5x5\nflipcheck analyse board.txt --json");
    CLI::Option* const file =
        solving.text("FILE", to_.file, "Rows of 0 (empty), 1 (black), 2 (white)");
    solving.text("--size", to_.size, "The empty board of this size", "ROWSxCOLS")->excludes(file);
    solving.seed("--shuffle", to_.shuffle, "Order the squares by this seed, to confirm a result");
    solving.jobs();
    solving.json();
  }

  void add_setter_commands() {
    Command packing = add("package", package, "Write tests, answers and limits for a judge",
                          "flipcheck package yinyang --format icpc -o yinyang\n"
                          "flipcheck package uva220 --format oj -o practice");
    packing.problem()->required();
    packing.text("--format", to_.format, "The layout")
        ->required()
        ->check(CLI::IsMember({"icpc", "oj", "tioj"}));
    packing.text("-o,--output", to_.destination, "The folder to make", "DIR")->required();
    packing.flag("--force", to_.force, "Replace the folder, and all that it holds");
    packing.json();

    Command reading = add("records", records, "Replay WTHOR, PGN, GGF and transcript files",
                          "flipcheck records WTH_1984.wtb\n"
                          "flipcheck records games.pgn --to uva220 > games.in");
    reading.text("FILE", to_.files, "The records");
    reading.text("--to", to_.problem, "Print the games as input for a problem", "PROBLEM");
    reading.json();

    Command checking = add("kernel", kernel, "Check and time your own move and flip functions",
                           "flipcheck kernel mine.cpp --flags '-mavx2 -mbmi2'");
    checking.text("SOURCE", to_.source, "C or C++ with flipcheck_moves, flipcheck_flips or both")
        ->required();
    checking.text("--flags", to_.flags, "Compiler flags", "FLAGS");
    checking.seed();
    checking.json();
  }

  CLI::App app_{"Differential testing for Othello and Yin-Yang judge problems.", "flipcheck"};
  Arguments to_;
  Action chosen_ = nullptr;
};

void require_runnable_kernel() {
  const char* const forced = std::getenv("FLIPCHECK_KERNEL");
  if (forced == nullptr || *forced == '\0') return;
  std::vector<std::string> names;
  for (const sut::Kernel kernel : sut::runnable_kernels()) {
    names.push_back(sut::kernel_name(kernel));
    if (names.back() == forced) return;
  }
  throw Error(
      fmt::format("FLIPCHECK_KERNEL is \"{}\", but this CPU runs: {}", forced, joined(names)));
}

int run(const std::vector<std::string>& words) {
  std::signal(SIGXFSZ, SIG_IGN);  // A write past `ulimit -f` then fails, and is cleaned up after.
  try {
    require_runnable_kernel();
    const int code = Grammar().run(words);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_with_errno("cannot write");
    return code;
  } catch (const Interrupted& interrupted) {
    interrupted.end_process();
  } catch (const FileError& error) {
    fmt::print(stderr, "{}\n", printable(error.what()));
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "flipcheck: out of memory\n");
  } catch (const std::exception& error) {
    fmt::print(stderr, "flipcheck: {}\n", printable(error.what()));
  }
  return kCannotDo;
}

}  // namespace
}  // namespace flipcheck::cli

int main(int argc, char** argv) { return flipcheck::cli::run({argv + 1, argv + argc}); }
