#include "harness/cli/watch.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <optional>
#include <sstream>
#include <thread>

#include "harness/base/descriptor.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/problem/watched_files.hpp"

namespace flipcheck::cli {
namespace {

/// Files are polled, as change events do not reach a container or WSL from an editor outside it.
constexpr std::chrono::milliseconds kPollInterval{50};

Words command_line_without_watch() {
  Words words;
  std::istringstream line(read_file("/proc/self/cmdline"));
  for (std::string word; std::getline(line, word, '\0');) words.push_back(word);
  const auto command = std::ranges::find(words, "--");
  const auto is_the_flag = [](const std::string& word) {
    return word == "--watch" || word.starts_with("--watch=");
  };
  words.erase(std::remove_if(words.begin(), command, is_the_flag), command);
  return words;
}

/// One run of flipcheck, on our own terminal.
class ChildRun {
 public:
  explicit ChildRun(Words words) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    std::fflush(stdout);
    process_ = fork();
    if (process_ < 0) fail_with_errno("cannot start a run");
    if (process_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execv("/proc/self/exe", arguments.data());
    _exit(2);
  }
  ChildRun(const ChildRun&) = delete;
  ChildRun& operator=(const ChildRun&) = delete;

  /// The signal is repeated, as a run that is shrinking takes the first as a request for its
  /// report.
  ~ChildRun() {
    while (!has_ended()) {
      kill(process_, SIGTERM);
      std::this_thread::sleep_for(kPollInterval);
    }
  }

  bool has_ended() { return ended_ = ended_ || waitpid(process_, nullptr, WNOHANG) != 0; }

 private:
  pid_t process_ = 0;
  bool ended_ = false;
};

void pause_briefly() {
  std::this_thread::sleep_for(kPollInterval);
  check_interrupt();
}

/// An editor may save in several steps, between which the file is empty or missing.
void wait_for_quiet(WatchedFiles& files) {
  for (int quiet_polls = 0; quiet_polls < 2; quiet_polls = files.changed() ? 0 : quiet_polls + 1) {
    pause_briefly();
  }
}

}  // namespace

void watch(const Source& solution, const Words& named, const std::function<ProblemFiles()>& find) {
  defer_interrupts();
  const Words command = command_line_without_watch();
  WatchedFiles files(solution, named, find);
  for (;;) {
    std::optional<fs::path> saved;
    {
      ChildRun child(command);
      for (bool has_said_so = false; !(saved = files.changed()); pause_briefly()) {
        if (has_said_so || !child.has_ended()) continue;
        warn(fmt::format("\nWatching {}. Ctrl-C ends it.", counted(files.size(), "file")));
        has_said_so = true;
      }
    }
    wait_for_quiet(files);
    if (isatty(STDOUT_FILENO) != 0) fmt::print("\x1b[H\x1b[2J");  // This clears the screen.
    std::fflush(stdout);
    warn(fmt::format("{} has changed.\n", printable(saved->string())));
  }
}

}  // namespace flipcheck::cli
