/* System calls without the C library. Contestants name their own globals `read` and `fork`, and a
 * signal handler here may not even set errno, which is part of the program's memory. */
#pragma once

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define SYS(name, ...) SYS_WITH_SIX(SYS_##name, __VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define SYS_WITH_SIX(number, a, b, c, d, e, f, ...) \
  system_call(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))

#if defined(__x86_64__) && defined(PR_SET_SYSCALL_USER_DISPATCH)
#define CAN_INTERCEPT 1

#include <ucontext.h>

/* Only the calls that this code makes reach the kernel while the program's are intercepted. */
__asm__(
    ".pushsection .text\n"
    "system_call:\n"
    "  mov %rdi, %rax; mov %rsi, %rdi; mov %rdx, %rsi; mov %rcx, %rdx\n"
    "  mov %r8, %r10; mov %r9, %r8; mov 8(%rsp), %r9\n"
    "  syscall; ret\n"
    "resume_at:\n"
    "  mov %rdi, %rsp\n"
    "return_from_handler:\n"
    "  mov $15, %eax; syscall; ud2\n" /* 15 is rt_sigreturn. */
    "end_of_own_calls:\n"
    ".popsection");

#pragma GCC visibility push(hidden)
/* Returns minus the error's number if it fails. */
long system_call(long number, long a, long b, long c, long d, long e, long f);
/* Restores every register from a signal's context, as the return from its handler would. */
__attribute__((noreturn)) void resume_at(const ucontext_t* context);
void return_from_handler(void);
extern const char end_of_own_calls[];
#pragma GCC visibility pop

enum { kPage = 4096, kHandlerStack = 1 << 17 };

/* From now on, each system call of the program raises SIGSYS instead. A fork starts without. */
static int intercept_system_calls(void) {
  return SYS(prctl, PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_ON, system_call,
             end_of_own_calls - (const char*)system_call, 0) == 0;
}

/* The one that the program was about to make. */
struct Call {
  long number, a, b, c, d, e, f;
};

static struct Call call_in(const ucontext_t* context) {
  const greg_t* const r = context->uc_mcontext.gregs;
  return (struct Call){r[REG_RAX], r[REG_RDI], r[REG_RSI], r[REG_RDX],
                       r[REG_R10], r[REG_R8],  r[REG_R9]};
}

static long pass_on(struct Call call) {
  return system_call(call.number, call.a, call.b, call.c, call.d, call.e, call.f);
}

/* Whether it is fstat, in either of its forms. */
static int is_fstat(struct Call call) {
  return call.number == SYS_fstat ||
         (call.number == SYS_newfstatat && call.b && *(const char*)call.b == 0);
}

static int maps_private_memory(struct Call call) {
  return call.number == SYS_mmap && (call.d & ~MAP_NORESERVE) == (MAP_PRIVATE | MAP_ANONYMOUS);
}

/* The C library does this after it has initialised something, even with no other thread. */
static int wakes_threads(struct Call call) { return call.number == SYS_futex && call.b % 128 == 1; }

/* The kernel's struct sigaction. */
struct Action {
  void (*handler)(int, siginfo_t*, void*);
  unsigned long flags;
  void (*restorer)(void);
  unsigned long mask;
};

/* The handler runs on a stack of ours, and a page fault in it is handled too. */
static void handle(int signal, void (*handler)(int, siginfo_t*, void*), struct Action* before) {
  enum { kHasRestorer = 0x04000000 };
  const struct Action action = {handler, SA_SIGINFO | SA_ONSTACK | SA_NODEFER | kHasRestorer,
                                return_from_handler, 1UL << (SIGPROF - 1)};
  SYS(rt_sigaction, signal, &action, before, sizeof action.mask);
}

/* Memory that is not the program's. The pages on either side keep it a mapping of its own. */
static void* own_memory(unsigned long size) {
  const unsigned long whole = (size + kPage - 1) / kPage * kPage;
  const long start = SYS(mmap, 0, whole + 2 * kPage, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start < 0 || SYS(mprotect, start + kPage, whole, PROT_READ | PROT_WRITE) != 0) return 0;
  return (void*)(start + kPage);
}

#else
#define CAN_INTERCEPT 0

static long system_call(long number, long a, long b, long c, long d, long e, long f) {
  const long result = syscall(number, a, b, c, d, e, f);
  return result == -1 ? -errno : result;
}
#endif
