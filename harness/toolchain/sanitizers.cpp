#include "harness/toolchain/sanitizers.hpp"

#include <charconv>

#include "harness/base/text.hpp"

namespace flipcheck {

Words sanitizer_environment(bool symbolize) {
  const std::string common = symbolize ? "symbolize=1" : "symbolize=0";
  // New heap memory is filled, so that a program that takes it to be zero answers differently.
  // A preloaded library, such as stdbuf's or another malloc, would stop ASan or blind it.
  return {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:max_malloc_fill_size=268435456:"
      "verify_asan_link_order=0:" +
          common,
      "UBSAN_OPTIONS=print_stacktrace=1:" + common, "LD_PRELOAD="};
}

std::string sanitizer_finding(std::string_view errors) {
  for (const std::string_view line : lines_of(errors)) {
    if (contains(line, "/c++/") && contains(line, "Assertion '")) {
      return "the C++ library's check fails: " +
             std::string(trimmed(line.substr(line.find("Assertion '"))));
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

bool gives_up_by_itself(const Run& run) {
  if (run.end != Run::End::exited || run.code == 0) return false;
  if (contains_any(run.errors,
                   {"failed to", "while loading", "std::system_error", "std::bad_alloc"})) {
    return false;
  }
  return contains(run.errors, "AddressSanitizer: ABRT") ||
         !contains_any(run.errors, {"Sanitizer", "ASan"});
}

std::optional<int> line_named_in(std::string_view errors, const fs::path& source) {
  const std::string name = source.filename();
  // Python lists the innermost call last, and all others first.
  const std::string python = "/" + name + "\", line ";
  for (const std::string& place : {python, "/" + name + ":", "(" + name + ":"}) {
    const std::size_t at = place == python ? errors.rfind(place) : errors.find(place);
    if (at == std::string_view::npos) continue;
    int line = 0;
    std::from_chars(errors.data() + at + place.size(), errors.data() + errors.size(), line);
    if (line > 0) return line;
  }
  return std::nullopt;
}

}  // namespace flipcheck
