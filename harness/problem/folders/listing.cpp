#include "harness/problem/folders/listing.hpp"

#include "harness/base/text.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {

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
    // The .out of a saved failure is the wrong output, and a compiler leaves a.out beside a.in.
    const bool is_output = lower_name(path).ends_with(".out") && is_saved_failure(path);
    if (!path.empty() && !is_output && !is_elf(path)) return path;
  }
  return "";
}

}  // namespace flipcheck
