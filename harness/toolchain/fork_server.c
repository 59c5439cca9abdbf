/* Linked into every C and C++ program. With FLIPCHECK_SERVER set, the program stops here, before
 * its own static constructors, and forks for each case. process/supervisor.cpp has the protocol.
 *
 * Contestants name their own globals `read`, `send` and `fork`, so this calls none of those. */
#define _GNU_SOURCE
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __GLIBC__
pid_t __fork(void);

enum { kSocket = 198 };
static const char kRequestToServe[] = "FLIPCHECK_SERVER=1";
static char request[1 << 16];
static unsigned long cores[16];

static char** find_request_to_serve(char** variables) {
  for (; *variables; ++variables) {
    unsigned same = 0;
    while (same < sizeof kRequestToServe && (*variables)[same] == kRequestToServe[same]) ++same;
    if (same == sizeof kRequestToServe) return variables;
  }
  return 0;
}

static void become_case(int argc, char** argv, char** spare_variable) {
  char* word = request;
  syscall(SYS_close, kSocket);
  syscall(SYS_setpgid, 0, 0);
  syscall(SYS_sched_setaffinity, 0, sizeof cores, cores);
  syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
  syscall(SYS_chdir, word + sizeof "TMPDIR");
  *spare_variable = word;
  for (int index = 1; index < argc; ++index) {
    while (*word++) continue;
    argv[index] = word;
  }
}

__attribute__((constructor(100))) static void serve(int argc, char** argv, char** variables) {
  char** const spare_variable = find_request_to_serve(variables);
  if (!spare_variable) return;
  syscall(SYS_sched_getaffinity, 0, sizeof cores, cores);
  syscall(SYS_write, kSocket, "", 1);
  for (long size; (size = syscall(SYS_read, kSocket, request, sizeof request)) > 0;) {
    const pid_t child = size < (long)sizeof request ? __fork() : -1;
    if (child == 0) return become_case(argc, argv, spare_variable);
    int status = 0;
    struct rusage usage;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) break;
    const long long reply[] = {status,
                               (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL +
                                   usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
                               usage.ru_maxrss};
    syscall(SYS_write, kSocket, reply, sizeof reply);
  }
  syscall(SYS_exit_group, 0);
}
#endif
