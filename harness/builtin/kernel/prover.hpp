// Runs flipcheck-prove, which is a program of its own as it needs LLVM and Z3.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/kernel/build.hpp"

namespace flipcheck::kernels {

/// What the prover says of one function.
struct Finding {
  Function function;
  bool proved = false;
  /// Where it holds that the function is wrong, or undefined.
  std::optional<Call> board{};
  /// What to tell the user, if there is no proof and running the kernel shows no fault.
  std::string doubt{};
};

class Prover {
 public:
  /// Throws Error if it is not beside this program, or if a file is no source.
  explicit Prover(KernelFiles files);

  /// One for each function. Throws Error if the prover does not give one.
  [[nodiscard]] std::vector<Finding> findings(const std::vector<Function>& functions,
                                              bool centre_filled, int jobs) const;

 private:
  KernelFiles files_;
  fs::path program_;
};

}  // namespace flipcheck::kernels
