// The Yin-Yang judge program as a whole process, beside a program that does nothing.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

#include "bench/bench.hpp"
#include "harness/base/files.hpp"

namespace flipcheck::bench {
namespace {

constexpr const char* kJudge = BUILD_FOLDER "/judge/yinyang";

/// Starts programs as barely as it can. The harness's runner would add its own time to both sides
/// of the ratio, and so flatter it.
class BareRunner {
 public:
  BareRunner() {
    write_file(file("in"), "0000\n0000\n0000\n0000\n");
    output_ = open(file("out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    posix_spawn_file_actions_init(&streams_);
    posix_spawn_file_actions_addopen(&streams_, STDIN_FILENO, input_.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams_, output_, STDOUT_FILENO);
  }
  BareRunner(const BareRunner&) = delete;
  BareRunner& operator=(const BareRunner&) = delete;
  ~BareRunner() {
    posix_spawn_file_actions_destroy(&streams_);
    close(output_);
  }

  [[nodiscard]] std::string file(const char* name) const { return scratch_.path() / name; }

  /// What it prints is added to file("out").
  [[nodiscard]] bool succeeds(std::vector<const char*> words) const {
    words.push_back(nullptr);
    pid_t child = 0;
    int status = 0;
    char* const* const arguments = const_cast<char* const*>(words.data());
    return posix_spawnp(&child, words[0], &streams_, nullptr, arguments, environ) == 0 &&
           waitpid(child, &status, 0) == child && status == 0;
  }

 private:
  ScratchFolder scratch_;
  std::string input_ = file("in");
  int output_;
  posix_spawn_file_actions_t streams_{};
};

void time_program(State& state, const char* program, const std::string& answer) {
  const BareRunner runner;
  std::string answers;
  while (state.KeepRunning()) {
    require(state, runner.succeeds({program}));
    answers += answer;
  }
  require(state, read_file(runner.file("out")) == answers);
  // GNU time is small, so the peak that its child inherits does not hide the child's own.
  const std::string peak = runner.file("peak");
  if (!runner.succeeds({"time", "-f", "%M", "-o", peak.c_str(), program})) {
    return state.SkipWithError("GNU time is needed");
  }
  state.counters["peak_bytes"] = 1024 * std::stod(read_file(peak));
}

}  // namespace

void add_judge_benchmarks() {
  add("judge/yinyang", [](State& state) { time_program(state, kJudge, "Komugi\n6 10\n"); });
  add("judge/empty-program",
      [](State& state) { time_program(state, BUILD_FOLDER "/bench/empty_program", ""); });
}

}  // namespace flipcheck::bench
