#include "harness/builtin/input_files.hpp"

#include <ostream>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "reference/lines.hpp"

namespace flipcheck {
namespace {

/// Passes bytes on, and keeps them.
class Recording : public std::streambuf {
 public:
  explicit Recording(std::streambuf& source) : source_(source) {}

  std::string bytes;

 protected:
  int_type underflow() override { return source_.sgetc(); }

  int_type uflow() override {
    const int_type byte = source_.sbumpc();
    if (byte != traits_type::eof()) bytes += traits_type::to_char_type(byte);
    return byte;
  }

 private:
  std::streambuf& source_;
};

/// Where the `nth` line that is not blank stands in `text`.
std::int64_t line_in_original(const std::string& text, std::int64_t nth) {
  const std::string unified = with_line_feeds(text);
  std::int64_t number = 0;
  for (const std::string_view line : lines_of(unified)) {
    ++number;
    if (!trimmed(line).empty() && --nth == 0) break;
  }
  return number;
}

}  // namespace

void read_leniently(const std::string& path, const std::function<void(std::istream&)>& read) {
  InputFile file(path, Decoding::text);
  try {
    read(file);
  } catch (const reference::InputError& error) {
    throw FileError(display_name(path), error.line, error.what());
  }
}

std::string read_judge_input(const Problem& problem, const std::string& path) {
  std::string text;
  read_leniently(path, [&](std::istream& file) {
    Recording recording(*file.rdbuf());
    std::istream in(&recording);
    std::ostream nowhere(nullptr);
    // If solving can take seconds, the input is only tidied, which reads the same grammar.
    if (problem.quick_subtask == 0) {
      problem.reference(in, nowhere);
    } else {
      problem.tidy(in);
    }
    text = std::move(recording.bytes);
  });
  return text;
}

Case repaired_case(const Problem& problem, const std::string& path, const std::string& text,
                   int subtask) {
  std::istringstream in(text);
  Case test{display_name(path), problem.tidy(in)};
  if (const auto violation = violation_in(problem, test.input, subtask)) {
    throw FileError(test.name, line_in_original(text, violation->line), violation->what());
  }
  return test;
}

}  // namespace flipcheck
