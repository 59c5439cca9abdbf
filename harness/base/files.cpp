#include "harness/base/files.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>
#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

class FileBuffer : public std::streambuf {
 public:
  explicit FileBuffer(const std::string& path)
      : name_(display_name(path)),
        file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_.is_open()) fail_with_errno("cannot read " + name_);
  }

  /// The first two bytes, or fewer if there are no more. They stay unread.
  std::string_view start() {
    while (bytes_.size() < 2 && fetch()) {
    }
    expose();
    return std::string_view(bytes_).substr(0, 2);
  }

 protected:
  int_type underflow() override {
    bytes_.clear();
    while (bytes_.empty() && fetch()) {
    }
    expose();
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_[0]);
  }

 private:
  bool fetch() {
    errno = 0;
    // The end is remembered, or a terminal would need a Ctrl-D for each look at it.
    ended_ = ended_ || !file_.read_into(bytes_);
    if (ended_ && errno != 0) fail_with_errno("cannot read " + name_);
    return !ended_;
  }

  void expose() { setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size()); }

  std::string name_;
  Descriptor file_;
  std::string bytes_;
  bool ended_ = false;
};

/// Characters beyond 16 bits, which no format here allows, become two replacement characters.
class Utf16Buffer : public std::streambuf {
 public:
  Utf16Buffer(std::streambuf& bytes, bool big_endian) : bytes_(bytes), big_endian_(big_endian) {}

 protected:
  int_type underflow() override {
    if (bytes_.sgetc() == traits_type::eof()) return traits_type::eof();
    text_.clear();
    do {
      append(next_unit());
    } while (bytes_.in_avail() > 1);
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_[0]);
  }

 private:
  static constexpr int kReplacement = 0xfffd;

  int next_unit() {
    const int first = bytes_.sbumpc();
    const int second = bytes_.sbumpc();
    if (second == traits_type::eof()) return first == '\x1a' ? first : kReplacement;
    const int unit = big_endian_ ? first << 8 | second : second << 8 | first;
    return unit >= 0xd800 && unit <= 0xdfff ? kReplacement : unit;
  }

  void append(int code) {
    const auto put = [&](int byte) { text_ += static_cast<char>(byte); };
    if (code < 0x80) return put(code);
    if (code >= 0x800) put(0xe0 | code >> 12);
    put(code >= 0x800 ? 0x80 | (code >> 6 & 0x3f) : 0xc0 | code >> 6);
    put(0x80 | (code & 0x3f));
  }

  std::streambuf& bytes_;
  bool big_endian_;
  std::string text_;
};

/// Null unless the first two bytes show UTF-16: a byte-order mark, or a character's zero half.
std::unique_ptr<std::streambuf> utf16_decoder(std::streambuf& bytes, std::string_view start) {
  if (start.size() < 2) return nullptr;
  const bool big_endian = start == "\xFE\xFF" || (start[0] == 0 && start[1] != 0);
  const bool little_endian = start == "\xFF\xFE" || (start[0] != 0 && start[1] == 0);
  return big_endian || little_endian ? std::make_unique<Utf16Buffer>(bytes, big_endian) : nullptr;
}

}  // namespace

std::string decoded_text(std::string_view bytes) {
  std::stringbuf source{std::string(bytes)};
  const auto decoder = utf16_decoder(source, bytes.substr(0, 2));
  if (!decoder) return std::move(source).str();
  return {std::istreambuf_iterator<char>(decoder.get()), {}};
}

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

InputFile::InputFile(const std::string& path, Decoding decoding) : std::istream(nullptr) {
  auto file = std::make_unique<FileBuffer>(path);
  if (decoding == Decoding::text) decoded_ = utf16_decoder(*file, file->start());
  bytes_ = std::move(file);
  rdbuf(decoded_ ? decoded_.get() : bytes_.get());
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

void write_file(const fs::path& path, std::string_view bytes) {
  const std::string failure = "cannot write " + path.string();
  std::error_code ignored;  // Opening the file gives the better message.
  fs::create_directories(path.parent_path(), ignored);

  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  const bool special = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
  const fs::path target = !special && fs::exists(path, ignored) ? fs::canonical(path) : path;
  const fs::path draft = special ? path.string() : fmt::format("{}.{}~", target.string(), getpid());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.is_open()) fail_with_errno(failure);
  if (file.write_all(bytes) && (special || rename(draft.c_str(), target.c_str()) == 0)) return;
  const int reason = errno;
  if (!special) unlink(draft.c_str());
  errno = reason;
  fail_with_errno(failure);
}

ScratchFolder::ScratchFolder() : ScratchFolder(fs::temp_directory_path()) {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / ".flipcheck-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) fail_with_errno("cannot write in " + parent.string());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace flipcheck
