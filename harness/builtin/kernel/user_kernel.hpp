// An engine author's kernel, run in a process of its own, and judged.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "harness/builtin/kernel/build.hpp"
#include "harness/engine/judge.hpp"
#include "harness/process/process.hpp"

namespace flipcheck::kernel {

struct Timing {
  Function function;
  double theirs;  // Nanoseconds a call.
  double ours;
};

/// In a Failure of a kernel, the input is the calls up to the one that fails, and the culprit is
/// that one's function; before any call, both are empty. The message says how it fails: "hangs".
/// The answer and the run's output are the right answer and the kernel's, as C would write them.
class UserKernel {
 public:
  /// A call that takes `timeout` seconds is a hang. Throws Error if the files do not build.
  UserKernel(const KernelFiles& files, double timeout);

  /// Finds the functions, and how long the kernel takes to start and to answer each one's first
  /// call. Throws Error if there is none.
  std::optional<Failure> start();

  [[nodiscard]] const std::vector<Function>& functions() const { return functions_; }

  /// A confirmed failure keeps its earlier calls only if the last one passes without them.
  Trial judge(const Case& test, const Request& request);

  /// The answers as far as the kernel gets before it crashes or is slow. They are not judged.
  std::vector<std::uint64_t> answers_to(const Calls& calls, Purpose purpose);

  /// Times calls to `moves`, or to `flips`. If the kernel crashes or hangs, it says how instead.
  std::variant<Timing, std::string> time(const Calls& calls);

 private:
  struct Reply {
    Exchange exchange;
    std::vector<std::uint64_t> answers;
    Run run;
  };

  Reply ask(const Calls& calls, double call_limit, bool timed = false);
  std::optional<Failure> first_failure(const Calls& calls, double call_limit);
  std::optional<Failure> confirmed(const Case& test, const Failure* suspect);

  [[nodiscard]] double short_limit_for(Purpose purpose) const;
  /// A new process pays again for the slowest step seen, such as filling tables on a first call.
  [[nodiscard]] double allowing(double seconds) const { return seconds + 2 * slowest_seconds_; }

  std::shared_ptr<const ScratchFolder> folder_;
  double timeout_;
  std::vector<Function> functions_;
  std::atomic<double> slowest_seconds_ = 0;
};

}  // namespace flipcheck::kernel
