// The programs of an ICPC package as its judge builds them: with the constants filled in, without
// the files whose names it ignores, and for a submission, with the included code.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/problem/folders/yaml_file.hpp"

namespace flipcheck {

/// The format has a judge treat any file or folder with another kind of name as absent.
bool has_icpc_name(const fs::path& path);

/// The programs in one folder of a package.
std::vector<fs::path> icpc_programs_in(const fs::path& folder);

class IcpcPrograms {
 public:
  /// `files` must outlive it, and keeps any copy that has to be made.
  IcpcPrograms(fs::path package, const YamlFile& problem, ProblemFiles& files);

  [[nodiscard]] const Constants& constants() const { return constants_; }

  // Each of these gives the program itself, unless the judge would change it. It then gives a copy.

  [[nodiscard]] HelperSource validator(const fs::path& path) const;
  [[nodiscard]] Source example_submission(const fs::path& path) const;

  /// Makes `files.solution` a submission, and notes in `files` what it cannot be given.
  void submit_solution() const;

 private:
  /// A program's files and their bytes, by their paths within it.
  using Texts = std::map<std::string, std::string>;

  [[nodiscard]] Source submission(Source source, const Constants& constants) const;
  [[nodiscard]] Source changed(Source source, const Constants& constants,
                               const Texts& included) const;
  /// The folder of include/ for this source's language. It is empty if there is none.
  [[nodiscard]] fs::path include_folder_for(const Source& source) const;

  fs::path package_;
  Constants constants_;
  ProblemFiles& files_;
};

}  // namespace flipcheck
