// Buffered output. Nothing is written by the destructor, so a refused input drops what is pending.
#pragma once

#include <cstring>
#include <ostream>

namespace flipcheck {
namespace impl {

class Writer {
 public:
  explicit Writer(std::ostream& out) : out_(out) {}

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
    out_.write(buffer_, used_);
    used_ = 0;
  }

 private:
  static constexpr int kBufferSize = 32768;

  std::ostream& out_;
  char buffer_[kBufferSize];
  int used_ = 0;
};

}  // namespace impl
}  // namespace flipcheck
