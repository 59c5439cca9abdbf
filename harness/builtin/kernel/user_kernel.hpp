// An engine author's flip kernel, linked with driver/driver.cpp and run in a process of its own.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/builtin/implementations.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

class UserKernel {
 public:
  /// `flags` are split at spaces outside quotes. Throws Error if the source does not build.
  UserKernel(const fs::path& source, const std::string& flags);

  /// Runs one of the driver's tasks.
  [[nodiscard]] Run perform(const std::vector<std::string>& task, std::span<const Query> queries,
                            double cpu_seconds) const;

 private:
  ScratchFolder folder_;
};

}  // namespace flipcheck
