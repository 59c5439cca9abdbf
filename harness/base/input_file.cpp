#include "harness/base/input_file.hpp"

#include <fmt/format.h>

#include <optional>
#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"
#include "harness/base/text_decoder.hpp"

namespace flipcheck {
namespace {

class FileBuffer : public std::streambuf {
 public:
  FileBuffer(const std::string& path, Decoding decoding)
      : name_(display_name(path)),
        file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_.is_open()) fail_with_errno("cannot read " + name_);
    if (decoding == Decoding::text) decoder_.emplace(name_, [this] { return fetch(); });
  }

 protected:
  int_type underflow() override {
    piece_ = decoder_ ? decoder_->next() : fetch();
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_[0]);
  }

 private:
  /// The end is remembered, or a terminal would need a Ctrl-D for each look at it.
  std::string fetch() {
    std::string bytes;
    while (bytes.empty() && !ended_) {
      errno = 0;
      ended_ = !file_.read_into(bytes);
      if (ended_ && errno != 0) fail_with_errno("cannot read " + name_);
    }
    return bytes;
  }

  std::string name_;
  Descriptor file_;
  std::optional<TextDecoder> decoder_;
  std::string piece_;
  bool ended_ = false;
};

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

InputFile::InputFile(const std::string& path, Decoding decoding)
    : std::istream(nullptr), bytes_(std::make_unique<FileBuffer>(path, decoding)) {
  rdbuf(bytes_.get());
  exceptions(badbit);
}

std::string read_file(const std::string& path, Decoding decoding, std::size_t most) {
  InputFile file(path, decoding);
  std::string bytes;
  std::vector<char> buffer(65536);
  while (const auto size = file.rdbuf()->sgetn(buffer.data(), std::ssize(buffer))) {
    bytes.append(buffer.data(), size);
    if (bytes.size() > most) {
      throw Error(fmt::format("{} is too large: expected at most {}", display_name(path),
                              as_memory(static_cast<double>(most))));
    }
  }
  return bytes;
}

}  // namespace flipcheck
