// The folder in which `stress` saves failures:
//
//     flipcheck-out/failure.in, smaller.in, report.html    the newest, whichever program failed
//     flipcheck-out/last/b.cpp/failure.in, smaller.in      the last of that program
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "harness/base/files.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck {

/// It never replaces an input of this run, or a file that flipcheck did not write.
class OutputFolder {
 public:
  static constexpr const char* kDefaultName = "flipcheck-out";

  /// `program` is the path of a source, or the words of a command.
  OutputFolder(fs::path folder, const std::string& program);

  [[nodiscard]] const fs::path& path() const { return folder_; }

  /// Where `save` puts the program's own copy of the input that a report shows. Another program's
  /// failure leaves it alone, so a command that names it stays true.
  [[nodiscard]] fs::path input_to_rerun(const Shrunk& shrunk) const;

  /// Whether `save` or `save_page` would write that file.
  [[nodiscard]] bool has_use_for(const fs::path& file) const;

  /// What this run's valid failures come from. It is kept with them, and means nothing here.
  void set_origin(std::string origin) { origin_ = std::move(origin); }

  /// An earlier page is removed, as it tells of another failure.
  /// Returns the names of the files in the folder itself, each followed by ", ".
  std::string save(const Shrunk& shrunk) const;
  /// Returns its name.
  std::string save_page(std::string_view html) const;

  using IsValid = std::function<bool(const std::string& input, const std::string& origin)>;
  /// Returns the first saved failure that `is_valid`, as one may be another problem's. The
  /// program's own come first, and then the newest. The origin is empty for a file that was edited.
  [[nodiscard]] std::optional<Case> last_failure(const IsValid& is_valid) const;
  /// It is empty unless this input was saved with an origin.
  [[nodiscard]] std::string origin_of(const std::string& input) const;

 private:
  void protect_what_must_stay() const;

  fs::path folder_;
  fs::path own_;
  std::string origin_;
};

}  // namespace flipcheck
