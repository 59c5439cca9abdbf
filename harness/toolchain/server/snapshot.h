/* Lets a program run until it first looks at the world outside it: its input, a file, the clock or
 * a random number. All that it does before, such as a sieve, is the same for every case. */
#pragma once

#include <sys/resource.h>

#include "harness/toolchain/server/kernel.h"

/* Returns in each fork that is to run a case. */
static void serve(ucontext_t* snapshot, char* snapshot_stack);

static char* snapshot_stack;
static stack_t programs_stack;
static struct Action programs_sigsys, programs_sigsegv;

/* Whether its result is the same for every case, and a fork inherits all of its effect. */
static int is_inward(struct Call call) {
  switch (call.number) {
    case SYS_brk:
    case SYS_munmap:
    case SYS_mremap:
    case SYS_mprotect:
    case SYS_sysinfo: return 1;
    case SYS_prlimit64: return call.a == 0 && call.b == RLIMIT_STACK;
    default:
      return maps_private_memory(call) || wakes_threads(call) ||
             (is_fstat(call) && (int)call.a == STDOUT_FILENO);
  }
}

static void stop_watching(void) {
  SYS(prctl, PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_OFF);
  SYS(prctl, PR_SET_TSC, PR_TSC_ENABLE);
  SYS(rt_sigaction, SIGSYS, &programs_sigsys, 0, sizeof programs_sigsys.mask);
  SYS(rt_sigaction, SIGSEGV, &programs_sigsegv, 0, sizeof programs_sigsegv.mask);
}

/* SIGSEGV is a reading of the clock, or a crash. Each case repeats the instruction that stopped. */
static void on_signal_before_snapshot(int signal, siginfo_t* info, void* pointer) {
  enum { kSystemCallBytes = 2 };
  ucontext_t* const context = pointer;
  if (signal == SIGSYS && is_inward(call_in(context))) {
    context->uc_mcontext.gregs[REG_RAX] = pass_on(call_in(context));
    return;
  }
  if (signal == SIGSYS) context->uc_mcontext.gregs[REG_RIP] -= kSystemCallBytes;
  context->uc_stack = programs_stack;
  stop_watching();
  serve(context, snapshot_stack);
}

/* Returns whether this kernel can. */
static int watch_for_snapshot(void) {
  /* With this flag the handler may name another stack, as a worker must to keep the snapshot. */
  const int autodisarm = (int)(1U << 31);
  snapshot_stack = own_memory(kHandlerStack);
  const stack_t stack = {.ss_sp = snapshot_stack, .ss_flags = autodisarm, .ss_size = kHandlerStack};
  if (!snapshot_stack || SYS(sigaltstack, &stack, &programs_stack) != 0) return 0;
  handle(SIGSYS, on_signal_before_snapshot, &programs_sigsys);
  handle(SIGSEGV, on_signal_before_snapshot, &programs_sigsegv);
  /* The clock is read with no system call, but from the time-stamp counter. */
  if (intercept_system_calls() && SYS(prctl, PR_SET_TSC, PR_TSC_SIGSEGV) == 0) return 1;
  stop_watching();
  SYS(sigaltstack, &programs_stack, 0);
  return 0;
}
