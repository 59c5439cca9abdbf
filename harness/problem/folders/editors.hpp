// The editors and tools that keep a problem's samples, in one table.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "harness/problem/folders/samples.hpp"

namespace flipcheck {

struct Editor {
  std::string_view name;
  /// The names of a sample's two files, in which "#" is its number and "@" the source's stem. They
  /// are empty if `read_more` reads the samples.
  std::string_view input;
  std::string_view answer;
  /// Reads what the editor keeps elsewhere. Returns the name of the file that gave limits, or "".
  std::string (*read_more)(const SampleSearch&, ProblemFiles&) = nullptr;

  /// Whether it names a sample for its source, and so keeps many problems in one folder.
  [[nodiscard]] bool goes_by_source() const { return input.empty() || input.starts_with('@'); }
  /// Returns the sample's number if `file` is the name of an input. Both are in lower case.
  [[nodiscard]] std::optional<std::string> number_in(std::string_view file,
                                                     std::string_view stem) const;
};

/// Where two of them state limits, the later one wins.
std::span<const Editor> editors();

/// The folders of oj and of atcoder-cli, in which any NAME.in is a test.
inline constexpr std::string_view kTestFolders[] = {"test", "tests"};

}  // namespace flipcheck
