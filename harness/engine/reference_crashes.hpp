// Tells a reference that was written for small cases from one that has a bug.
#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include "harness/engine/failure.hpp"
#include "harness/engine/input_size.hpp"

namespace flipcheck {

/// Crashes are put down to size only if there are several, and each case is larger in some measure
/// than all that the reference has answered. So one answer to a case as large refutes that excuse.
/// Any thread may call it.
class ReferenceCrashes {
 public:
  /// Each returns a crash that size does not explain, if there now is one.
  std::optional<Failure> answered(const Origin& origin, const InputSize& size) {
    const std::lock_guard lock(mutex_);
    if (origin.kind == Origin::Kind::packed || (has_answered_ && size.is_within(answered_))) {
      return std::nullopt;
    }
    has_answered_ = true;
    answered_.include(size);
    return unexplained();
  }

  std::optional<Failure> crashed(Failure crash, const InputSize& size) {
    const std::lock_guard lock(mutex_);
    const auto is_same = [&](const Crash& kept) { return kept.how.test.input == crash.test.input; };
    if (std::any_of(smallest_.begin(), smallest_.end(), is_same)) return unexplained();
    ++count_;
    // Only the smallest crashes are kept: an answer that refutes a larger one refutes these too.
    const auto is_smaller = [&](const Crash& kept) { return kept.size.is_within(size); };
    if (std::none_of(smallest_.begin(), smallest_.end(), is_smaller)) {
      std::erase_if(smallest_, [&](const Crash& kept) { return size.is_within(kept.size); });
      smallest_.push_back({std::move(crash), size});
    }
    constexpr int kMostWithoutAnswer = 8;
    return !has_answered_ && count_ >= kMostWithoutAnswer ? shortest() : unexplained();
  }

  /// The most of each measure among the cases that it answered.
  [[nodiscard]] InputSize largest_answered() const {
    const std::lock_guard lock(mutex_);
    return answered_;
  }

  /// The crash on the shortest input, to show.
  [[nodiscard]] std::optional<Failure> example() const {
    const std::lock_guard lock(mutex_);
    return shortest();
  }

  /// Whether crashes have been put down to size, and this is beyond all that was answered.
  [[nodiscard]] bool is_excused(const InputSize& size) const {
    const std::lock_guard lock(mutex_);
    return count_ >= 2 && has_answered_ && !size.is_within(answered_);
  }

  /// Whether there are crashes, and too little to put them down to size.
  [[nodiscard]] bool is_undecided() const {
    const std::lock_guard lock(mutex_);
    return count_ > 0 && (count_ < 2 || !has_answered_);
  }

 private:
  struct Crash {
    Failure how;
    InputSize size;
  };

  [[nodiscard]] std::optional<Failure> unexplained() const {
    for (const Crash& crash : smallest_) {
      if (has_answered_ && crash.size.is_within(answered_)) return crash.how;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Failure> shortest() const {
    const auto found =
        std::min_element(smallest_.begin(), smallest_.end(), [](const Crash& a, const Crash& b) {
          return a.how.test.input.size() < b.how.test.input.size();
        });
    return found == smallest_.end() ? std::nullopt : std::optional(found->how);
  }

  mutable std::mutex mutex_;
  InputSize answered_;
  bool has_answered_ = false;
  std::vector<Crash> smallest_;
  int count_ = 0;
};

}  // namespace flipcheck
