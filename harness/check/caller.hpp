// Calls a check's functions on one input, and keeps what happened where it outlives a crash.
#pragma once

#include <array>
#include <cstdint>
#include <ctime>
#include <memory>
#include <optional>
#include <string>

#include "harness/check/check.hpp"
#include "harness/engine/failure.hpp"

namespace flipcheck::check {

/// Seconds of CPU time. A function with no limit is not called.
struct CallLimits {
  std::optional<double> naive{};
  std::optional<double> fast{};
};

/// The fast function hangs if it takes longer than this. It is generous, as no statement gives a
/// limit, and the build may have sanitizers and no optimisation.
double default_time_limit(const std::string& input);

/// A text of bounded length, which can stand in shared memory.
template <std::size_t kRoom>
class SharedText {
 public:
  void operator()(std::string_view text) { size_ = text.copy(bytes_.data(), kRoom); }
  [[nodiscard]] std::string operator()() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, kRoom> bytes_{};
  std::size_t size_ = 0;
};

class Caller {
 public:
  /// The longest input for call_here().
  static constexpr std::size_t kMostBytesHere = 1 << 16;

  struct Outcome {
    /// `after` is the comparison, and the destruction of the arguments and the results.
    enum class Step { naive, fast, after, done };

    /// How far the latest call got.
    Step step = Step::done;
    bool differ = false;
    bool misfit = false;
    Run::End end = Run::End::exited;
    int code = 0;
    double limit = 0;
    /// After call_apart() it is CPU time. To read that takes longer than a tiny case does, so after
    /// call_here() it is wall time, to within a few milliseconds.
    double naive_seconds = 0;
    /// The results are shown only if they differ, or if the naive function was called alone.
    SharedText<1000> expected, got, thrown;
    std::uint64_t expected_hash = 0;
    /// The latest input of call_here(), and where it came from.
    SharedText<kMostBytesHere> input;
    Origin origin;

    [[nodiscard]] bool passed() const { return step == Step::done && !differ; }
  };

  explicit Caller(const Check& check);

  /// The limits hold only if this process is an isolated one.
  void call_here(const Case& test, const CallLimits& limits);
  /// In a child process. If `quote` is set, it returns what that wrote to standard error.
  std::string call_apart(const Case& test, const CallLimits& limits, bool quote = false);
  /// For a process that died in call_here().
  void note_death(const Run& run);

  [[nodiscard]] const Outcome& outcome() const { return *outcome_; }
  /// The latest call's, with the name of a function as its culprit and the rest of a sentence about
  /// that as its message. Throws Error if a function did not fit the spec.
  [[nodiscard]] std::optional<Failure> failure(const Case& test) const;

  const Check& check;

 private:
  void call(const std::string& text, const CallLimits& limits);
  void call_unguarded(const Input& input, const CallLimits& limits);
  std::unique_ptr<Call> called(Side side, const Input& input, double limit);
  void show_results(const Call& naive, const Call& other);

  std::shared_ptr<Outcome> outcome_;
  clockid_t clock_ = CLOCK_MONOTONIC_COARSE;
};

/// Keeps the functions in this process from reading the terminal, or flooding it.
void silence_standard_streams();

}  // namespace flipcheck::check
