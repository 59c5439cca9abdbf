// What flipcheck needs to know of a folder that it wrote: a package, or the one for failures.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "harness/process/process.hpp"

namespace flipcheck {

struct Manifest {
  static constexpr const char* kFileName = "flipcheck.json";

  struct File {
    /// Of the bytes that were written. A file with other bytes has been edited or replaced since.
    std::string hash;
    /// For a failing input, what it came from. Only the caller that stored it knows its meaning.
    std::string origin{};
  };

  /// These two are for a package whose layout has no file of its own for them.
  std::optional<Limits> limits{};
  bool compares_exactly = false;
  /// The files that a failure was saved in, by name.
  std::map<std::string, File> files{};

  /// It is empty for a folder that flipcheck did not write. Throws Error if the file is damaged.
  static Manifest of(const fs::path& folder);
  /// Works out the manifest of a folder from before there were any.
  static Manifest migrated(const fs::path& folder);

  [[nodiscard]] std::string text() const;

  void add(const std::string& name, std::string_view bytes, std::string origin = "");
  /// Returns null unless flipcheck wrote these very bytes under that name.
  [[nodiscard]] const File* find(const std::string& name, std::string_view bytes) const;
  /// Whether the file in this manifest's folder is still as flipcheck wrote it.
  [[nodiscard]] bool owns(const fs::path& file) const;
};

}  // namespace flipcheck
