#include "fuzz/readers_target.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <sstream>
#include <utility>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/text_decoder.hpp"
#include "harness/generator/draw_plan.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/report/manifest.hpp"
#include "harness/spec/generate/literals.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/sanitizers.hpp"

namespace flipcheck::fuzz {
namespace {

using Finding = std::optional<std::string>;

/// The library's own way to split words, as a naive twin of ours.
Words streamed_words(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// The bytes are an output, a "|" and an answer.
Finding comparison_fault(const std::string& bytes) {
  const std::size_t bar = std::min(bytes.find('|'), bytes.size());
  const std::string output = bytes.substr(0, bar);
  const std::string answer = bytes.substr(std::min(bar + 1, bytes.size()));
  const auto verdict = [&](const Comparison& rules) { return rules.check(output, answer).verdict; };
  const bool same_words = streamed_words(output) == streamed_words(answer);
  if (verdict({}) != (same_words ? Verdict::AC : Verdict::WA)) return "tokens compare wrongly";
  if ((verdict(Comparison::exact()) == Verdict::AC) != (output == answer)) {
    return "bytes compare wrongly";
  }
  if ((verdict({.letter_case_counts = false}) == Verdict::AC) !=
      (streamed_words(lower_case(output)) == streamed_words(lower_case(answer)))) {
    return "tokens in any case compare wrongly";
  }
  bool is_accepted = same_words;
  for (const double error : {0.0, 1e-6, 0.5}) {
    const Comparison rules = Comparison::within(error);
    const bool was_accepted = std::exchange(is_accepted, verdict(rules) == Verdict::AC);
    if (was_accepted && !is_accepted) return "a wider tolerance refuses more";
    if (is_accepted == rules.first_wrong_token(output, answer).has_value()) {
      return "the verdict and the first wrong token disagree";
    }
  }
  return std::nullopt;
}

/// Tolerances and a package's time limits are read by `number_in`.
Finding number_fault(const std::string& bytes) {
  const std::optional<long double> number = number_in(bytes);
  if (number && !std::isfinite(*number)) return "a number is not finite";
  std::istringstream stream(bytes);
  long double naive = 0;
  const bool is_number = stream >> std::noskipws >> naive && stream.eof();
  // The two may differ on a number that is too near zero to be held.
  if (is_number != number.has_value() && std::isnormal(number.value_or(naive))) {
    return "a stream disagrees on what is a number";
  }
  return is_number && number && *number != naive ? Finding("a stream reads another number")
                                                 : Finding();
}

/// A refusal counts as a result, with its line and cause.
std::string decoded_in_pieces(const std::string& bytes, std::size_t size) try {
  std::size_t at = 0;
  TextDecoder decoder("file", [&] {
    return bytes.substr(std::min(std::exchange(at, at + size), bytes.size()), size);
  });
  std::string text;
  for (std::string piece; !(piece = decoder.next()).empty();) text += piece;
  return text;
} catch (const FileError& error) {
  return error.what();
}

Finding decoder_fault(const std::string& bytes) {
  const std::string whole = decoded_in_pieces(bytes, bytes.size());
  for (const std::size_t size : {1, 2, 3}) {
    if (decoded_in_pieces(bytes, size) != whole) return "the text depends on how the bytes arrive";
  }
  if (decoded_in_pieces("\xEF\xBB\xBF" + bytes, 2) != bytes) return "marked UTF-8 is changed";
  // Each byte stands for the character of that number.
  std::string utf16 = "\xFF\xFE";
  std::string utf8;
  for (const unsigned char code : bytes) {
    utf16 += {static_cast<char>(code), '\0'};
    if (code >= 0x80) utf8 += static_cast<char>(0xC0 | code >> 6);
    utf8 += static_cast<char>(code >= 0x80 ? 0x80 | (code & 0x3F) : code);
  }
  return decoded_in_pieces(utf16, 3) == utf8 ? Finding() : "UTF-16 is read wrongly";
}

/// Each line is also a word, which is quoted and must come back whole.
Finding shell_words_fault(const std::string& bytes) try {
  const std::vector<std::string_view> lines = lines_of(bytes);
  std::string quoted;
  for (const std::string_view line : lines) quoted += "'" + replaced(line, "'", R"('"'"')") + "' ";
  if (!std::ranges::equal(shell_words(quoted, "the lines"), lines)) return "quoted words change";
  const Words words = shell_words(bytes, "the bytes");
  const bool is_right = contains_any(bytes, {"'", "\""}) || words == streamed_words(bytes);
  return is_right ? Finding() : "words with no quotes are split wrongly";
} catch (const Error& error) {
  const bool is_fair = contains(error.what(), "the bytes") && contains_any(bytes, {"'", "\""});
  return is_fair ? Finding() : error.what();
}

/// Each line is also a file's name, which is written into a rule as a compiler would.
Finding make_rule_fault(const std::string& bytes) {
  prerequisites_in(bytes);
  std::vector<fs::path> files;
  std::string rule = "a.o:";
  for (std::string_view name : lines_of(bytes)) {
    if (name.ends_with('\n')) name.remove_suffix(1);
    const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
    if (name.empty() || std::ranges::any_of(name, is_odd)) continue;
    files.emplace_back(name);
    rule += files.size() % 2 == 0 ? " \\\n " : " ";
    rule += replaced(replaced(replaced(name, " ", "\\ "), "#", "\\#"), "$", "$$");
  }
  return prerequisites_in(rule + "\n") == files ? Finding() : "a rule's files do not come back";
}

Finding error_report_fault(const std::string& bytes) {
  const std::string finding =
      replaced(sanitizer_finding(bytes), "the C++ library's check fails: ", "");
  if (contains(finding, "\n")) return "a finding has several lines";
  if (!contains(replaced(bytes, "the C++ library's check fails: ", ""), finding)) {
    return "a finding is not in the report";
  }
  const std::vector<fs::path> files{"/src/b.cpp", "/src/lib/b.cpp", "b.py"};
  const std::optional<SourcePlace> place = innermost_place(bytes, files);
  if (place && (place->line < 1 || !contains(bytes, std::to_string(place->line)) ||
                !contains(bytes, place->file.filename().string()))) {
    return "a place is not in the report";
  }
  // C++ lists the innermost call first, and Python last.
  const auto first = innermost_place("#0 in f /src/lib/b.cpp:17:3\n" + bytes, {files[0], files[1]});
  if (!contains(bytes, "\", line ") && (!first || first->line != 17 || first->file != files[1])) {
    return "the first frame is not the innermost";
  }
  const auto last = innermost_place(bytes + "\n  File \"b.py\", line 17, in f\n", files);
  return last && last->line == 17 ? Finding() : "Python's last frame is not the innermost";
}

Finding draws_fault(const std::string& bytes) {
  constexpr std::size_t kWord = sizeof(std::uint64_t);
  const auto plan = generator::DrawPlan::decode(bytes);
  if (plan && plan->encoded() != bytes.substr(0, bytes.size() / kWord * kWord)) {
    return "a plan does not come back";
  }
  const generator::Record record = generator::Record::decode(bytes);
  std::string written;
  for (const generator::Draw& draw : record.draws) {
    for (const std::uint64_t word : {draw.site, draw.value, draw.most, draw.place}) {
      written.append(reinterpret_cast<const char*>(&word), kWord);
    }
  }
  if (!bytes.starts_with(written) || bytes.size() - written.size() >= 4 * kWord) {
    return "a record does not come back";
  }
  const auto replay =
      generator::DrawPlan::decode(generator::DrawPlan{.replayed = record.draws}.encoded());
  const auto is_same = [](const generator::Draw& a, const generator::Draw& b) {
    return a.site == b.site && a.value == b.value;
  };
  return replay && std::ranges::equal(replay->replayed, record.draws, is_same)
             ? Finding()
             : "a record cannot be replayed";
}

/// The bytes are a manifest, or else what an earlier release kept in its place.
Finding manifest_fault(const std::string& bytes) {
  const ScratchFolder folder;
  const auto refusal_or_text = [&]() -> std::string {
    try {
      return Manifest::of(folder.path()).text();
    } catch (const Error& error) {
      return contains(error.what(), Manifest::kFileName) ? "" : throw;
    }
  };
  for (const char* const name : {"README.md", ".failure-origin", "failure.in", "report.html"}) {
    write_file(folder.path() / name, bytes);
  }
  const std::string migrated = refusal_or_text();
  write_file(folder.path() / Manifest::kFileName, bytes);
  for (const std::string& text : {migrated, refusal_or_text()}) {
    write_file(folder.path() / Manifest::kFileName, text);
    if (refusal_or_text() != text) return "a manifest does not come back";
  }
  return std::nullopt;
}

/// The bytes are a program's source, and then a number is added to it.
Finding literals_fault(const std::string& bytes) {
  static const spec::Spec strings = spec::parse("s=[a-z]{1,9}");
  const spec::Literals literals = spec::literals_in(strings, {bytes + "\n;998'244'353;"});
  if (!std::ranges::binary_search(literals.numbers, 998'244'353)) return "a number is missed";
  const auto is_quoted = [&](const std::string& word) {
    return contains_any(bytes, {'"' + word + '"', '\'' + word + '\''});
  };
  return std::ranges::all_of(literals.words, is_quoted) ? Finding() : "a word is not in the source";
}

}  // namespace

Finding readers_fault(const std::string& bytes) {
  constexpr std::array kReaders{comparison_fault,  number_fault,    decoder_fault,
                                shell_words_fault, make_rule_fault, error_report_fault,
                                draws_fault,       manifest_fault,  literals_fault};
  if (bytes.empty()) return std::nullopt;
  return kReaders[static_cast<unsigned char>(bytes[0] - '0') % kReaders.size()](bytes.substr(1));
}

}  // namespace flipcheck::fuzz
