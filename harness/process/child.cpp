#include "harness/process/child.hpp"

#include <fmt/format.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <mutex>
#include <set>
#include <shared_mutex>

#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

/// Held exclusively while strays are sought, so that a program just started is not taken for one.
std::shared_mutex starting;
std::mutex running_mutex;
std::set<pid_t> running;

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children;
  std::error_code gone;
  for (fs::directory_iterator task(fmt::format("/proc/{}/task", parent), gone), end;
       !gone && task != end; task.increment(gone)) {
    std::ifstream list(task->path() / "children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

/// As a subreaper we adopt all orphans, even those that left their process group.
void kill_strays() {
  const auto strays = [] {
    std::vector<pid_t> found = children_of(getpid());
    const std::lock_guard lock(running_mutex);
    std::erase_if(found,
                  [](pid_t id) { return running.contains(id) || running.contains(getsid(id)); });
    return found;
  };
  if (strays().empty()) return;
  const std::unique_lock lock(starting);
  for (std::vector<pid_t> found; !(found = strays()).empty();) {
    for (const pid_t id : found) kill(id, SIGKILL);
    for (const pid_t id : found) waitpid(id, nullptr, 0);
  }
}

void add_usage(pid_t id, Child::Usage& usage) {
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", id)), line);
  // The fields after the name, which may hold spaces: four times from 11, resident pages at 21.
  const auto fields = words_of(std::string_view(line).substr(line.rfind(')') + 1));
  if (fields.size() <= 21) return;
  const auto field = [&](int index) { return std::stod(std::string(fields[index])); };
  usage.cpu_seconds +=
      (field(11) + field(12) + field(13) + field(14)) / static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.resident_bytes += field(21) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const pid_t child : children_of(id)) add_usage(child, usage);
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size());
  for (std::string& text : texts) pointers.push_back(text.data());
  return pointers;
}

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, value);
  setrlimit(resource, &limit);
}

/// Runs between vfork and exec, so it makes system calls only. Returns if it fails.
void become(const Launch& launch, const std::array<int, 3>& streams, char** words,
            char** variables) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
  if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) return;
  if (launch.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
  std::signal(SIGXFSZ, SIG_DFL);
  lower_limit(RLIMIT_CORE, 0);
  lower_limit(RLIMIT_FSIZE, launch.output);
  lower_limit(RLIMIT_STACK, 64 * kMebibyte);
  // A backstop; the parent's own watch is finer.
  lower_limit(RLIMIT_CPU, static_cast<rlim_t>(launch.cpu_seconds) + 2);
  if (launch.address_space != 0) lower_limit(RLIMIT_AS, launch.address_space);
  execve(words[0], words, variables);
}

/// vfork, as fork's cost grows with our memory, and posix_spawn cannot set limits.
pid_t start(const Launch& launch, const std::array<int, 3>& streams, char** words, char** variables,
            volatile int& failure) {
  const pid_t id = vfork();
  if (id != 0) return id;
  become(launch, streams, words, variables);
  failure = errno;
  _exit(127);
}

}  // namespace

Child::Child(const Launch& launch, const std::array<int, 3>& streams) {
  [[maybe_unused]] static const int adopting = prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::vector<std::string> words = launch.words;
  std::vector<std::string> added = launch.environment;
  if (!launch.folder.empty()) added.push_back("TMPDIR=" + launch.folder.string());
  std::vector<char*> word_list = pointers_to(words);
  std::vector<char*> variables = pointers_to(added);
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view name(*variable, std::string_view(*variable).find('=') + 1);
    const auto replaces = [&](const std::string& ours) { return ours.starts_with(name); };
    if (std::none_of(added.begin(), added.end(), replaces)) variables.push_back(*variable);
  }
  word_list.push_back(nullptr);
  variables.push_back(nullptr);

  volatile int failure = 0;
  {
    const std::shared_lock not_a_stray(starting);
    id_ = start(launch, streams, word_list.data(), variables.data(), failure);
    if (id_ < 0) fail_with_errno("cannot start " + launch.words[0]);
    const std::lock_guard lock(running_mutex);
    running.insert(id_);
  }
  // Too little memory to load the program is the program's fault, and shows as a crash.
  if (failure == 0 || failure == ENOMEM) return;
  finish();
  errno = failure;
  fail_with_errno("cannot run " + launch.words[0]);
}

Child::~Child() {
  if (!finished_) finish();
}

bool Child::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

Child::Usage Child::usage() const {
  Usage usage;
  add_usage(id_, usage);
  return usage;
}

Child::Ending Child::finish() {
  finished_ = true;
  kill(-id_, SIGKILL);  // Before it is reaped, so that the id cannot have passed to another.
  Ending ending;
  while (wait4(id_, &ending.status, 0, &ending.usage) < 0 && errno == EINTR) {
  }
  {
    const std::lock_guard lock(running_mutex);
    running.erase(id_);
  }
  kill_strays();
  return ending;
}

}  // namespace flipcheck
