#include "harness/stress/solution.hpp"

#include "harness/base/stopwatch.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

/// Whoever first asks for the result does the work, and any other waits for it.
std::shared_future<Program> on_demand(const Source& source, Variant variant) {
  return std::async(std::launch::deferred, [=] { return build_program(source, variant); });
}

}  // namespace

Solution::Solution(Source source, Words command)
    : source_(std::move(source)), command_(std::move(command)) {}

bool Solution::has_variant(Variant variant) const {
  return command_.empty() && (variant == Variant::plain || is_c_or_cpp(source_.path));
}

std::shared_future<Program>& Solution::build_of(Variant variant) {
  std::shared_future<Program>& build = builds_[variant];
  if (!build.valid()) build = on_demand(source_, variant);
  return build;
}

void Solution::build_ahead(const std::vector<Variant>& variants) {
  std::vector<std::shared_future<Program>> builds;
  for (const Variant variant : variants) {
    if (has_variant(variant)) builds.push_back(build_of(variant));
  }
  ahead_.push_back(std::async(std::launch::async, [builds] {
    for (const auto& build : builds) build.wait();
  }));
}

Program Solution::wait_for(const std::shared_future<Program>& build) {
  const Stopwatch clock;
  build.wait();
  seconds_waited_ += clock.seconds();
  return build.get();
}

Program Solution::plain() {
  return command_.empty() ? wait_for(build_of(Variant::plain)) : command_program(command_);
}

std::optional<Program> Solution::variant(Variant variant) try {
  return has_variant(variant) ? std::optional(wait_for(build_of(variant))) : std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // The plain build stands whatever becomes of the others.
}

std::optional<Program> Solution::zeroed() try {
  if (!is_c_or_cpp(source_.path)) return std::nullopt;
  Source control = source_;
  control.flags.emplace_back("-ftrivial-auto-var-init=zero");
  if (!zeroed_.valid()) zeroed_ = on_demand(control, Variant::sanitized);
  return wait_for(zeroed_);
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace flipcheck
