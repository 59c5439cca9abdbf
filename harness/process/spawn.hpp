// A keeper's streams, and starting a program on them.
#pragma once

#include <sys/types.h>

#include <string_view>

#include "harness/base/descriptor.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

/// They serve every run of a keeper, since its fork servers inherit them once and for all.
class Streams {
 public:
  /// With `terminal`, the output is a pseudo-terminal that changes no byte.
  explicit Streams(bool terminal = false);

  /// The input is a file, as on a judge: a program may read it, seek in it, close it or ignore it.
  void load(std::string_view bytes) const;

  /// Undoes what the last run did to them. Node.js, for one, leaves its pipes non-blocking.
  void rewind() const;

  Descriptor input;
  Pipe output;
  Pipe errors;
};

/// Where a fork server finds its socket. toolchain/fork_server.c and .py have the same number.
inline constexpr int kServerSocket = 198;

/// Starts `words` in a process group of its own, as `launch` says. Throws Error if it cannot.
pid_t spawn(Words words, const Launch& launch, const Streams& streams, int server_socket = -1);

}  // namespace flipcheck
