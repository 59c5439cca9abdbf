// The files that a stress run is made from, and whether one of them has been saved.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "harness/problem/problem_files.hpp"

namespace flipcheck {

class WatchedFiles {
 public:
  /// It watches the solution, the words of `named` that are files, all that `find` gives, and what
  /// any of those includes or imports.
  WatchedFiles(Source solution, Words named, std::function<ProblemFiles()> find);

  /// Returns a file that has changed, come or gone since the last call.
  std::optional<fs::path> changed();

  [[nodiscard]] std::size_t size() const { return files_.size(); }

 private:
  /// The inode, the size and the time of the last change. It goes by the path, so a save by
  /// renaming shows like any other.
  using Stamp = std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::int64_t>;
  using Stamps = std::map<fs::path, Stamp>;

  static Stamp stamp_of(const fs::path& path);
  void look_again();
  void add(const fs::path& given, const std::vector<fs::path>& include_folders = {});

  Source solution_;
  Words named_;
  std::function<ProblemFiles()> find_;
  /// What `find_` last gave. It stands while a damaged file makes that fail.
  std::vector<Source> found_;
  Stamps files_;
  /// A change to one of these may be a new helper or header.
  Stamps folders_;
};

}  // namespace flipcheck
