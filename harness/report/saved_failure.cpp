#include "harness/report/saved_failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::map<fs::path, std::optional<std::string_view>> files_of(const Failure& failure,
                                                             const fs::path& stem) {
  const std::size_t most = failure.verdict == Verdict::OLE ? kMebibyte : std::string::npos;
  return {{stem.string() + ".in", failure.test.input},
          {stem.string() + ".ans", failure.test.answer},
          {stem.string() + ".out", std::string_view(failure.run.output).substr(0, most)}};
}

fs::path numbered_stem(const fs::path& folder, const std::string& name, int number) {
  return folder / (number == 1 ? name : fmt::format("{}-{}", name, number));
}

}  // namespace

fs::path stem_for(const Failure& failure, const fs::path& folder, const std::string& name) {
  const auto changes_an_input = [](const auto& file) {
    return is_protected(file.first) && read_file(file.first) != file.second;
  };
  for (int number = 1;; ++number) {
    fs::path stem = numbered_stem(folder, name, number);
    const auto files = files_of(failure, stem);
    if (std::none_of(files.begin(), files.end(), changes_an_input)) return stem;
  }
}

fs::path claim_page(const fs::path& folder) {
  for (int number = 1;; ++number) {
    fs::path page = numbered_stem(folder, "report", number).string() + ".html";
    const std::string last = fs::is_regular_file(page) ? read_file(page) : "";
    if (!last.empty() && !contains(last, "<h2>Run it again</h2>")) continue;
    if (!contains(last, "smaller.in")) {
      for (const char* const name : {"smaller.in", "smaller.ans", "smaller.out"}) {
        protect(folder / name);
      }
    }
    return page;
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

std::optional<Case> last_failure_in(const fs::path& folder,
                                    const std::function<bool(const std::string&)>& is_valid) {
  constexpr int kHighestNumber = 9;
  std::map<std::pair<fs::file_time_type, int>, std::string, std::greater<>> newest_first;
  for (int number = 1; number <= kHighestNumber; ++number) {
    const std::string stem = numbered_stem(folder, "failure", number);
    std::error_code absent;
    if (!fs::is_regular_file(stem + ".in", absent)) continue;
    newest_first[{fs::last_write_time(stem + ".in", absent), number}] = stem;
  }
  for (const auto& [age, stem] : newest_first) {
    try {
      Case test{.name = "the last failure",
                .input = read_file(stem + ".in", Decoding::bytes, 64 * kMebibyte),
                .origin = {Origin::Kind::last_failure}};
      if (is_valid(test.input)) return test;
    } catch (const std::runtime_error&) {
      continue;  // A run does not need it.
    }
  }
  return std::nullopt;
}

}  // namespace flipcheck
