/* Makes a program a server: see process/protocol.h. It is linked into every C and C++ program, and
 * launcher.py loads it into Python.
 *
 *     the program starts
 *       | sieves, imports             once
 *     first read of the input         snapshot.h: the server stops here
 *       |-- a fork, for one case      this file
 *       `-- a worker, for many        worker.h
 *
 * Where system calls cannot be intercepted, the server stops at the start, and has no worker. */
#define _GNU_SOURCE
#include <sys/resource.h>
#include <ucontext.h>

#include "harness/process/protocol.h"
#include "harness/toolchain/server/kernel.h"

#ifdef __GLIBC__
#if CAN_INTERCEPT
#include "harness/toolchain/server/snapshot.h"
#include "harness/toolchain/server/worker.h"
#endif

pid_t __fork(void);

static struct ServerRequest request;
static long microseconds_before_start;

static struct ServerReply reply_with(long result, const struct rusage* usage) {
  const long seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
  return (struct ServerReply){result,
                              seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec,
                              usage->ru_maxrss};
}

static struct ServerReply own_reply(long result) {
  struct rusage usage;
  SYS(getrusage, RUSAGE_SELF, &usage);
  return reply_with(result, &usage);
}

static void send_reply(struct ServerReply reply) {
  SYS(write, kServerSocket, &reply, sizeof reply);
}

static void close_descriptors(void) {
  SYS(close, kServerSocket);
  SYS(close, kMailboxFile);
}

__attribute__((noreturn)) static void become_worker(ucontext_t* snapshot, char* snapshot_stack) {
#if CAN_INTERCEPT
  if (prepare_worker(request.worker, snapshot, snapshot_stack)) {
    send_reply(own_reply(SYS(getpid, 0)));
    close_descriptors();
    start_next_case(cpu_nanoseconds());
  }
#endif
  send_reply(own_reply(0));
  for (;;) SYS(exit_group, 0);
}

static void serve(ucontext_t* snapshot, char* snapshot_stack) {
  /* The server may be pinned, but a case gets all the cores that a fresh process would have. */
  unsigned long cores[16] = {0};
  SYS(sched_getaffinity, 0, sizeof cores, cores);
  send_reply(own_reply(own_reply(0).cpu_microseconds - microseconds_before_start));

  while (SYS(read, kServerSocket, &request, sizeof request) > 0) {
    const pid_t child = __fork();
    if (child == 0) {
      SYS(prctl, PR_SET_PDEATHSIG, SIGKILL);
      if (request.worker) become_worker(snapshot, snapshot_stack);
      close_descriptors();
      SYS(setpgid, 0, 0);
      SYS(sched_setaffinity, 0, sizeof cores, cores);
      SYS(chdir, request.words);
      return;
    }
    if (child > 0 && request.worker) continue;
    int status = 0;
    struct rusage usage;
    if (child < 0 || SYS(wait4, child, &status, 0, &usage) < 0) break;
    send_reply(reply_with(status, &usage));
  }
  SYS(exit_group, 0);
}

/* Takes the snapshot here, unless it has been taken: this call is one that looks outside. */
static void take_snapshot(void) { syscall(SYS_getuid); }

/* Without arguments, the program runs on until its snapshot. With `count` of them, this returns
 * only in a case, and puts that case's own in `arguments`. */
void flipcheck_serve(int count, char** arguments) {
  microseconds_before_start = own_reply(0).cpu_microseconds;
  char* word = request.words;
#if CAN_INTERCEPT
  if (!watch_for_snapshot()) serve(0, 0);
  if (count > 0) take_snapshot();
  if (worker) word = worker->surroundings.mailbox->words;
#else
  serve(0, 0);
#endif
  for (int index = 0; index < count; ++index) {
    while (*word++) continue;
    arguments[index] = word;
  }
}

#ifndef AS_LIBRARY
__attribute__((constructor(100))) static void serve_if_asked(int argc, char** argv,
                                                             char** variables) {
  static char temporary_folder[] = "TMPDIR=/proc/self/cwd";
  while (*variables && __builtin_strcmp(*variables, "FLIPCHECK_SERVER=1") != 0) ++variables;
  if (!*variables) return;
  *variables = temporary_folder;
  flipcheck_serve(argc - 1, argv + 1);
}
#endif
#else
static void take_snapshot(void) {}
#endif

#include "harness/toolchain/server/hooks.h"
