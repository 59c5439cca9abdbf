#include "harness/engine/judge.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/base/machine.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 9> kVerdicts{{
    {"AC", "accepted"},
    {"WA", "wrong answer"},
    {"PE", "presentation error: only white space differs"},
    {"TLE", "time limit exceeded"},
    {"MLE", "memory limit exceeded"},
    {"OLE", "output limit exceeded"},
    {"RE", "run-time error"},
    {"CE", "compile error"},
    {"UB", "undefined behaviour"},
}};

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](std::string_view phrase) { return contains(text, phrase); });
}

std::string without_white_space(std::string text) {
  std::erase_if(text, [](unsigned char c) { return std::isspace(c) != 0; });
  return text;
}

}  // namespace

std::string code_of(Verdict verdict) {
  return std::string(kVerdicts.at(static_cast<int>(verdict))[0]);
}

std::string meaning_of(Verdict verdict) {
  return std::string(kVerdicts.at(static_cast<int>(verdict))[1]);
}

std::string sanitizer_finding(std::string_view errors) {
  for (const std::string_view line : lines_of(errors)) {
    if (contains(line, "/c++/") && contains(line, "Assertion '")) {
      return "the C++ library's check fails: " +
             std::string(trimmed(line.substr(line.find("Assertion '"))));
    }
    for (const std::string_view marker : {": runtime error: ", "ERROR: AddressSanitizer: "}) {
      const std::size_t at = line.find(marker);
      if (at == std::string_view::npos) continue;
      // Sanitizers use more stack and memory than the plain build, which passed.
      if (mentions(line, {"stack-overflow", "out of memory", "allocation size", "ABRT"})) return "";
      const std::string_view what = trimmed(line.substr(at + marker.size()));
      return std::string(
          what.substr(0, std::min(what.find(" on address"), what.find(" on unknown"))));
    }
  }
  return "";
}

Judge::Judge(const Problem& problem, Program program, const Limits& limits, int jobs,
             Variant variant)
    : solver_(default_solver(problem)),
      program_(std::move(program)),
      limits_(limits),
      jobs_(jobs),
      variant_(variant) {
  for (int job = 0; job < jobs; ++job) fs::create_directory(scratch_.path() / std::to_string(job));
  if (program_.memory == Program::Memory::unknown) {
    program_.memory =
        reserves_address_space() ? Program::Memory::resident : Program::Memory::address_space;
  }
}

double Judge::wall_seconds() const {
  // Jobs that outnumber the cores wait for each other.
  return (1.5 * limits_.seconds + 0.5) * std::max(1.0, static_cast<double>(jobs_) / core_count());
}

Launch Judge::launch_for(const Request& request) const {
  const std::size_t memory = (limits_.memory_mib + program_.runtime_mib) * kMebibyte;
  Launch launch{.words = program_.words,
                .cpu_seconds = limits_.seconds * request.share,
                .wall_seconds = wall_seconds() * request.share,
                .address_space = program_.memory == Program::Memory::resident ? 0 : memory,
                .resident = memory,
                .output = limits_.output_mib * kMebibyte};
  if (program_.in_scratch_folder) launch.folder = scratch_.path() / std::to_string(request.job);
  launch.fixed_addresses = program_.memory == Program::Memory::resident;
  if (variant_ == Variant::sanitized) {
    const std::string common = request.symbolize ? "symbolize=1" : "symbolize=0";
    launch.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:" + common,
                          "UBSAN_OPTIONS=print_stacktrace=1:" + common};
  }
  return launch;
}

bool Judge::reserves_address_space() const {
  // Such a runtime gives up as it starts, so a moment without input shows it.
  Launch trial = launch_for({});
  trial.cpu_seconds = trial.wall_seconds = 0.5;
  const Run start = run(trial);
  return start.crashed() &&
         mentions(lower_case(start.errors + start.output.substr(0, 4096)),
                  {"sanitizer", "initialization of vm", "java runtime", "reserve",
                   "fatal process oom", "failed to map segment", "coreclr", "runtime/cgo",
                   "pthread_create", "uv_thread_create"});
}

/// A refused allocation looks like any other crash, so the limit is lifted to see what changes.
bool Judge::ran_out_of_memory(Launch launch, const Judgement& crashed) const {
  if (mentions(crashed.run.errors,
               {"std::bad_alloc", "MemoryError", "memory allocation of", "EOutOfMemory"})) {
    return true;
  }
  if (launch.address_space == 0) return false;
  const Launch limited = launch;
  launch.address_space = 0;
  const Run lifted = run(launch, crashed.input);
  if (lifted.end == Run::End::memory_limit) return true;
  if (lifted.crashed()) return false;
  // A program that crashes at random must not be taken for one that needs memory.
  for (int again = 0; again < 4; ++again) {
    if (!run(limited, crashed.input).crashed()) return false;
  }
  return !lifted.succeeded() || run(launch, crashed.input).succeeded();
}

Verdict Judge::verdict_of(const Launch& launch, const Judgement& judgement) const {
  const Run& run = judgement.run;
  if (variant_ == Variant::sanitized) {
    return run.crashed() && !sanitizer_finding(run.errors).empty() ? Verdict::UB : Verdict::AC;
  }
  if (run.crashed()) return ran_out_of_memory(launch, judgement) ? Verdict::MLE : Verdict::RE;
  if (run.end == Run::End::memory_limit) return Verdict::MLE;
  if (run.end == Run::End::output_limit) return Verdict::OLE;
  if (run.end != Run::End::exited) return Verdict::TLE;
  if (run.output == judgement.expected) return Verdict::AC;
  const bool same_words =
      without_white_space(run.output) == without_white_space(judgement.expected);
  return same_words ? Verdict::PE : Verdict::WA;
}

Judgement Judge::judge(const std::string& input, const Request& request) const {
  const Launch launch = launch_for(request);
  Judgement judgement{Verdict::AC, input, answer_of(solver_, input), run(launch, input)};
  judgement.verdict = verdict_of(launch, judgement);
  return judgement;
}

}  // namespace flipcheck
