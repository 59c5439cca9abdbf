/* A worker runs case after case in one process. When the program exits, its memory and registers
 * go back to the snapshot, and it goes on from there with the next input.
 *
 * The kernel sees none of the program's system calls, so memory and registers are all the state
 * that there is. At anything that the worker cannot pretend, such as a thread, a file, a crash or a
 * long run, it declines the case in the same way, and flipcheck runs that case in a fork. */
#pragma once

#include <linux/futex.h>
#include <sys/resource.h>
#include <sys/time.h>

#include "harness/toolchain/server/pretend.h"

/* A case is declined at its second tick, as by then a fork would have cost next to nothing more. */
enum { kTickMicroseconds = 10000 };
/* To log a page again costs about as much as to copy it this many times. */
enum { kCasesBetweenDrops = 64 };
enum { kDeepestStack = 2 << 20 };

struct Worker {
  struct UndoLog log;
  struct Surroundings surroundings;
  const ucontext_t* snapshot;
  uint32_t number;
  int ticks;
  unsigned cases;
  char handler_stack[kHandlerStack];
};

static struct Worker* worker;

__attribute__((noreturn)) static void start_next_case(long cpu_nanoseconds_so_far) {
  struct Surroundings* const it = &worker->surroundings;
  uint32_t* const turn = &it->mailbox->turn;
  for (uint32_t seen; (seen = __atomic_load_n(turn, __ATOMIC_ACQUIRE)) != worker->number;) {
    SYS(futex, turn, FUTEX_WAIT_BITSET, seen, 0, 0, 1U << worker->number);
  }
  it->now = (struct CaseState){.started_nanoseconds = cpu_nanoseconds_so_far,
                               .heap_end = it->first_heap_end};
  worker->ticks = 0;
  resume_at(worker->snapshot);
}

/* An `exit_code` of -1 declines it. */
__attribute__((noreturn)) static void end_case(int exit_code) {
  struct Surroundings* const it = &worker->surroundings;
  it->mailbox->changed_bytes = (long)worker->log.size * kPage;
  if (++worker->cases % kCasesBetweenDrops == 0) drop_unchanged_pages(&worker->log);
  undo_writes(&worker->log);
  if (worker->log.size == kMostLoggedPages) drop_unchanged_pages(&worker->log);
  release_new_memory(it);

  const long now = cpu_nanoseconds();
  it->mailbox->exit_code = exit_code;
  it->mailbox->cpu_nanoseconds = now - it->now.started_nanoseconds;
  __atomic_store_n(&it->mailbox->turn, 0, __ATOMIC_RELEASE);
  SYS(futex, &it->mailbox->turn, FUTEX_WAKE_BITSET, 1, 0, 0, 1);
  start_next_case(now);
}

static void on_signal_in_case(int signal, siginfo_t* info, void* pointer) {
  ucontext_t* const context = pointer;
  greg_t* const registers = context->uc_mcontext.gregs;
  if (signal == SIGSYS) {
    const struct Call call = call_in(context);
    if (call.number == SYS_exit_group) end_case(call.a & 0xFF);
    registers[REG_RAX] = pretend(&worker->surroundings, call);
    if (registers[REG_RAX] != kDeclined) return;
  } else if (signal == SIGSEGV) {
    const int is_write = info->si_code == SEGV_ACCERR && (registers[REG_ERR] & 2);
    if (is_write && log_write(&worker->log, info->si_addr)) return;
  } else if (signal == SIGPROF && ++worker->ticks < 2) {
    return;
  }
  end_case(-1);
}

/* The kernel writes to the C library's `rseq` area at each change of core, and kills a process in
 * which that is read-only. */
static int unregister_rseq(void) {
  extern const long __rseq_offset __attribute__((weak));
  extern const unsigned __rseq_size __attribute__((weak));
  enum { kUnregister = 1, kSignature = 0x53053053, kLeastSize = 32 };
  if (!&__rseq_size || __rseq_size == 0) return 1;
  char* thread;
  __asm__("mov %%fs:0, %0" : "=r"(thread));
  const unsigned size = __rseq_size < kLeastSize ? kLeastSize : __rseq_size;
  return SYS(rseq, thread + __rseq_offset, size, kUnregister, kSignature) == 0;
}

/* Only the stack that exists now can be logged. */
static void grow_stack(char* stack_pointer) {
  struct rlimit limit;
  SYS(getrlimit, RLIMIT_STACK, &limit);
  const long depth = limit.rlim_cur / 2 < kDeepestStack ? limit.rlim_cur / 2 : kDeepestStack;
  (void)*(volatile char*)(stack_pointer - depth);
}

/* In a new fork of the server. `snapshot` lies on `snapshot_stack`, which nothing else will use.
 * Returns whether it could become a worker. */
static int prepare_worker(uint32_t number, ucontext_t* snapshot, char* snapshot_stack) {
  /* Sanitizers have their own uses for page faults, and terabytes of memory. */
  extern void __sanitizer_print_stack_trace(void) __attribute__((weak));
  if (!snapshot || __sanitizer_print_stack_trace || !unregister_rseq()) return 0;
  worker = own_memory(sizeof *worker);
  const long mailbox = SYS(mmap, 0, sizeof(struct SharedMailbox), PROT_READ | PROT_WRITE,
                           MAP_SHARED, kMailboxFile, 0);
  if (!worker || mailbox < 0) return 0;
  worker->number = number;
  worker->snapshot = snapshot;
  struct Surroundings* const it = &worker->surroundings;
  it->mailbox = (struct SharedMailbox*)mailbox;
  it->log = &worker->log;
  it->first_heap_end = SYS(brk, 0);
  for (int stream = 0; stream < 3; ++stream) SYS(fstat, stream, &it->streams[stream]);

  char* const stack_pointer = (char*)snapshot->uc_mcontext.gregs[REG_RSP];
  grow_stack(stack_pointer);
  snapshot->uc_stack = (stack_t){.ss_sp = worker->handler_stack, .ss_size = kHandlerStack};
  const int signals[] = {SIGSYS, SIGSEGV, SIGPROF, SIGFPE, SIGILL, SIGBUS, SIGTRAP};
  for (unsigned index = 0; index < sizeof signals / sizeof *signals; ++index) {
    handle(signals[index], on_signal_in_case, 0);
  }
  const struct itimerval ticks = {{0, kTickMicroseconds}, {0, kTickMicroseconds}};
  char* const own[] = {(char*)worker, snapshot_stack};
  return SYS(setitimer, ITIMER_PROF, &ticks, 0) == 0 &&
         start_logging(&worker->log, own, stack_pointer) && intercept_system_calls();
}
