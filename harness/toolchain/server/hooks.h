/* What is changed in a C or C++ program, for its server and for each variant. c_family.cpp defines
 * the macros, and has the linker wrap the functions. */
#pragma once

#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef AS_LIBRARY
/* std::random_device asks the processor, with no system call for the server to notice. */
unsigned __real__ZNSt13random_device9_M_getvalEv(void* device) __attribute__((weak));
unsigned __wrap__ZNSt13random_device9_M_getvalEv(void* device) {
  static int has_drawn;
  if (!has_drawn) take_snapshot();
  has_drawn = 1;
  return __real__ZNSt13random_device9_M_getvalEv(device);
}
#endif

/* It is called only where the linker is told to wrap freopen. */
void* __wrap_freopen(void* name, void* mode, void* stream) { return stream; }

#ifdef COUNTING_LINES
/* These three end a program without writing its counts. */
void __gcov_dump(void);
void __real__exit(int code);
void __real_quick_exit(int code);

void __wrap__exit(int code) {
  __gcov_dump();
  __real__exit(code);
}
void __wrap__Exit(int code) { __wrap__exit(code); }
void __wrap_quick_exit(int code) {
  __gcov_dump();
  __real_quick_exit(code);
}
#endif

#ifdef FOUND_FAULT
/* A sanitizer also stops a program that is merely too deep or too large for it. So it has two exit
 * codes, which come from sanitizers.hpp: FOUND_FAULT, and the one in ASAN_OPTIONS for the rest. */
#define TEXT(value) #value
#define TEXT_OF(macro) TEXT(macro)

void __sanitizer_set_death_callback(void (*callback)(void));
void __sanitizer_print_stack_trace(void);
int __asan_report_present(void);
const char* __asan_get_report_description(void);
static int found_fault;

#ifdef __clang__
void __ubsan_on_report(void) { found_fault = 1; }
#else
/* GCC's UBSan is a library of its own, which stops a program only for a fault. */
const char* __ubsan_default_options(void) { return "exitcode=" TEXT_OF(FOUND_FAULT); }
#endif

static int is_report(const char* identifier) {
  return __builtin_strcmp(__asan_get_report_description(), identifier) == 0;
}

static void choose_exit_code(void) {
  if (__asan_report_present()) {
    /* This is the program's own abort, so it gets the code that a shell would show. */
    if (is_report("signal")) syscall(SYS_exit_group, 128 + SIGABRT);
    found_fault = !is_report("stack-overflow") && !is_report("out-of-memory") &&
                  !is_report("allocation-size-too-big");
  }
  if (found_fault) syscall(SYS_exit_group, FOUND_FAULT);
}

__attribute__((constructor(99))) static void watch_for_reports(void) {
  __sanitizer_set_death_callback(choose_exit_code);
}

/* In place of libstdc++'s, whose abort could not be told from the program's own assert. */
void fail_library_check(const char* file, int line, const char* function,
                        const char* condition) __asm__("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void fail_library_check(const char* file, int line, const char* function, const char* condition) {
  fprintf(stderr, "%s:%d: %s: Assertion '%s' failed.\n", file, line, function, condition);
  __sanitizer_print_stack_trace();
  syscall(SYS_exit_group, FOUND_FAULT);
}
#endif
