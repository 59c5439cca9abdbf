#include "harness/toolchain/sanitizers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <tuple>

#include "harness/base/text.hpp"
#include "harness/toolchain/compile.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {

Words sanitizer_environment(bool symbolize) {
  // New heap memory is filled, so that a program that takes it to be zero answers differently.
  // A preloaded library, such as stdbuf's or another malloc, would stop ASan or blind it.
  return {fmt::format("ASAN_OPTIONS=detect_leaks=0:max_malloc_fill_size=268435456:exitcode={0}:"
                      "verify_asan_link_order=0:symbolize={1:d}:handle_abort=1",
                      kSanitizerGaveUp, symbolize),
          fmt::format("UBSAN_OPTIONS=print_stacktrace=1:symbolize={:d}", symbolize), "LD_PRELOAD="};
}

void ask_for_source_lines(Launch& launch) {
  // Of two settings of a variable, the later one holds.
  launch.environment = launch.environment + sanitizer_environment(/*symbolize=*/true);
}

bool sanitizer_found_fault(const Program& program, const Run& run) {
  constexpr int kRustPanics = 101;
  const bool is_rust = program.language != nullptr && program.language->name == "Rust";
  return program.variant == Variant::sanitized && run.end == Run::End::exited &&
         run.code == (is_rust ? kRustPanics : kSanitizerFoundFault);
}

std::string sanitizer_finding(std::string_view errors) {
  for (const std::string_view line : lines_of(errors)) {
    if (contains(line, "/c++/") && contains(line, "Assertion '")) {
      return "the C++ library's check fails: " +
             std::string(trimmed(line.substr(line.find("Assertion '"))));
    }
    if (contains(line, "attempt to ") && contains(line, " with overflow")) {
      return std::string(trimmed(line.substr(line.find("attempt to "))));
    }
    for (const std::string_view marker : {": runtime error: ", "ERROR: AddressSanitizer: "}) {
      const std::size_t at = line.find(marker);
      if (at == std::string_view::npos) continue;
      // Sanitizers use more stack and memory than the plain build, which passed.
      if (contains_any(line, {"failed to", "unable to", "stack-overflow", "out of memory",
                              "allocation size", "ABRT"})) {
        return "";
      }
      const std::string_view what = trimmed(line.substr(at + marker.size()));
      return std::string(
          what.substr(0, std::min(what.find(" on address"), what.find(" on unknown"))));
    }
  }
  return "";
}

std::optional<SourcePlace> innermost_place(std::string_view errors,
                                           const std::vector<fs::path>& files) {
  std::optional<SourcePlace> innermost;
  // How deep the frame is, and then how much of the file's path it spells: names can recur.
  std::tuple<std::ptrdiff_t, std::ptrdiff_t> best;
  for (const fs::path& file : files) {
    const std::string& path = file.native();
    const std::string name = file.filename();
    for (auto at = errors.find(name, 1); at != errors.npos; at = errors.find(name, at + 1)) {
      const std::string_view before = errors.substr(0, at + name.size());
      std::string_view after = errors.substr(before.size());
      // Python lists the innermost call last, and all others list it first.
      const bool is_python = after.starts_with("\", line ");
      if (!contains("/( \n\"", errors.substr(at - 1, 1)) ||
          !(is_python || after.starts_with(':'))) {
        continue;
      }
      after.remove_prefix(is_python ? after.find("line ") + 5 : 1);
      int line = 0;
      std::from_chars(after.data(), after.data() + after.size(), line);
      const auto differs =
          std::mismatch(path.rbegin(), path.rend(), before.rbegin(), before.rend());
      const std::tuple rank(is_python ? std::ssize(before) : -std::ssize(before),
                            differs.first - path.rbegin());
      if (line <= 0 || (innermost && rank <= best)) continue;
      innermost = {file, line};
      best = rank;
    }
  }
  return innermost;
}

}  // namespace flipcheck
