#include "harness/problem/convention.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <map>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

constexpr const char* kInput = "case.in";
constexpr const char* kOutput = "case.out";
constexpr const char* kAnswer = "case.ans";
constexpr const char* kFeedback = "feedback/";

struct Score {
  /// Empty if the program said that it gives a score, and gave no number.
  std::optional<long double> value;
  /// Whether the full score is 1. Otherwise only a right output can show what it is.
  bool is_fraction = false;
};

std::optional<long double> first_number_in(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  return words.empty() ? std::nullopt : number_in(words.front());
}

/// quitp() exits with 7, and _pc(N) with N, which may be 0. Both give the number on standard error.
std::optional<Score> testlib_score(const Run& run, const fs::path& /*folder*/) {
  constexpr int kPointsCode = 7;
  constexpr std::string_view kPoints = "points ";
  constexpr std::string_view kPartial = "partially correct (";
  for (const std::string_view line : lines_of(run.errors)) {
    if (line.starts_with(kPartial)) {
      return Score{number_in(line.substr(kPartial.size(), line.find(')') - kPartial.size()))};
    }
    if (run.code == kPointsCode && line.starts_with(kPoints)) {
      return Score{first_number_in(line.substr(kPoints.size()))};
    }
  }
  return std::nullopt;
}

std::optional<Score> icpc_score(const Run& run, const fs::path& folder) {
  if (run.code != accepting_code_of(Convention::icpc)) return std::nullopt;
  for (const auto& [name, is_fraction] :
       {std::pair("score_multiplier.txt", true), std::pair("score.txt", false)}) {
    const fs::path file = folder / kFeedback / name;
    if (fs::exists(file)) return Score{first_number_in(read_file(file)), is_fraction};
  }
  return std::nullopt;
}

std::optional<Score> cms_score(const Run& run, const fs::path& /*folder*/) {
  return run.code == 0 ? std::optional(Score{first_number_in(run.output), true}) : std::nullopt;
}

/// The toolchain tells where it can. Other runtimes, and any behind a script, end with an ordinary
/// exit code, and only the banner that they print shows that the program did not choose it.
bool died_of_exception(const Run& run) {
  const std::string errors = '\n' + run.errors;
  return !run.uncaught_exception.empty() ||
         (run.crashed() &&
          (contains_any(errors, {"\nTraceback (most recent call last):\n",
                                 "\nException in thread \"", "\nthread 'main' panicked at",
                                 "\ngoroutine 1 [running]", "\nUnhandled Exception"}) ||
           contains('\n' + run.output, "\nRuntime error ")));
}

bool failed_an_assertion(const Run& run) {
  if (!run.uncaught_exception.empty()) return run.uncaught_exception.ends_with("AssertionError");
  // A shell adds 128 to the signal that has killed its command.
  const bool aborted = run.code == (run.end == Run::End::signalled ? SIGABRT : 128 + SIGABRT);
  if (aborted || run.end == Run::End::signalled) {
    return aborted && contains(run.errors, "Assertion `");
  }
  return died_of_exception(run) &&
         contains_any(run.errors, {"AssertionError", "assertion failed", "assertion `"});
}

/// ICPC's two codes say nothing under another convention.
bool any_other_code(int code) { return code != 42 && code != 43; }

struct Protocol {
  /// A checker that is not given the output as a file reads it on standard input.
  Words arguments;
  int accepts;
  bool (*rejects)(int code);
  std::optional<Score> (*score)(const Run& run, const fs::path& folder);

  [[nodiscard]] bool passes(const char* file) const {
    return std::find(arguments.begin(), arguments.end(), file) != arguments.end();
  }
};

const Protocol& protocol_of(Convention convention) {
  using enum Convention;
  static const std::map<Convention, Protocol> table{
      // testlib's 3 says that the checker or the answer is at fault.
      {testlib,
       {{kInput, kOutput, kAnswer},
        0,
        [](int code) { return code != 3 && any_other_code(code); },
        testlib_score}},
      {library_checker, {{kInput, kOutput, kAnswer}, 0, any_other_code, testlib_score}},
      {icpc, {{kInput, kAnswer, kFeedback}, 42, [](int code) { return code == 43; }, icpc_score}},
      {cms, {{kInput, kAnswer, kOutput}, 0, [](int) { return false; }, cms_score}},
      {oj_reactive, {{}, 0, any_other_code, testlib_score}}};
  return table.at(convention);
}

Ruling::Kind kind_of_ending(const Protocol& protocol, const Run& run) {
  using enum Ruling::Kind;
  if (broke_down(run)) return broken;
  if (failed_an_assertion(run)) return protocol.rejects(1) ? rejected : broken;
  if (run.code == protocol.accepts) return accepted;
  return protocol.rejects(run.code) ? rejected : broken;
}

/// What went wrong comes last, after any log or traceback. A short message is taken whole.
std::string reason_in(const Run& run, const fs::path& folder) {
  const fs::path file = folder / kFeedback / "judgemessage.txt";
  std::string text = fs::is_regular_file(file) ? read_file(file) : "";
  if (trimmed(text).empty()) text = trimmed(run.errors).empty() ? run.output : run.errors;
  const std::vector<std::string_view> lines = lines_of(trimmed(text));
  if (lines.empty()) return "";
  const bool is_short = lines.size() == 2 && !failed_an_assertion(run);
  const std::string start = is_short ? std::string(trimmed(lines.front())) + ' ' : "";
  return std::string(trimmed(abridged(start + std::string(trimmed(lines.back())), 1)));
}

}  // namespace

HelperCall call_in(Convention convention, const Case& test, std::string_view output,
                   const Words& flags, const Limits& limits) {
  const Protocol& protocol = protocol_of(convention);
  const std::string_view answer = test.answer ? std::string_view(*test.answer) : "";
  HelperCall call{.limits = limits, .arguments = protocol.arguments};
  call.files = {{kInput, test.input}, {kAnswer, answer}, {kOutput, output}, {kFeedback}};
  std::erase_if(call.files, [&](const auto& file) { return !protocol.passes(file.name.c_str()); });
  if (!protocol.passes(kOutput)) call.input = output;
  if (protocol.passes(kFeedback)) {
    call.arguments.insert(call.arguments.end(), flags.begin(), flags.end());
  }
  call.is_expected = [&protocol](const Run& run) {
    return kind_of_ending(protocol, run) != Ruling::Kind::broken;
  };
  return call;
}

Ruling ruling_in(Convention convention, Run run, const fs::path& folder, Objective objective) {
  using enum Ruling::Kind;
  const Protocol& protocol = protocol_of(convention);
  Ruling ruling{kind_of_ending(protocol, run), 0, reason_in(run, folder), {}, convention};
  const bool may_score =
      objective != Objective::none && !broke_down(run) && !failed_an_assertion(run);
  if (const auto score = may_score ? protocol.score(run, folder) : std::nullopt) {
    ruling.points = static_cast<double>(score->value.value_or(0));
    if (!score->value || (score->is_fraction && (ruling.points < 0 || ruling.points > 1))) {
      ruling.kind = broken;
    } else if (!score->is_fraction) {
      ruling.kind = scored;
    } else if (ruling.points < 1) {
      ruling.kind = rejected;
      const bool says_more = !ruling.reason.empty() && !number_in(ruling.reason);
      ruling.reason = fmt::format("it scores {} of 1{}", ruling.points,
                                  says_more ? " (" + ruling.reason + ")" : "");
    }
  }
  ruling.run = std::move(run);
  return ruling;
}

std::optional<std::string> log_in(Convention convention, const fs::path& folder) {
  if (!protocol_of(convention).passes(kOutput)) return std::nullopt;
  return read_file(folder / kOutput);
}

int accepting_code_of(Convention convention) { return protocol_of(convention).accepts; }

bool broke_down(const Run& run) {
  // These are a shell's codes for a command that is missing or was killed.
  const bool shell_failed = run.code >= 126 && run.code < 160;
  return !failed_an_assertion(run) &&
         (run.end != Run::End::exited || shell_failed || died_of_exception(run));
}

std::string describe_breakdown(const Run& run, Convention convention) {
  if (run.end != Run::End::exited) return describe_ending(run);
  if (died_of_exception(run)) return "crashes";
  if (convention != Convention::unknown && run.code == accepting_code_of(convention)) {
    return "gives no score that can be read";
  }
  return describe_ending(run) + (convention == Convention::icpc ? ", not 42 or 43," : "");
}

Words flags_for(const Helper& helper, const ValidatorFlags& flags) {
  for (const fs::path& name : {helper.path().filename(), helper.path().stem(), fs::path()}) {
    if (const auto found = flags.find(name); found != flags.end()) return found->second;
  }
  return {};
}

}  // namespace flipcheck
