// A folder of tests, whose names may be in any letter case.
#pragma once

#include <map>
#include <string>

#include "harness/report/manifest.hpp"

namespace flipcheck {

std::string lower_name(const fs::path& path);

inline bool is_input(const fs::path& path) { return lower_name(path).ends_with(".in"); }

class Listing {
 public:
  explicit Listing(const fs::path& folder);

  /// They are keyed by their names in lower case.
  [[nodiscard]] const std::multimap<std::string, fs::path>& entries() const { return entries_; }
  /// Whether flipcheck itself saved that file, so that it is no test.
  [[nodiscard]] bool is_saved_failure(const fs::path& path) const { return manifest_.owns(path); }

  /// These two return an empty path if there is no such file.
  [[nodiscard]] fs::path find(const std::string& name) const;
  [[nodiscard]] fs::path answer_to(const fs::path& input) const;

 private:
  Manifest manifest_;
  std::multimap<std::string, fs::path> entries_;
};

}  // namespace flipcheck
