// `stress` beside the shell loop that it replaces: the same programs, cases of the same kind, and
// the same core. The problem is in bench/subarray/.
#include <fmt/format.h>

#include <cstdlib>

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
  spec='n=1..20; a[n]=-100..100'
  compile() { for name; do [ $name -nt $name.cpp ] || g++ -O2 $name.cpp -o $name; done; }
  edit() { cp solution.cpp edited.cpp; echo "$1 // $RANDOM $RANDOM" >> edited.cpp; }
  # Prints how many distinct inputs were compared.
  stress() {
    $on "$flipcheck" stress --no-sanitize --seed 1 --json "$@" > report.json
    grep -o '"cases": *[0-9]*' report.json | head -1 | tr -dc 0-9
  }
)bash";

/// Returns what the script prints.
std::string run_script(State& state, const std::string& script) {
  const fs::path folder = fs::path(BUILD_FOLDER) / "bench/subarray";
  fs::create_directories(folder);
  const Run done = run({.words = {require_program("bash", "bash"), "-c", kSetUp + script},
                        .limits = {.seconds = 600},
                        .folder = folder,
                        .environment = {"flipcheck=" BUILD_FOLDER "/flipcheck"}});
  require(state, done.succeeded());
  return done.output;
}

void prepare(State& state, const std::string& script) {
  run_script(state, "cp -u '" SOURCE_FOLDER "'/bench/subarray/*.* .; " + script);
}

/// Times `script` after `warm_up` has filled any cache. If it prints a number, that counts its
/// cases.
void add_script(const std::string& name, const std::string& warm_up, const std::string& script) {
  add(name, [=](State& state) {
    prepare(state, warm_up);
    std::int64_t cases = 0;
    while (state.KeepRunning()) cases += std::atoll(run_script(state, script).c_str());
    if (cases > 0) state.SetItemsProcessed(cases);
  });
}

void add_loop(const std::string& name, const std::string& generator, const std::string& reference,
              int turns) {
  add_script("shell-loop/" + name, "compile solution brute gen",
             fmt::format("$one bash -ec 'for seed in $(seq {0}); do {1} $seed > in; "
                         "{2} < in > expected; ./solution < in > got; diff expected got; done'; "
                         "echo {0}",
                         turns, generator, reference));
}

void add_stress(const std::string& name, const std::string& files, int cases, int jobs = 1) {
  add_script(fmt::format("stress/{}/threads:{}", name, jobs), "stress " + files + " --cases 1",
             fmt::format("on={} stress {} --jobs {} --cases {}", jobs == 1 ? "$one" : "", files,
                         jobs, cases));
}

void add_against_loops() {
  add_loop("c++", "./gen", "./brute", 300);
  add_loop("python-reference", "./gen", "$PYTHON brute.py", 100);
  add_loop("python", "$PYTHON gen.py", "$PYTHON brute.py", 60);
  for (const int jobs : {1, 2}) {
    add_stress("c++", "solution.cpp --reference brute.cpp --gen gen.cpp", 20'000, jobs);
  }
  add_stress("python", "solution.cpp --reference brute.py --gen gen.py", 8'000);
  add_stress("spec/c++", R"(solution.cpp --reference brute.cpp --spec "$spec")", 40'000);
  add_stress("spec/python", R"(solution.cpp --reference brute.py --spec "$spec")", 20'000);
  add_stress("sieve", R"(sieving.cpp --reference brute.cpp --spec "$spec")", 1'000);
  add_script("sieve/once", "compile sieving", "echo 1 5 | $one ./sieving > got");
}

/// These have the default settings, sanitizers included.
void add_after_an_edit() {
  const std::string stress =
      R"("$flipcheck" stress edited.cpp --reference brute.cpp --spec "$spec" > report.txt)";
  const std::string accepted = "edit; " + stress;
  const std::string refused = "edit 'int typo'; " + stress + " || grep -q ^CE report.txt";
  // A run precompiles the header for one of its three builds.
  add_script("edit/accepted", "for run in 1 2 3; do " + accepted + "; done", accepted);
  add_script("edit/compile-error", accepted + "; " + refused, refused);
  add_script("edit/plain-compile", "", "edit; g++ -O2 edited.cpp -o edited");
}

/// Only flipcheck's own memory counts, so it is read from /proc, and not from its resource usage.
void add_long_run() {
  add("slow/stress/60s", [](State& state) {
    prepare(state, "");
    while (state.KeepRunning()) {
      const std::string kibibytes = run_script(state, R"bash(
        "$flipcheck" stress solution.cpp --reference brute.cpp --spec "$spec" --seconds 60 \
          --jobs 1 > report.txt &
        while now=$(grep VmHWM /proc/$!/status); do peak=$now; sleep 0.5; done
        wait $!
        echo $peak | tr -dc 0-9)bash");
      state.counters["peak_bytes"] = 1024 * std::atof(kibibytes.c_str());
    }
  });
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
  add_against_loops();
  add_after_an_edit();
  add_long_run();
  for (const bool forked : {false, true}) add_sanitized(forked);
}

}  // namespace flipcheck::bench
