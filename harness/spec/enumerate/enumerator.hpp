// Every tiny input of a spec, from the smallest up, and what the first so many of them cover.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "harness/engine/case.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// Any thread may call it. The order depends on the spec alone.
class Enumerator {
 public:
  explicit Enumerator(std::shared_ptr<const Spec> spec);
  ~Enumerator();

  /// Returns nothing past the end. Going far back starts the enumeration again.
  std::optional<std::string> at(std::uint64_t index);
  Exhaustive covered_by(std::uint64_t count);

 private:
  class Schedule;

  void advance_past(std::uint64_t index);

  std::shared_ptr<const Spec> spec_;
  std::mutex mutex_;
  std::unique_ptr<Schedule> schedule_;
  /// The latest inputs, since jobs ask a little out of order.
  std::deque<std::string> recent_;
};

}  // namespace flipcheck::spec
