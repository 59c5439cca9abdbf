#include "harness/stress/solution.hpp"

#include "harness/base/terminal.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {

Solution::Solution(Source source, Words command)
    : source_(std::move(source)), command_(std::move(command)) {}

Solution::~Solution() { stop_.request_stop(); }

bool Solution::has_variant(Variant variant) const {
  if (!command_.empty()) return false;
  if (variant == Variant::sanitized) return has_checked_build(source_.path);
  return variant == Variant::plain || is_c_or_cpp(source_.path);
}

Solution::Build Solution::start(const Source& source, Variant variant, const Build& after) const {
  return std::async(std::launch::async, [=, stop = stop_.get_token()] {
    if (after.valid()) after.wait();
    const CancelScope scope(stop);
    return build_program(source, variant);
  });
}

void Solution::build_ahead(const std::vector<Variant>& variants) {
  Build last;
  for (const Variant variant : variants) {
    if (!has_variant(variant) || builds_.contains(variant)) continue;
    last = builds_[variant] = start(source_, variant, last);
  }
}

Program Solution::wait_for(const Build& build) {
  const Stopwatch clock;
  Progress progress("building");
  while (build.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
    // Nothing tells how long a build will take, so the bar is half full after two seconds.
    progress.update(clock.seconds() / (clock.seconds() + 2));
  }
  seconds_waited_ += clock.seconds();
  return build.get();
}

Program Solution::plain() {
  build_ahead({Variant::plain});
  return command_.empty() ? wait_for(builds_.at(Variant::plain)) : command_program(command_);
}

std::optional<Program> Solution::variant(Variant variant) try {
  build_ahead({variant});
  return has_variant(variant) ? std::optional(wait_for(builds_.at(variant))) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // The plain build stands whatever becomes of the others.
}

std::optional<Program> Solution::zeroed() try {
  if (!is_c_or_cpp(source_.path)) return std::nullopt;
  Source control = source_;
  control.flags.emplace_back("-ftrivial-auto-var-init=zero");
  if (!zeroed_.valid()) zeroed_ = start(control, Variant::sanitized, {});
  return wait_for(zeroed_);
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace flipcheck
