// An owned file descriptor.
#pragma once

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "harness/base/error.hpp"

namespace flipcheck {

/// Throws "`what`: the reason in errno".
[[noreturn]] inline void fail_with_errno(const std::string& what) {
  throw Error(what + ": " + std::generic_category().message(errno));
}

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  [[nodiscard]] bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = write(number_, bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(written);
    }
    return true;
  }

  /// Appends what one read gives. False at the end, or when a read would have to wait and may not.
  bool read_into(std::string& bytes) const {
    std::array<char, 65536> buffer;
    const ssize_t size = read(number_, buffer.data(), buffer.size());
    if (size > 0) bytes.append(buffer.data(), size);
    return size > 0 || (size < 0 && errno == EINTR);
  }

 private:
  int number_;
};

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_with_errno("cannot make a pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }
  Pipe(Descriptor from, Descriptor to) : reader(std::move(from)), writer(std::move(to)) {}

  /// Each end both reads and writes.
  static Pipe of_sockets(int kind) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, kind | SOCK_CLOEXEC, 0, ends.data()) != 0) {
      fail_with_errno("cannot make a socket");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }

  Descriptor reader;
  Descriptor writer;
};

}  // namespace flipcheck
