#include "harness/engine/shrink.hpp"

#include <unordered_set>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

struct OutOfTime {};

/// Repeats `round` until it finds nothing or the time is up. No input is tried twice, so it ends.
std::string repeat_rounds(std::string best, const StillFails& still_fails, double seconds,
                          const std::function<void(const std::string&, const Attempt&)>& round) {
  const Stopwatch clock;
  std::unordered_set<std::uint64_t> tried{hash_of(best)};
  const Attempt attempt = [&](const std::string& candidate) {
    if (clock.seconds() > seconds) throw OutOfTime();
    if (!tried.insert(hash_of(candidate)).second || !still_fails(candidate)) return false;
    best = candidate;
    return true;
  };
  try {
    for (std::string before; before != best;) {
      before = best;
      round(before, attempt);
    }
  } catch (const OutOfTime&) {
    return best;
  }
  return best;
}

}  // namespace

std::string shrink(const Problem& problem, std::string input, const StillFails& still_fails,
                   double seconds) {
  const auto valid_and_fails = [&](const std::string& candidate) {
    return is_valid(problem, candidate) && still_fails(candidate);
  };
  return repeat_rounds(std::move(input), valid_and_fails, seconds, problem.shrink);
}

std::string shrink_bytes(std::string input, const StillFails& still_fails, double seconds) {
  const auto round = [](const std::string& text, const Attempt& attempt) {
    const auto joined = [](const std::vector<std::string_view>& lines) {
      std::string bytes;
      for (const std::string_view line : lines) bytes += line;
      return bytes;
    };
    std::vector<std::string_view> lines = lines_of(text);
    drop_stretches(lines, [&](const auto& rest) { return attempt(joined(rest)); });
    std::string bytes = joined(lines);
    drop_stretches(bytes, attempt);
  };
  return repeat_rounds(std::move(input), still_fails, seconds, round);
}

}  // namespace flipcheck
