// The solution that is taken to be right.
#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "harness/stress/oracle.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

class Reference {
 public:
  /// Builds it. It gets more time and memory than `limits`, which are the solution's.
  Reference(const Source& source, const Limits& limits);

  [[nodiscard]] const Helper& helper() const { return role_; }
  /// For a dialogue.
  [[nodiscard]] Helper::Prepared prepare() const;

  /// Throws HelperError if it crashes, unless the case has proved too large for it.
  [[nodiscard]] Answer answer(const Case& test) const;
  [[nodiscard]] bool has_printed() const { return has_printed_; }

 private:
  Helper role_;
  Limits limits_;
  mutable std::atomic<bool> has_printed_ = false;
};

}  // namespace flipcheck
