// flipcheck's side of a run. Each running program has a supervisor (supervisor.cpp): a small copy
// of flipcheck that is its parent. So all that a supervisor finds below it belongs to that program,
// and flipcheck never has to tell a solution's strays from the user's own processes.
#include "harness/process/process.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstdlib>
#include <map>
#include <mutex>
#include <sstream>
#include <utility>

#include "harness/base/interrupt.hpp"
#include "harness/base/machine.hpp"
#include "harness/base/work_clock.hpp"
#include "harness/process/channel.hpp"
#include "harness/process/mailbox.hpp"
#include "harness/process/pinning.hpp"
#include "harness/process/server_slots.hpp"
#include "harness/process/supervisor.hpp"

namespace flipcheck {
namespace {

thread_local int fresh_scopes = 0;
thread_local std::stop_token cancellation;

void check_for_stop() {
  check_interrupt();
  if (cancellation.stop_requested()) throw Cancelled();
}

const std::vector<int>& usable_cores() {
  static const std::vector<int> cores = allowed_cores();
  return cores;
}

/// A supervisor, its servers and their workers, as flipcheck sees them.
class SupervisorLink {
 public:
  SupervisorLink() : SupervisorLink(Pipe::of_sockets(SOCK_STREAM)) {}
  SupervisorLink(const SupervisorLink&) = delete;
  SupervisorLink& operator=(const SupervisorLink&) = delete;

  /// A supervisor that loses its channel ends all below it, and then itself.
  ~SupervisorLink() {
    shutdown(channel_.number(), SHUT_RDWR);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  Run run(const Launch& launch, std::string_view input, std::optional<int> core) {
    const bool usual_streams =
        !launch.terminal && launch.input_pipe.empty() && launch.output_pipe.empty();
    if (launch.server.empty() || !usual_streams || fresh_scopes > 0) {
      return ask_supervisor(launch, input, {}).run;
    }
    const int number = slots_.number_for(launch);
    ServerSlot& slot = slots_[number];
    if (!slot.state().usable) return ask_supervisor(launch, input, {}).run;
    if (launch.reusable && slot.should_ask_worker()) {
      if (std::optional<Run> reused = ask_worker(number, launch, input)) return *std::move(reused);
    }
    Reply reply = ask_supervisor(launch, input, {number, slot.is_due(), core});
    slot.note_forked(reply.server, reply.cost);
    return std::move(reply.run);
  }

 private:
  struct Reply {
    Run run;
    double cost = 0;
    ServerState server;
  };

  Reply ask_supervisor(const Launch& launch, std::string_view input, const Order& order) {
    std::optional<Pinned> pinned;
    if (order.core && usable_cores().size() > 1) pinned.emplace(*order.core);
    Reply reply;
    std::string error;
    try {
      channel_.send(launch, input, order);
      pollfd arrival{channel_.number(), POLLIN, 0};
      while (poll(&arrival, 1, /*milliseconds=*/20) <= 0) check_for_stop();
      channel_.receive(reply.run, error, reply.cost, reply.server);
    } catch (const Channel::Closed&) {
      error = "the process that watches " + launch.words[0] + " was killed";
    }
    if (launch.is_charged_to_work_clock) WorkClock::charge(reply.cost);
    if (!error.empty()) throw Error(error);
    return reply;
  }

  /// Nothing unless the case ends by itself within its limits. Only a fork may show that it does
  /// not.
  std::optional<Run> ask_worker(int number, const Launch& launch, std::string_view input) {
    ServerSlot& slot = slots_[number];
    std::optional<Pinned> pinned;
    if (const int core = sched_getcpu(); core >= 0 && usable_cores().size() > 1) {
      pinned.emplace(core);
      if (std::exchange(slot.worker_core, core) != core) pin(slot.state().worker, core);
    }
    auto [run, cost, lost] = mailbox_.ask(number + 1, launch, input, check_for_stop);
    WorkClock::charge(cost);
    if (lost) slot.note_lost_worker();
    if (!run || slot.state().cpu_seconds + cost > launch.limits.seconds) {
      slot.note_declined(cost);
      return std::nullopt;
    }
    slot.note_reused(cost);
    run->cpu_seconds += slot.state().cpu_seconds;
    run->peak_bytes += slot.state().peak_bytes;
    return std::move(run);
  }

  explicit SupervisorLink(Pipe sockets) : channel_(std::move(sockets.reader)) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, sockets.writer.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, mailbox_.file(), kMailboxFile);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    std::string name(kSupervisorName);
    const std::array<char*, 2> words{name.data(), nullptr};
    const int failure =
        posix_spawn(&id_, "/proc/self/exe", &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    errno = failure;
    if (failure != 0) fail_with_errno("cannot start a process");
  }

  Channel channel_;
  Mailbox mailbox_;
  ServerSlots slots_;
  pid_t id_ = 0;
};

/// Once there is a supervisor for every core, each forks its cases on a core of its own, and a
/// thread goes back to the supervisor that it had. With fewer, the scheduler knows better which
/// cores are free.
class Supervisors {
 public:
  Run run(const Launch& launch, std::string_view input) {
    std::unique_lock lock(mutex_);
    Idle::node_type supervisor = take();
    std::optional<int> core;
    if (started_ >= cores_.size() && supervisor.key() < cores_.size()) {
      core = cores_[supervisor.key()];
    }
    lock.unlock();
    Run run = supervisor.mapped().run(launch, input, core);
    lock.lock();
    idle_.insert(std::move(supervisor));
    return run;
  }

 private:
  using Idle = std::map<std::size_t, SupervisorLink>;  // In the order of their starts.

  Idle::node_type take() {
    thread_local std::size_t last = 0;
    if (idle_.empty()) idle_.try_emplace(started_++);
    if (last >= cores_.size() || !idle_.contains(last)) last = idle_.begin()->first;
    return idle_.extract(last);
  }

  const std::vector<int> cores_ = usable_cores();
  std::mutex mutex_;
  Idle idle_;
  std::size_t started_ = 0;
};

Supervisors supervisors;

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

FreshProcesses::FreshProcesses() { ++fresh_scopes; }
FreshProcesses::~FreshProcesses() { --fresh_scopes; }

CancelScope::CancelScope(std::stop_token stop)
    : outer_(std::exchange(cancellation, std::move(stop))) {}
CancelScope::~CancelScope() { cancellation = outer_; }

Run run(const Launch& launch, std::string_view input) {
  check_for_stop();
  return supervisors.run(launch, input);
}

std::optional<fs::path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_program(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
  }
  return std::nullopt;
}

std::string require_program(const std::string& name, std::string_view package) {
  if (const auto path = find_program(name)) return *path;
  throw Error(fmt::format("{} is needed, and is not on PATH. On Debian: apt-get install {}", name,
                          package));
}

}  // namespace flipcheck
