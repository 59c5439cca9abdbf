#include "harness/process/supervisor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <ctime>
#include <map>
#include <utility>

#include "harness/process/channel.hpp"
#include "harness/process/pinning.hpp"
#include "harness/process/watch.hpp"

namespace flipcheck {
namespace {

/// A program that has stopped before any of its own code, and forks for each case. It sends a byte
/// once it is ready. Then it gets "TMPDIR=folder" and the arguments, each ending with a zero byte,
/// and replies with the child's wait status, CPU microseconds and peak KiB. The child of a pinned
/// server starts on its core, but takes back all the cores that a fresh process would have.
struct ForkServer {
  pid_t id = 0;
  Descriptor socket{};
  int cases = 0;
  bool usable = true;
  bool pinned = false;
};

class Supervision {
 public:
  void serve(Channel& channel) {
    for (;;) {
      Launch launch;
      std::string input;
      channel.receive(launch, input, core_);
      try {
        const Run done = run(launch, std::move(input));
        channel.send(done, std::string(), take_cost());
      } catch (const Error& error) {
        channel.send(Run(), std::string(error.what()), take_cost());
      }
    }
  }

 private:
  /// All of a server's cases share its addresses and Python's hash seed, so it does not last.
  static constexpr int kCasesForEachServer = 1000;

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
    const bool usual_streams =
        !launch.terminal && launch.input_pipe.empty() && launch.output_pipe.empty();
    if (usual_streams && !launch.server.empty()) {
      if (std::optional<Run> forked = run_forked(launch)) return *std::move(forked);
    }
    return run_fresh(launch, streams);
  }

  [[nodiscard]] Ids server_ids() const {
    Ids ids;
    for (const auto& [name, server] : servers_) ids.push_back(server.id);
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

  void retire(ForkServer& server) {
    server = {.usable = server.usable};
    end_descendants(server_ids());
  }

  void start(ForkServer& server, const Launch& launch) {
    pinned_.reset();
    Pipe sockets = Pipe::of_sockets(SOCK_SEQPACKET);
    Words words = launch.server;
    words.insert(words.end(), launch.words.end() - launch.arguments, launch.words.end());
    server.id = spawn(words, launch, streams_, sockets.writer.number());
    server.socket = std::move(sockets.reader);
    sockets.writer = Descriptor();

    const Limits start_up{.seconds = 5, .memory_mib = launch.limits.memory_mib};
    Watch watch(start_up, streams_, programs_cost_, [&] { return Ids{server.id}; });
    std::string greeting;
    server.usable = watch.until(server.socket.number()) && server.socket.read_into(greeting);
    if (!server.usable) retire(server);
    watch.finish(0, 0, 0);
  }

  /// Nothing if the program cannot run in a server, and so must run the plain way.
  std::optional<Run> run_forked(const Launch& launch) {
    ForkServer& server =
        servers_[fmt::format("{} {} {} {} {}", launch.server, launch.environment, launch.arguments,
                             launch.limits.memory_mib, launch.limits.output_mib)];
    if (server.usable && server.id == 0) start(server, launch);
    if (!server.usable) return std::nullopt;
    if (core_ && !pinned_) pinned_.emplace(*core_);
    if (core_ && !std::exchange(server.pinned, true)) pin(server.id, *core_);

    Words request{"TMPDIR=" +
                  (launch.folder.empty() ? fs::current_path() : launch.folder).string()};
    request.insert(request.end(), launch.words.end() - launch.arguments, launch.words.end());
    const std::string message = fmt::format("{}{}", fmt::join(request, std::string(1, '\0')), '\0');
    streams_.rewind();
    send(server.socket.number(), message.data(), message.size(), MSG_NOSIGNAL);

    Watch watch(launch.limits, streams_, programs_cost_, [&] {
      Ids ids = supervised();
      for (const pid_t child : children_of(server.id)) ids.push_back(child);
      return ids;
    });
    const bool ended = watch.until(server.socket.number());
    std::array<long long, 3> reply{SIGKILL, 0, 0};
    if (ended) server.usable = read(server.socket.number(), &reply, sizeof reply) == sizeof reply;
    if (!ended || !server.usable) retire(server);
    const auto [status, microseconds, kibibytes] = reply;
    const double cpu_seconds =
        static_cast<double>(microseconds) / 1e6 + end_descendants(server_ids());
    Run run =
        watch.finish(static_cast<int>(status), cpu_seconds, 1024 * static_cast<double>(kibibytes));
    if (++server.cases == kCasesForEachServer) retire(server);
    run.served = true;
    run.started = Start::forked;
    return server.usable ? std::optional(std::move(run)) : std::nullopt;
  }

  double programs_cost_ = 0;
  double own_cost_ = 0;
  std::optional<int> core_;
  std::optional<Pinned> pinned_;
  Streams streams_;
  std::map<std::string, ForkServer> servers_;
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
    Supervision().serve(channel);
  } catch (...) {
    end_descendants({});
  }
  std::exit(0);
}

}  // namespace flipcheck
