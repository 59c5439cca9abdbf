/* What flipcheck and a server say to each other. This is C, as toolchain/server/ includes it too.
 *
 * A server is a user's program that has stopped before it has seen any input. Its supervisor asks
 * it over a socket to fork, once for each case. One fork may stay on as its worker, which runs case
 * after case, and takes them straight from a thread of flipcheck, through shared memory. */
#pragma once

#include <stdint.h>

/* The descriptors that a server is started with. */
enum { kServerSocket = 198, kMailboxFile = 199 };

enum { kMostRequestBytes = 1 << 13, kMostCaseBytes = 1 << 16, kMostErrorBytes = 1 << 14 };

struct ServerRequest {
  /* 0 asks for a case. Any other asks for a worker, which is to answer to this number. */
  uint32_t worker;
  /* The working folder and then the arguments, each ending with a zero byte. */
  char words[kMostRequestBytes];
};

/* A server also sends one once it is ready. */
struct ServerReply {
  /* From a case, its wait status. From a new worker, its id, or 0 if the program can have none.
   * From a server that is ready, the CPU microseconds that the program's own code has taken. */
  int64_t result;
  int64_t cpu_microseconds;
  int64_t peak_kibibytes;
};

struct SharedMailbox {
  /* A futex: the number of the worker that is to run this case, or 0 once it has. */
  uint32_t turn;
  uint32_t input_size, output_size, errors_size;
  /* -1 if the worker declines the case, which then has had no effect. */
  int32_t exit_code;
  int64_t cpu_nanoseconds;
  int64_t changed_bytes;
  /* As in a request. */
  char words[kMostRequestBytes];
  char input[kMostCaseBytes], output[kMostCaseBytes], errors[kMostErrorBytes];
};
