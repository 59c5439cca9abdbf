// One of the user's programs that serves a run: a generator, a reference, a validator, a checker or
// an interactor. This is the one place that builds, runs, retries and blames them.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "harness/engine/case.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// A helper is at fault, so there is no verdict.
struct HelperError : Error {
  HelperError(const std::string& what, const Case& test);

  /// Empty unless the message had to cut it short.
  std::string large_input;
};

/// A file that a helper finds in its working folder. A name that ends in "/" is an empty folder.
struct HelperFile {
  std::string name;
  std::string_view bytes{};
};

struct HelperCall {
  Limits limits;
  /// One that is the name of one of `files` is passed as that file's absolute path.
  Words arguments{};
  std::vector<HelperFile> files{};
  std::string_view input{};
  Start start = Start::reused;
  /// Whether a server's run can be taken as it is; by default, if it succeeded. Any other is
  /// repeated in a fresh process, unless it ran out of time.
  std::function<bool(const Run&)> is_expected{};
  /// May change how it is launched.
  std::function<void(Launch&)> adjust{};
  /// If set, it may read NAME.in and write NAME.out in place of the standard streams.
  std::string named_files{};
};

/// Cheap to copy, and any thread may use it.
class Helper {
 public:
  /// A working folder that holds what the run left, until the last copy of this goes.
  using Folder = std::shared_ptr<const fs::path>;

  struct Reply {
    Run run;
    Folder folder;
  };
  struct Prepared {
    Launch launch;
    Folder folder;
  };

  /// Builds it. `role` is "reference", "checker" and so on.
  Helper(std::string_view role, const Source& source, Variant variant = Variant::plain);
  /// For one that needs a build of its own kind.
  Helper(std::string_view role, fs::path path, const std::function<Program()>& build);

  /// "the checker check.py".
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] const Program& program() const { return program_; }

  [[nodiscard]] Reply call(const HelperCall& call) const;
  /// For a caller that runs it by itself, as a dialogue does.
  [[nodiscard]] Prepared prepare(const HelperCall& call) const;

  /// Throws "NAME `does` on CASE", with its standard error, the input, and any `output` it judged.
  [[noreturn]] void blame(const std::string& does, const Run& run, const Case& test,
                          std::string_view output = "") const;

 private:
  class FolderPool;

  std::string name_;
  fs::path path_;
  Program program_;
  std::shared_ptr<FolderPool> folders_;
};

/// "\nTITLE:" and the start of `text`, indented. It is empty if the text is blank.
std::string quoted_block(std::string_view title, std::string_view text);

}  // namespace flipcheck
