#include "harness/problem/checker_call.hpp"

#include <algorithm>
#include <csignal>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

constexpr int kIcpcAccepted = 42;
constexpr int kIcpcWrong = 43;
constexpr int kTestlibFailed = 3;

/// People reject with `assert`, in any language.
bool fails_an_assertion(const Run& run) {
  const bool aborts = run.end == Run::End::signalled && run.code == SIGABRT;
  return (aborts || run.end == Run::End::exited) && contains(run.errors, "Assertion");
}

/// Runtimes end with an ordinary exit code after an uncaught exception.
bool reports_a_crash(const Run& run) {
  return contains_any(run.errors,
                      {"Traceback (most recent call last)", "Exception in thread", "panicked at",
                       "\ngoroutine ", "Unhandled Exception", "\n    at "}) ||
         contains(run.output, "Runtime error ");
}

}  // namespace

CheckerCall::CheckerCall(Convention convention, const Case& test, std::string_view output,
                         const Words& flags)
    : convention_(convention) {
  const auto file = [&](const char* name, std::string_view bytes) -> std::string {
    write_file(folder_.path() / name, bytes);
    return folder_.path() / name;
  };
  const std::string input = file("case.in", test.input);
  const std::string answer = file("case.ans", test.answer ? std::string_view(*test.answer) : "");
  if (convention == Convention::icpc) {
    fs::create_directory(folder_.path() / "feedback");
    arguments_ = {input, answer, folder_.path() / "feedback/"};
    arguments_.insert(arguments_.end(), flags.begin(), flags.end());
  } else {
    arguments_ = {input, file("case.out", output), answer};
  }
}

std::string CheckerCall::log() const { return read_file(folder_.path() / "case.out"); }

std::string CheckerCall::reason(const Run& run) const {
  const fs::path file = folder_.path() / "feedback/judgemessage.txt";
  std::string text = fs::is_regular_file(file) ? read_file(file) : "";
  if (trimmed(text).empty()) text = trimmed(run.errors).empty() ? run.output : run.errors;
  // What went wrong comes last, after any log or traceback.
  const std::string_view all = trimmed(text);
  return std::string(trimmed(abridged(all.substr(all.rfind('\n') + 1), 1)));
}

std::optional<Check> CheckerCall::decision(const Run& run) const {
  if (convention_ == Convention::icpc) {
    if (!ends_as_icpc(run)) return std::nullopt;
    return run.code == kIcpcAccepted ? Check{} : Check{Verdict::WA, reason(run)};
  }
  if (run.succeeded()) return Check{};
  if (fails_an_assertion(run)) return Check{Verdict::WA, reason(run)};
  if (run.end != Run::End::exited || reports_a_crash(run) || ends_as_icpc(run)) return std::nullopt;
  // A shell's codes, for a command that is missing or killed.
  if (run.code >= 126 && run.code < 160) return std::nullopt;
  if (run.code == kTestlibFailed && convention_ != Convention::library_checker) return std::nullopt;
  return Check{Verdict::WA, reason(run)};
}

bool ends_as_icpc(const Run& run) {
  return run.end == Run::End::exited && (run.code == kIcpcAccepted || run.code == kIcpcWrong);
}

std::string describe_breakdown(const Run& run, Convention convention) {
  if (run.end != Run::End::exited) return describe_ending(run);
  if (reports_a_crash(run)) return "crashes";
  const std::string ending = "exits with code " + std::to_string(run.code);
  return convention == Convention::icpc ? ending + ", not 42 or 43," : ending;
}

std::vector<Words> flags_that_may_apply(const ProblemFiles& files, const Case& test) {
  const auto own = files.checker_flags.find(test.name);
  if (own != files.checker_flags.end()) return {own->second};
  std::vector<Words> all;
  for (const auto& [name, flags] : files.checker_flags) {
    if (std::find(all.begin(), all.end(), flags) == all.end()) all.push_back(flags);
  }
  return all.empty() ? std::vector<Words>(1) : all;
}

}  // namespace flipcheck
