#include "harness/process/spawn.hpp"

#include <pty.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "harness/process/protocol.h"

namespace flipcheck {
namespace {

Pipe raw_terminal() {
  termios settings{};
  cfmakeraw(&settings);
  int reader = -1;
  int writer = -1;
  if (openpty(&reader, &writer, nullptr, &settings, nullptr) != 0) {
    fail_with_errno("cannot open a terminal");
  }
  return {Descriptor(reader), Descriptor(writer)};
}

/// Whatever our own soft limit is, as far as the hard one allows.
void set_limit(decltype(RLIMIT_AS) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_max, value);
  setrlimit(resource, &limit);
}

/// The opening must not wait, as the other end may have closed by now.
bool use_named_pipe(const fs::path& path, int access, int stream) {
  if (path.empty()) return true;
  const int pipe = open(path.c_str(), access | O_NONBLOCK | O_CLOEXEC);
  return pipe >= 0 && fcntl(pipe, F_SETFL, 0) == 0 && dup2(pipe, stream) >= 0;
}

/// In the new process. Returns only if it fails.
void become(Words& words, const Launch& launch, const Streams& streams, int server_socket) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(streams.input.number(), STDIN_FILENO);
  dup2(streams.output.number(), STDOUT_FILENO);
  dup2(streams.errors.writer.number(), STDERR_FILENO);
  if (!use_named_pipe(launch.input_pipe, O_RDONLY, STDIN_FILENO)) return;
  if (!use_named_pipe(launch.output_pipe, O_WRONLY, STDOUT_FILENO)) return;

  if (server_socket >= 0) {
    // The server puts a TMPDIR that follows each case's folder in the place of this variable.
    unsetenv("TMPDIR");
    setenv("FLIPCHECK_SERVER", "1", 1);
    if (dup2(server_socket, kServerSocket) < 0 || fcntl(kMailboxFile, F_SETFD, 0) != 0) return;
  } else if (!launch.folder.empty()) {
    setenv("TMPDIR", launch.folder.c_str(), 1);
    if (chdir(launch.folder.c_str()) != 0) return;
  }
  for (const std::string& variable : launch.environment) {
    putenv(const_cast<char*>(variable.c_str()));
  }

  if (launch.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
  std::signal(SIGXFSZ, SIG_DFL);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, largest_file_under(launch.limits));
  // Sanitizers cannot lay out their shadow memory below a larger stack.
  set_limit(RLIMIT_STACK, std::min(launch.limits.memory_mib, 4096) * kMebibyte);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU}) {
    set_limit(resource, RLIM_INFINITY);
  }

  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](auto& word) { return word.data(); });
  execv(pointers[0], pointers.data());
}

}  // namespace

std::size_t largest_file_under(const Limits& limits) {
  static const rlim_t hard_limit = [] {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    return limit.rlim_max;
  }();
  return std::min<rlim_t>(hard_limit, limits.output_mib * kMebibyte + 1);
}

Streams::Streams(bool on_terminal)
    : input(memfd_create("input", MFD_CLOEXEC)), output(memfd_create("output", MFD_CLOEXEC)) {
  if (!input.is_open() || !output.is_open()) fail_with_errno("cannot pass the input");
  fcntl(errors.reader.number(), F_SETFL, O_NONBLOCK);
  if (!on_terminal) return;
  Pipe ends = raw_terminal();
  output = std::move(ends.writer);
  terminal = std::move(ends.reader);
  fcntl(terminal.number(), F_SETFL, O_NONBLOCK);
}

void Streams::discard_output() const {
  if (ftruncate(output.number(), 0) != 0) fail_with_errno("cannot clear a program's output");
}

void Streams::load(std::string_view bytes) const {
  rewind();
  if (!input.write_all(bytes) || ftruncate(input.number(), std::ssize(bytes)) != 0) {
    fail_with_errno("cannot pass the input");
  }
}

void Streams::rewind() const {
  for (const Descriptor* const stream : {&input, &output, &errors.writer}) {
    fcntl(stream->number(), F_SETFL, 0);
  }
  lseek(input.number(), 0, SEEK_SET);
  lseek(output.number(), 0, SEEK_SET);
}

// A process's peak memory starts from what it held before exec. After vfork that would be all of
// ours; after fork it is only the few pages that a supervisor has written.
pid_t spawn(Words words, const Launch& launch, const Streams& streams, int server_socket) {
  Pipe failure;
  const pid_t id = fork();
  if (id < 0) fail_with_errno("cannot start " + words[0]);
  if (id == 0) {
    become(words, launch, streams, server_socket);
    _exit(failure.writer.write_all(std::to_string(errno)) ? 127 : 126);
  }
  failure.writer = Descriptor();
  std::string reason;
  if (!failure.reader.read_into(reason)) return id;
  waitpid(id, nullptr, 0);
  errno = std::stoi(reason);
  fail_with_errno("cannot run " + words[0]);
}

}  // namespace flipcheck
