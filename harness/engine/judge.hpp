// Whatever is under test, as the search and the shrinker see it.
#pragma once

#include <functional>
#include <optional>

#include "harness/engine/evidence.hpp"
#include "harness/engine/failure.hpp"

namespace flipcheck {

/// Why a case is being judged.
enum class Purpose {
  /// One of many at once. The judge may cut corners that a confirmation makes good.
  search,
  /// Only whether it fails like `Request::like` matters, so corners may be cut too.
  shrink,
  /// The evidence for a report: alone, in a fresh process, under the real limits.
  confirm,
};

struct Request {
  Purpose purpose = Purpose::confirm;
  /// Calls that overlap in time come from different jobs.
  int job = 0;
  const Failure* like = nullptr;
};

struct Trial {
  std::optional<Failure> failure{};
  /// Where it did not fail, this says whether anything was learnt about its output.
  Fate fate = Fate::compared;
  double cpu_seconds = 0;
  double peak_bytes = 0;
};

using Judge = std::function<Trial(const Case&, const Request&)>;

/// A judge from a check that says what is wrong with an input, or nothing.
inline Judge judging_by(
    std::function<std::optional<std::string>(const std::string& input)> fault_in) {
  return [fault_in = std::move(fault_in)](const Case& test, const Request&) -> Trial {
    const std::optional<std::string> fault = fault_in(test.input);
    if (!fault) return {};
    return {Failure{.test = test, .message = *fault}};
  };
}

}  // namespace flipcheck
