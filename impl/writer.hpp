// Buffered output. Nothing is written by the destructor, so a refused input drops what is pending.
#pragma once

#include <cstring>
#include <functional>
#include <ostream>
#include <utility>

namespace flipcheck {
namespace impl {

/// Writes all of the bytes at once. False if it cannot.
using Sink = std::function<bool(const char* bytes, std::size_t size)>;

inline Sink sink_of(std::ostream& out) {
  return [&out](const char* bytes, std::streamsize size) {
    return out.write(bytes, size).flush().good();
  };
}

class Writer {
 public:
  explicit Writer(Sink sink) : sink_(std::move(sink)) {}
  explicit Writer(std::ostream& out) : sink_(sink_of(out)) {}

  /// Room for the next `size` bytes, which the caller fills.
  char* claim(int size) {
    if (used_ + size > kBufferSize) flush();
    used_ += size;
    return buffer_ + used_ - size;
  }

  void put(char c) { *claim(1) = c; }

  template <int Size>
  void put(const char (&literal)[Size]) {
    std::memcpy(claim(Size - 1), literal, Size - 1);
  }

  /// Writes 0 to 99, with a space before a single digit if `padded`.
  void put_count(int value, bool padded = false) {
    if (value >= 10) {
      put(static_cast<char>('0' + value / 10));
    } else if (padded) {
      put(' ');
    }
    put(static_cast<char>('0' + value % 10));
  }

  void flush() {
    if (!sink_(buffer_, static_cast<std::size_t>(used_))) failed_ = true;
    used_ = 0;
  }

  bool failed() const { return failed_; }

 private:
  static constexpr int kBufferSize = 32768;

  Sink sink_;
  bool failed_ = false;
  char buffer_[kBufferSize];
  int used_ = 0;
};

}  // namespace impl
}  // namespace flipcheck
