// A checker or an interactor is believed only once it has shown that it can say no.
//
// Garbage shows little, since a checker that would pass any number still fails to read one there.
// So each output that it accepts is changed a little, as from "3 1 2" to "3 1 3", until it rejects
// one. Such a near miss may happen to be right, so an acceptance of one proves nothing.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/stress/oracle.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

/// No problem has this as a right output or as a valid input.
inline constexpr std::string_view kGarbage = "-987654321 ?garbage?\n";

/// Outputs that are laid out like this one, and are likely to be wrong if it is right.
std::vector<std::string> near_misses_of(std::string_view output);

class Probation {
 public:
  /// Throws HelperError if the helper breaks down. With AC, the message is what the helper said.
  using Judging = std::function<Assessment(const Case&, const std::string& output)>;

  /// Blames the helper if it accepts `garbage` for each of these cases.
  static void try_garbage(const Helper& helper, const Suite& cases, const Judging& judge,
                          std::string_view garbage = kGarbage);

  /// Any thread may call this with an output that was accepted. It costs nothing once the helper
  /// has rejected a near miss.
  void try_near(const Case& test, const std::string& accepted, const Judging& judge);

  /// Blames the helper if it has accepted outputs, and rejected no near miss.
  void require_passed(const Helper& helper) const;

 private:
  struct Acceptance {
    Case test;
    std::string output;
    std::string words{};
  };

  std::atomic<bool> passed_ = false;
  std::mutex mutex_;
  /// What is right for one case is well-formed for another, and often wrong there.
  std::set<std::string> accepted_;
  int rounds_ = 0;
  std::optional<Acceptance> doubtful_;
};

}  // namespace flipcheck
