// A supervisor's streams, and starting a program on them.
#pragma once

#include <sys/types.h>

#include <string_view>

#include "harness/base/descriptor.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

/// They serve every run of a supervisor, since its servers inherit them once and for all.
class Streams {
 public:
  /// With `on_terminal`, the output is a pseudo-terminal that changes no byte.
  explicit Streams(bool on_terminal = false);

  /// The input is a file, as on a judge: a program may read it, seek in it, close it or ignore it.
  void load(std::string_view bytes) const;

  /// Undoes what the last run did to them. Node.js, for one, leaves its pipes non-blocking.
  void rewind() const;

  void discard_output() const;

  Descriptor input;
  /// A file too, as on a judge. Node.js would drop what it had not yet written to a pipe.
  Descriptor output;
  /// Where the output is read, if it is a terminal.
  Descriptor terminal;
  Pipe errors;
};

/// The size at which the system stops a program's files: a byte more than it may write.
std::size_t largest_file_under(const Limits& limits);

/// Starts `words` in a process group of its own, as `launch` says. Throws Error if it cannot.
pid_t spawn(Words words, const Launch& launch, const Streams& streams, int server_socket = -1);

}  // namespace flipcheck
