#include "harness/base/input_file.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

/// PowerShell writes UTF-16, which shows as a byte-order mark or as a character's zero half.
const char* utf16_kind(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  return nullptr;
}

/// Converts `bytes`, and leaves in them a character that has only partly arrived.
std::string take_as_utf8(std::string& bytes, const char* encoding) {
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8//IGNORE", encoding),
                                                          iconv_close);
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter.get(), &from, &unread, &to, &room);
  bytes.erase(0, bytes.size() - unread);
  text.resize(text.size() - room);
  return text;
}

class FileBuffer : public std::streambuf {
 public:
  FileBuffer(const std::string& path, Decoding decoding)
      : name_(display_name(path)),
        file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_.is_open()) fail_with_errno("cannot read " + name_);
    if (decoding == Decoding::bytes) return;
    while (arrived_.size() < 2 && !ended_) fetch();
    encoding_ = utf16_kind(arrived_);
  }

 protected:
  int_type underflow() override {
    for (take(); text_.empty() && !ended_; take()) fetch();
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_[0]);
  }

 private:
  /// The end is remembered, or a terminal would need a Ctrl-D for each look at it.
  void fetch() {
    errno = 0;
    ended_ = !file_.read_into(arrived_);
    if (ended_ && errno != 0) fail_with_errno("cannot read " + name_);
  }

  /// A last odd byte, such as a Ctrl-Z, is passed on as it is.
  void take() {
    const bool converts = encoding_ != nullptr && !ended_;
    text_ = converts ? take_as_utf8(arrived_, encoding_) : std::exchange(arrived_, {});
  }

  std::string name_;
  Descriptor file_;
  const char* encoding_ = nullptr;
  std::string arrived_;
  std::string text_;
  bool ended_ = false;
};

}  // namespace

std::string decoded_text(std::string_view bytes) {
  std::string rest(bytes);
  const char* const encoding = utf16_kind(bytes);
  if (encoding == nullptr) return rest;
  const std::string text = take_as_utf8(rest, encoding);
  return text + rest;
}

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
