// `stress` beside the shell loop that it replaces: the same programs, cases of the same kind, and
// the same core. The problem is in bench/subarray/.
#include <fmt/format.h>

#include "bench/bench.hpp"
#include "harness/builtin/package/solutions.hpp"
#include "harness/builtin/task.hpp"
#include "harness/stress/program_judge.hpp"

namespace flipcheck::bench {
namespace {

/// $one pins a command to one core. Python is the system's own, as a version manager's shim would
/// slow the loop down.
constexpr const char* kSetUp = R"bash(
  set -e
  one="taskset -c $(taskset -pc $$ | sed 's/.*: //; s/[,-].*//')"
  export PYTHON=/usr/bin/python3
  stress() { "$flipcheck" stress --no-sanitize --seed 1 "$@"; }
)bash";

/// Times `script`, which goes through `items` cases, after `prepare` has filled any cache.
void add_script(const std::string& name, const std::string& prepare, const std::string& script,
                int items) {
  add(name, [=](State& state) {
    const fs::path folder = fs::path(BUILD_FOLDER) / "bench/subarray";
    const auto succeeds = [&](const std::string& text) {
      return run({.words = {require_program("bash", "bash"), "-c", kSetUp + text},
                  .folder = folder,
                  .environment = {"flipcheck=" BUILD_FOLDER "/flipcheck"}})
          .succeeded();
    };
    fs::create_directories(folder);
    require(state, succeeds("cp -u '" SOURCE_FOLDER "'/bench/subarray/*.* .; " + prepare));
    while (state.KeepRunning()) require(state, succeeds(script));
    state.SetItemsProcessed(state.iterations() * items);
  });
}

void add_against_loop(const std::string& language, const std::string& ending, int cases) {
  const bool python = ending == "py";
  const int turns = python ? 60 : 300;
  add_script(
      "shell-loop/" + language,
      "for name in solution brute gen; do [ $name -nt $name.cpp ] || g++ -O2 $name.cpp -o $name; "
      "done",
      fmt::format("$one bash -ec 'for seed in $(seq {}); do {} $seed > in; {} < in > expected; "
                  "./solution < in > got; diff expected got; done'",
                  turns, python ? "$PYTHON gen.py" : "./gen",
                  python ? "$PYTHON brute.py" : "./brute"),
      turns);
  const std::string files = fmt::format("solution.cpp --reference brute.{0} --gen gen.{0}", ending);
  for (const int jobs : {1, 2}) {
    add_script(
        fmt::format("stress/{}/threads:{}", language, jobs),
        fmt::format("stress {} --cases 1", files),
        fmt::format("{} \"$flipcheck\" stress --no-sanitize --seed 1 {} --jobs {} --cases {}",
                    jobs == 1 ? "$one" : "", files, jobs, cases),
        cases);
  }
}

void add_after_an_edit() {
  const std::string edit =
      "cp solution.cpp edited.cpp; echo \"// $RANDOM $RANDOM\" >> edited.cpp; ";
  const std::string judge =
      "echo 1 5 > case.in; stress edited.cpp --reference brute.cpp --gen gen.cpp --input case.in";
  add_script("edit/stress", edit + judge, edit + judge, 1);
  add_script("edit/full-compile", "", edit + "g++ -O2 -static edited.cpp -o edited", 1);
}

void add_sanitized(bool forked) {
  add(forked ? "sanitized/forked" : "sanitized/fresh", [forked](State& state) {
    const ScratchFolder folder;
    const fs::path source = folder.path() / "yinyang.cpp";
    write_file(source, corpus_text("yinyang", "solution", ".cpp"));
    Task task = task_of(find_problem("yinyang"), /*subtask=*/2);
    task.cases.stored = {};
    const ProgramJudge judge(task.oracle, build_program({source}, Variant::sanitized));
    std::optional<FreshProcesses> fresh;
    if (!forked) fresh.emplace();
    Evidence evidence;
    const Plan small_boards{.seed = 1, .generated = {.cases = 200}};
    while (state.KeepRunning()) {
      require(state, !search(task.cases, std::cref(judge), small_boards, evidence));
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(evidence.compared()));
  });
}

}  // namespace

void add_stress_benchmarks() {
  add_against_loop("python", "py", 1500);
  add_against_loop("c++", "cpp", 4000);
  add_after_an_edit();
  for (const bool forked : {false, true}) add_sanitized(forked);
}

}  // namespace flipcheck::bench
