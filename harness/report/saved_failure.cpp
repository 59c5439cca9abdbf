#include "harness/report/saved_failure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flipcheck {

std::string numbered(const std::string& name, int number) {
  return number == 1 ? name : fmt::format("{}-{}", name, number);
}

std::vector<std::pair<fs::path, std::optional<std::string_view>>> files_of(const Failure& failure,
                                                                           const fs::path& stem) {
  const std::size_t most = failure.verdict == Verdict::OLE ? kMebibyte : std::string::npos;
  return {{stem.string() + ".in", failure.test.input},
          {stem.string() + ".ans", failure.test.answer},
          {stem.string() + ".out", std::string_view(failure.run.output).substr(0, most)}};
}

fs::path stem_for(const Failure& failure, const fs::path& folder, const std::string& name) {
  const auto changes_an_input = [](const auto& file) {
    return is_protected(file.first) && read_file(file.first) != file.second;
  };
  for (int number = 1;; ++number) {
    fs::path stem = folder / numbered(name, number);
    const auto files = files_of(failure, stem);
    if (std::none_of(files.begin(), files.end(), changes_an_input)) return stem;
  }
}

fs::path save(const Failure& failure, const fs::path& stem) {
  for (const auto& [path, bytes] : files_of(failure, stem)) {
    if (is_protected(path)) continue;  // It holds these very bytes.
    if (bytes) {
      write_file(path, *bytes);
    } else {
      fs::remove(path);
    }
  }
  return stem.string() + ".in";
}

}  // namespace flipcheck
