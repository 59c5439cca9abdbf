#include "harness/problem/folders/listing.hpp"

#include <fstream>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

/// Such as a.out, which a compiler leaves beside a.in.
bool is_executable(const fs::path& path) {
  std::string magic(4, ' ');
  std::ifstream(path, std::ios::binary).read(magic.data(), std::ssize(magic));
  return magic == "\177ELF";
}

}  // namespace

std::string lower_name(const fs::path& path) { return lower_case(path.filename().string()); }

Listing::Listing(const fs::path& folder) : manifest_(Manifest::of(folder)) {
  for (const fs::path& path : entries_of(folder)) entries_.emplace(lower_name(path), path);
}

fs::path Listing::find(const std::string& name) const {
  const auto entry = entries_.find(name);
  return entry != entries_.end() && !fs::is_directory(entry->second) ? entry->second : "";
}

fs::path Listing::answer_to(const fs::path& input) const {
  for (const char* const ending : {".ans", ".out"}) {
    fs::path path = fs::path(input).replace_extension(ending);
    if (!fs::exists(path)) path = find(lower_name(path));
    // The .out of a saved failure is the wrong output.
    const bool is_output = lower_name(path).ends_with(".out") && is_saved_failure(path);
    if (!path.empty() && !is_output && !is_executable(path)) return path;
  }
  return "";
}

}  // namespace flipcheck
