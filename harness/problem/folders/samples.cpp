#include "harness/problem/folders/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "harness/base/text.hpp"
#include "harness/problem/folders/editors.hpp"
#include "harness/problem/folders/listing.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

class SampleReader {
 public:
  SampleReader(const SampleSearch& search, ProblemFiles& files)
      : search_(search),
        files_(files),
        listing_(search.folder),
        stem_(lower_case(search.source.stem().string())) {
    for (const auto& [name, path] : listing_.entries()) {
      if (language_of(path) != nullptr) sources_.insert(fs::path(name).stem());
    }
    sources_.insert(stem_);
  }

  /// Samples that are named for the source win over the folder's.
  std::vector<std::string> read() {
    if (!stem_.empty()) read_editors(/*by_source=*/true);
    if (!files_.tests.empty()) return taken_;
    read_editors(/*by_source=*/false);
    for (const std::string_view name : kTestFolders) read_tests_in(search_.folder / name);
    if (search_.is_named && files_.tests.empty()) read_tests_in(search_.folder);
    return taken_;
  }

 private:
  void read_editors(bool by_source) {
    for (const Editor& editor : editors()) {
      if (editor.goes_by_source() != by_source) continue;
      const std::size_t before = files_.tests.size();
      for (const auto& [name, path] : listing_.entries()) {
        if (auto test = sample_of(editor, path, listing_)) files_.tests.push_back(*test);
      }
      // A file such as metadata.json is a tool's only where that tool's samples are.
      const bool is_in_use = by_source || files_.tests.size() > before;
      const std::string limits =
          is_in_use && editor.read_more != nullptr ? editor.read_more(search_, files_) : "";
      drop_blanks_from(before);
      if (const std::size_t count = files_.tests.size() - before; count > 0) {
        taken_.push_back(fmt::format("{} of {}", counted(count, "sample"), editor.name));
      }
      if (!limits.empty()) taken_.push_back("the limits in " + limits);
    }
  }

  [[nodiscard]] std::optional<TestFile> sample_of(const Editor& editor, const fs::path& input,
                                                  const Listing& listing) const {
    const std::optional<std::string> number = editor.number_in(lower_name(input), stem_);
    if (!number || fs::is_directory(input)) return std::nullopt;
    const fs::path answer =
        listing.find(replaced(replaced(editor.answer, "#", *number), "@", stem_));
    return TestFile{input, answer.empty() && is_input(input) ? listing.answer_to(input) : answer};
  }

  /// An editor saves a box that the user has not filled in as an empty file.
  void drop_blanks_from(std::size_t first) {
    const auto is_blank = [](const fs::path& path) {
      return path.empty() || (fs::file_size(path) < 100 && trimmed(read_text(path)).empty());
    };
    const auto start = files_.tests.begin() + static_cast<std::ptrdiff_t>(first);
    for (auto test = start; test != files_.tests.end(); ++test) {
      if (is_blank(test->answer)) test->answer.clear();
    }
    const auto is_unused = [&](const TestFile& test) {
      return test.answer.empty() && is_blank(test.input);
    };
    files_.tests.erase(std::remove_if(start, files_.tests.end(), is_unused), files_.tests.end());
  }

  /// Returns the stem of the source that a test or a folder of tests is named for, or "".
  [[nodiscard]] std::string owner_of(const fs::path& path) const {
    const std::string name = lower_name(path);
    const bool is_beside_sources = path.parent_path() == (search_.folder / "x").parent_path();
    for (const std::string& source : sources_) {
      const auto fits = [&](const Editor& editor) {
        return editor.goes_by_source() && editor.number_in(name, source);
      };
      if (std::ranges::any_of(editors(), fits) || (name == source && fs::is_directory(path)) ||
          (name == source + ".in" && is_beside_sources)) {
        return source;
      }
    }
    return "";
  }

  struct Found {
    std::vector<TestFile> own{};
    std::vector<TestFile> shared{};
    std::set<fs::path> passed_over{};
    std::set<fs::path> visited{};
  };

  [[nodiscard]] std::optional<TestFile> test_of(const fs::path& path,
                                                const Listing& listing) const {
    if (!fs::is_directory(path) && is_input(path)) return TestFile{path, listing.answer_to(path)};
    for (const Editor& editor : editors()) {
      if (auto test = sample_of(editor, path, listing)) return test;
    }
    return std::nullopt;
  }

  void collect(const fs::path& folder, bool is_own, Found& found) const {
    if (!fs::is_directory(folder) || !found.visited.insert(fs::canonical(folder)).second) return;
    const Listing listing(folder);
    for (const auto& [name, path] : listing.entries()) {
      if (listing.is_saved_failure(path) || language_of(path) != nullptr) continue;
      const std::string owner = stem_.empty() ? "" : owner_of(path);
      const bool is_for_us = owner.empty() || owner == stem_;
      // The folders beside the sources may be other problems.
      if (fs::is_directory(path) && folder != search_.folder && is_for_us) {
        collect(path, is_own || !owner.empty(), found);
      }
      const std::optional<TestFile> test = test_of(path, listing);
      if (test && is_for_us) {
        (is_own || !owner.empty() ? found.own : found.shared).push_back(*test);
      } else if (test || !owner.empty() || (folder != search_.folder && !fs::is_directory(path))) {
        found.passed_over.insert(path);
      }
    }
  }

  void read_tests_in(const fs::path& folder) {
    Found found;
    collect(folder, /*is_own=*/false, found);
    const std::vector<TestFile>& tests = found.own.empty() ? found.shared : found.own;
    for (const TestFile& test : tests) found.passed_over.erase(test.answer);
    files_.tests.insert(files_.tests.end(), tests.begin(), tests.end());
    if (!tests.empty()) {
      taken_.push_back(counted(tests.size(), "test") + " from " + (folder / "").string());
    }
    if (!found.own.empty() || found.passed_over.empty()) return;
    const std::size_t others = found.passed_over.size() - 1;
    files_.notes.push_back(fmt::format(
        "Passed over {}{}. A test is NAME.in, with NAME.ans or NAME.out, and is not named for "
        "another source.",
        found.passed_over.begin()->string(),
        others > 0 ? " and " + counted(others, "other file") : ""));
  }

  const SampleSearch& search_;
  ProblemFiles& files_;
  Listing listing_;
  /// These two are in lower case.
  std::string stem_;
  std::set<std::string> sources_;
  std::vector<std::string> taken_;
};

}  // namespace

std::vector<std::string> read_samples(const SampleSearch& search, ProblemFiles& files) {
  return SampleReader(search, files).read();
}

TestFile test_at(const fs::path& input) {
  if (!is_input(input) || !fs::is_regular_file(input)) return {input};
  return {input, Listing(input.parent_path()).answer_to(input)};
}

}  // namespace flipcheck
