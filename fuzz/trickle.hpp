// Bytes that arrive a few at a time, as through a pipe.
#pragma once

#include <algorithm>
#include <streambuf>
#include <string>

namespace flipcheck {

class Trickle : public std::streambuf {
 public:
  /// With `step` 0 nothing is buffered, so a reader never learns that more has arrived.
  Trickle(std::string bytes, std::size_t step) : bytes_(std::move(bytes)), step_(step) {}

  /// Whether a reader has waited for bytes after the last.
  [[nodiscard]] bool reached_end() const { return reached_end_; }

 protected:
  int_type underflow() override {
    reached_end_ = next_ == bytes_.size();
    if (reached_end_) return traits_type::eof();
    char* const first = &bytes_[next_];
    next_ = std::min(next_ + step_, bytes_.size());
    setg(first, first, bytes_.data() + next_);
    return traits_type::to_int_type(*first);
  }

  int_type uflow() override {
    if (step_ > 0) return std::streambuf::uflow();
    const int_type byte = underflow();
    if (!reached_end_) ++next_;
    return byte;
  }

 private:
  std::string bytes_;
  std::size_t step_;
  std::size_t next_ = 0;
  bool reached_end_ = false;
};

}  // namespace flipcheck
