#include "harness/problem/folders/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <set>

#include "harness/base/text.hpp"
#include "harness/problem/folders/editors.hpp"
#include "harness/report/manifest.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

std::string lower_name(const fs::path& path) { return lower_case(path.filename().string()); }

/// Returns the number that stands for "#" if `name` fits the pattern, in any letter case.
std::optional<std::string> number_in(std::string_view name, std::string_view pattern,
                                     std::string_view stem) {
  const std::size_t mark = pattern.find('#');
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string start = replaced(pattern.substr(0, mark), "@", stem);
  const std::string_view end = pattern.substr(mark + 1);
  if (name.size() <= start.size() + end.size() || !name.starts_with(start) ||
      !name.ends_with(end)) {
    return std::nullopt;
  }
  const std::string_view number =
      name.substr(start.size(), name.size() - start.size() - end.size());
  if (number.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return std::string(number);
}

/// Such as a.out, which a compiler leaves beside a.in.
bool is_executable(const fs::path& path) {
  std::string magic(4, ' ');
  std::ifstream(path, std::ios::binary).read(magic.data(), std::ssize(magic));
  return magic == "\177ELF";
}

/// A folder's entries by their names in lower case, and what flipcheck itself saved there.
class Listing {
 public:
  explicit Listing(const fs::path& folder) : manifest_(Manifest::of(folder)) {
    for (const fs::path& path : entries_of(folder)) entries_.emplace(lower_name(path), path);
  }

  [[nodiscard]] const std::multimap<std::string, fs::path>& entries() const { return entries_; }
  [[nodiscard]] bool is_saved_failure(const fs::path& path) const { return manifest_.owns(path); }

  /// It is empty if there is no such file.
  [[nodiscard]] fs::path find(const std::string& name) const {
    const auto entry = entries_.find(name);
    return entry != entries_.end() && !fs::is_directory(entry->second) ? entry->second : "";
  }

  [[nodiscard]] fs::path answer_to(const fs::path& input) const {
    for (const char* const ending : {".ans", ".out"}) {
      fs::path path = fs::path(input).replace_extension(ending);
      if (!fs::exists(path)) path = find(lower_name(path));
      // The .out of a saved failure is the wrong output.
      const bool is_output = lower_name(path).ends_with(".out") && is_saved_failure(path);
      if (!path.empty() && !is_output && !is_executable(path)) return path;
    }
    return "";
  }

 private:
  Manifest manifest_;
  std::multimap<std::string, fs::path> entries_;
};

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
    const std::optional<std::string> number = number_in(lower_name(input), editor.input, stem_);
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

  static bool is_input(const fs::path& path) { return lower_name(path).ends_with(".in"); }

  /// Returns the stem of the source that a test or a folder of tests is named for, or "".
  [[nodiscard]] std::string owner_of(const fs::path& path) const {
    const std::string name = lower_name(path);
    const bool is_beside_sources = path.parent_path() == (search_.folder / "x").parent_path();
    for (const std::string& source : sources_) {
      const auto fits = [&](const Editor& editor) {
        return editor.goes_by_source() && number_in(name, editor.input, source);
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

  void collect(const fs::path& folder, bool is_own, Found& found) const {
    if (!fs::is_directory(folder) || !found.visited.insert(fs::canonical(folder)).second) return;
    const Listing listing(folder);
    for (const auto& [name, path] : listing.entries()) {
      if (listing.is_saved_failure(path) || language_of(path) != nullptr) continue;
      const std::string owner = stem_.empty() ? "" : owner_of(path);
      std::optional<TestFile> test;
      if (fs::is_directory(path)) {
        // The folders beside the sources may be other problems.
        if (folder != search_.folder && (owner.empty() || owner == stem_)) {
          collect(path, is_own || !owner.empty(), found);
        }
      } else if (is_input(path)) {
        test = {path, listing.answer_to(path)};
      }
      for (const Editor& editor : editors()) {
        if (!test) test = sample_of(editor, path, listing);
      }
      if (test && (owner.empty() || owner == stem_)) {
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
  if (!lower_name(input).ends_with(".in") || !fs::is_regular_file(input)) return {input};
  return {input, Listing(input.parent_path()).answer_to(input)};
}

}  // namespace flipcheck
