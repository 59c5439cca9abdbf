#include "harness/problem/watched_files.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::vector<Source> sources_in(const ProblemFiles& files) {
  std::vector<Source> sources{files.solution, {files.spec.value_or("")}};
  for (const auto& source : {files.reference, files.generator}) {
    if (source) sources.push_back(*source);
  }
  for (const auto& helper : {files.checker, files.interactor}) {
    if (helper) sources.push_back(helper->source);
  }
  for (const HelperSource& validator : files.validators) sources.push_back(validator.source);
  for (const TestFile& test : files.tests) {
    // A test with a name of its own is a scratch copy. A package's are many, and do not change.
    if (files.is_package || !test.name.empty()) continue;
    sources.insert(sources.end(), {{test.input}, {test.answer}});
  }
  return sources;
}

/// Returns the names that a source may use other files by. A compiler could say exactly, but says
/// nothing of a source that does not build, and that one must be watched too.
Words names_used_by(const fs::path& source) try {
  Words names;
  const std::string text = read_file(source, Decoding::bytes, kMebibyte);
  for (const std::string_view line : lines_of(text)) {
    if (!contains_any(line, {"include", "import", "require", "mod "})) continue;
    std::string spaced(line);
    for (const char mark : std::string_view("\"'<>(),;")) std::ranges::replace(spaced, mark, ' ');
    for (const std::string_view word : words_of(spaced)) {
      const std::string ending = source.extension();
      names.insert(names.end(), {std::string(word), std::string(word) + ending,
                                 replaced(word, ".", "/") + ending});
    }
  }
  return names;
} catch (const Error&) {
  return {};
}

}  // namespace

WatchedFiles::WatchedFiles(Source solution, Words named, std::function<ProblemFiles()> find)
    : solution_(std::move(solution)), named_(std::move(named)), find_(std::move(find)) {
  look_again();
}

WatchedFiles::Stamp WatchedFiles::stamp_of(const fs::path& path) {
  struct stat file = {};
  if (stat(path.empty() ? "." : path.c_str(), &file) != 0) return {};
  return {file.st_ino, file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec};
}

void WatchedFiles::add(const fs::path& given, const std::vector<fs::path>& include_folders) {
  const fs::path path = given.lexically_normal();
  std::error_code absent;
  if (!fs::is_regular_file(path, absent) || !files_.emplace(path, stamp_of(path)).second) return;
  folders_.emplace(path.parent_path(), stamp_of(path.parent_path()));
  for (const std::string& name : names_used_by(path)) {
    add(path.parent_path() / name, include_folders);
    for (const fs::path& folder : include_folders) add(folder / name, include_folders);
  }
}

void WatchedFiles::look_again() {
  // A folder stays on the list, as a file that has gone from it may come back.
  for (auto& [folder, stamp] : folders_) stamp = stamp_of(folder);
  folders_.emplace(solution_.path.parent_path(), stamp_of(solution_.path.parent_path()));
  try {
    found_ = sources_in(find_());
  } catch (const std::runtime_error&) {
    // The run itself reports it.
  }
  files_.clear();
  const auto add_source = [&](const Source& source) {
    std::vector<fs::path> folders = source.include_folders;
    for (const std::string& flag : source.flags) {
      folders.emplace_back(flag.starts_with("-I") ? flag.substr(2) : flag);
    }
    std::error_code absent;
    for (const fs::path& entry : fs::directory_iterator(source.path, absent)) add(entry, folders);
    add(source.path, folders);
    add(source.grader.value_or(""), folders);
    for (const std::string& flag : source.flags) add(flag, folders);
  };
  std::ranges::for_each(found_, add_source);
  add_source(solution_);
  for (const std::string& word : named_) add(word);
}

std::optional<fs::path> WatchedFiles::changed() {
  const auto is_stale = [](const auto& entry) { return stamp_of(entry.first) != entry.second; };
  if (std::ranges::none_of(files_, is_stale) && std::ranges::none_of(folders_, is_stale)) {
    return std::nullopt;
  }
  const Stamps before = files_;
  look_again();
  const auto [old, now] = std::ranges::mismatch(before, files_);
  if (old == before.end()) return now == files_.end() ? std::nullopt : std::optional(now->first);
  return now == files_.end() ? old->first : std::min(old->first, now->first);
}

}  // namespace flipcheck
