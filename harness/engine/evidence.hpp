// What a verdict rests on. Every case that had its turn is in exactly one count.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>

namespace flipcheck {

enum class Fate {
  /// Its output was checked, or it failed.
  compared,
  // These three were held to the limits only, as there was no answer to compare with.
  no_reference,
  reference_too_slow,
  reference_crashed,
  repeated,
  invalid,
  // These three were left out.
  out_of_time,
  /// A special build, or a run under a shortened limit, did not get to its end.
  unfinished,
  /// A search for a smaller failure had no use for it.
  too_large,
};

inline constexpr int kFates = static_cast<int>(Fate::too_large) + 1;

/// Cases after a failing one are in no count, though some may have run beside it.
struct Evidence {
  std::array<std::uint64_t, kFates> counts{};
  /// How many of the compared cases were stored or given. The others were made for this run.
  std::uint64_t stored = 0;
  /// The tests that the compared cases hold.
  std::uint64_t tests = 0;
  /// How many of the first enumerated cases passed or were invalid, with no gap among them.
  std::uint64_t enumerated = 0;
  /// Whether those were all the inputs that there are.
  bool whole = false;
  /// How many numbers the generator was asked for, so that its cases can be made again.
  std::uint64_t drawn = 0;
  /// How many of those were valid and new.
  std::uint64_t distinct_generated = 0;
  std::uint64_t extremes = 0;
  std::uint64_t refused_extremes = 0;
  /// Whether the generator had long stopped giving new inputs when the search ended.
  bool ran_dry = false;
  double slowest_seconds = 0;
  double peak_bytes = 0;

  std::uint64_t& operator[](Fate fate) { return counts.at(static_cast<int>(fate)); }
  std::uint64_t operator[](Fate fate) const { return counts.at(static_cast<int>(fate)); }

  [[nodiscard]] std::uint64_t compared() const { return (*this)[Fate::compared]; }
  [[nodiscard]] std::uint64_t generated() const { return compared() - stored; }
  [[nodiscard]] std::uint64_t limits_only() const {
    return (*this)[Fate::no_reference] + (*this)[Fate::reference_too_slow] +
           (*this)[Fate::reference_crashed];
  }
  [[nodiscard]] std::uint64_t left_out() const {
    return (*this)[Fate::out_of_time] + (*this)[Fate::unfinished] + (*this)[Fate::too_large];
  }
  [[nodiscard]] std::uint64_t total() const {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  }
};

}  // namespace flipcheck
