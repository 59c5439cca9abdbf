#include "harness/process/supervisor.hpp"

#include <malloc.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstddef>
#include <ctime>
#include <utility>

#include "harness/base/machine.hpp"
#include "harness/process/channel.hpp"
#include "harness/process/mailbox.hpp"
#include "harness/process/pinning.hpp"
#include "harness/process/watch.hpp"

namespace flipcheck {
namespace {

/// A worker is no use to a program this near its memory limit, as a case's memory is not watched.
constexpr double kRoomForAWorker = 48 * kMebibyte;

/// See protocol.h.
struct Server {
  ServerState state{};
  Descriptor socket{};
  int cases = 0;
  bool pinned = false;
  bool asked_for_worker = false;
};

class Supervisor {
 public:
  void serve(Channel& channel) {
    for (;;) {
      Launch launch;
      std::string input;
      channel.receive(launch, input, order_);
      Run done;
      std::string error;
      try {
        done = run(launch, std::move(input));
      } catch (const Error& failure) {
        error = failure.what();
      }
      channel.send(done, error, take_cost(), servers_.at(order_.slot.value_or(0)).state);
    }
  }

 private:
  /// The seconds that the programs and this process have taken since the last call.
  double take_cost() {
    const double own = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    return std::exchange(programs_cost_, 0) + own - std::exchange(own_cost_, own);
  }

  Run run(const Launch& launch, std::string input) {
    static const bool sees_children = fs::exists("/proc/thread-self/children");
    if (!sees_children) {
      throw Error("cannot watch a program here: /proc does not list a process's children");
    }
    std::optional<Streams> with_terminal;
    const Streams& streams = launch.terminal ? with_terminal.emplace(true) : streams_;
    streams.load(input);
    std::string().swap(input);
    if (order_.slot) {
      if (auto forked = run_forked(servers_.at(*order_.slot), launch)) return *std::move(forked);
    }
    return run_fresh(launch, streams);
  }

  [[nodiscard]] Ids server_ids() const {
    Ids ids;
    for (const Server& server : servers_) ids.push_back(server.state.id);
    return ids;
  }

  /// Our children but the servers: the program, and the orphans that we have adopted from it.
  [[nodiscard]] Ids supervised() const {
    Ids ids = children_of(getpid());
    for (const pid_t server : server_ids()) std::erase(ids, server);
    return ids;
  }

  Run run_fresh(const Launch& launch, const Streams& streams) {
    pinned_.reset();
    streams.rewind();
    const pid_t id = spawn(launch.words, launch, streams);
    const Descriptor ended(static_cast<int>(syscall(SYS_pidfd_open, id, 0)));
    if (!ended.is_open()) fail_with_errno("cannot watch a program here, which takes Linux 5.3");
    Watch watch(launch.limits, streams, programs_cost_, [&] { return supervised(); });
    watch.until(ended.number());
    kill(-id, SIGKILL);  // Before it is reaped, so that the id cannot have passed to another.
    int status = 0;
    rusage usage{};
    wait4(id, &status, 0, &usage);
    const double cpu_seconds = cpu_seconds_in(usage) + end_descendants(server_ids());
    return watch.finish(status, cpu_seconds, 1024 * static_cast<double>(usage.ru_maxrss));
  }

  void retire(Server& server) {
    server = {};
    end_descendants(server_ids());
  }

  /// Waits for what a server says when it is ready, or for what its new worker says.
  std::optional<ServerReply> await_start(const Server& server, const Launch& launch) {
    const Limits start_up{.seconds = std::max(launch.limits.seconds, 1.0) + 1,
                          .memory_mib = launch.limits.memory_mib};
    const bool for_worker = server.asked_for_worker;
    Watch watch(start_up, streams_, programs_cost_,
                [&] { return for_worker ? children_of(server.state.id) : Ids{server.state.id}; });
    ServerReply reply{};
    const bool answered = watch.until(server.socket.number()) &&
                          read(server.socket.number(), &reply, sizeof reply) == sizeof reply;
    watch.finish(0, static_cast<double>(reply.cpu_microseconds) / 1e6, 0);
    return answered ? std::optional(reply) : std::nullopt;
  }

  bool start(Server& server, const Launch& launch) {
    pinned_.reset();
    Pipe sockets = Pipe::of_sockets(SOCK_SEQPACKET);
    Words words = launch.server;
    words.insert(words.end(), launch.words.end() - launch.arguments, launch.words.end());
    streams_.rewind();
    server.state.id = spawn(words, launch, streams_, sockets.writer.number());
    server.socket = std::move(sockets.reader);
    sockets.writer = Descriptor();

    const std::optional<ServerReply> ready = await_start(server, launch);
    if (!ready) return false;
    server.state.cpu_seconds = static_cast<double>(ready->result) / 1e6;
    server.state.peak_bytes = 1024 * static_cast<double>(ready->peak_kibibytes);
    return true;
  }

  /// It waits for a second case, as many programs are run only once.
  void add_worker_if_useful(Server& server, const Launch& launch) {
    const auto limit = static_cast<double>(launch.limits.memory_mib * kMebibyte);
    if (!launch.reusable || server.cases < 2 || server.state.peak_bytes + kRoomForAWorker > limit ||
        std::exchange(server.asked_for_worker, true)) {
      return;
    }
    const std::uint32_t number = *order_.slot + 1;
    send(server.socket.number(), &number, sizeof number, MSG_NOSIGNAL);
    const std::optional<ServerReply> reply = await_start(server, launch);
    if (reply) {
      server.state.worker = static_cast<pid_t>(reply->result);
    } else {
      retire(server);
    }
  }

  /// Nothing if the program cannot run in a server, and so must run in a fresh process.
  std::optional<Run> run_forked(Server& server, const Launch& launch) {
    if (order_.restart_server) retire(server);
    ServerRequest request{};
    const std::size_t size = write_words(
        launch, launch.folder.empty() ? fs::current_path() : launch.folder, request.words);
    if (size == 0) return std::nullopt;
    std::optional<Run> done;
    if (server.state.id != 0 || start(server, launch)) {
      if (order_.core && !pinned_) pinned_.emplace(*order_.core);
      if (order_.core && !std::exchange(server.pinned, true)) pin(server.state.id, *order_.core);
      streams_.rewind();
      send(server.socket.number(), &request, offsetof(ServerRequest, words) + size, MSG_NOSIGNAL);
      done = await_case(server, launch.limits);
    }
    if (done) {
      add_worker_if_useful(server, launch);
    } else {
      retire(server);
      server.state.usable = false;
    }
    return done;
  }

  /// Nothing if the server has died.
  std::optional<Run> await_case(Server& server, const Limits& limits) {
    const ServerState state = server.state;
    Watch watch(limits, streams_, programs_cost_, [&] {
      Ids ids = supervised();
      for (const pid_t child : children_of(state.id)) {
        if (child != state.worker) ids.push_back(child);
      }
      return ids;
    });
    watch.count_earlier(state.cpu_seconds, state.peak_bytes);
    const bool ended = watch.until(server.socket.number());
    ServerReply reply{SIGKILL, 0, 0};
    const bool died = ended && read(server.socket.number(), &reply, sizeof reply) != sizeof reply;
    ++server.cases;
    if (!ended || died) retire(server);
    const double cpu_seconds =
        static_cast<double>(reply.cpu_microseconds) / 1e6 + end_descendants(server_ids());
    Run run = watch.finish(static_cast<int>(reply.result), cpu_seconds,
                           1024 * static_cast<double>(reply.peak_kibibytes));
    run.started = Start::forked;
    return died ? std::nullopt : std::optional(std::move(run));
  }

  Order order_;
  double programs_cost_ = 0;
  double own_cost_ = 0;
  std::optional<Pinned> pinned_;
  Streams streams_;
  std::array<Server, kServerSlots> servers_;
};

/// What the user's shell ignores or blocks would otherwise pass on to every program.
void reset_signals() {
  for (int signal = 1; signal < SIGRTMIN; ++signal) std::signal(signal, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

}  // namespace

void supervise_if_asked(char** argv) {
  if (argv[0] == nullptr || argv[0] != kSupervisorName) return;
  setsid();  // Out of reach of Ctrl-C and Ctrl-Z, so that a runaway is never left unwatched.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  reset_signals();
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);  // Large outputs go back to the system: see spawn().
  try {
    Channel channel{Descriptor(dup(STDIN_FILENO))};
    fcntl(channel.number(), F_SETFD, FD_CLOEXEC);
    fcntl(kMailboxFile, F_SETFD, FD_CLOEXEC);
    Supervisor().serve(channel);
  } catch (...) {
    end_descendants({});
  }
  std::exit(0);
}

}  // namespace flipcheck
