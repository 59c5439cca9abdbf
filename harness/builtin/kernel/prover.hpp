// Runs flipcheck-prove, which is a program of its own as it needs LLVM and Z3.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/kernel/build.hpp"

namespace flipcheck::kernel {

/// What the prover says of one function.
struct Finding {
  Function function;
  bool proved = false;
  /// The call on which the prover finds the function wrong or undefined.
  std::optional<Call> board{};
  /// What to tell the user, if there is no proof and running the kernel shows no fault.
  std::string why_unproved{};
  /// Boards that take each of the function's comparisons both ways. See prove/witnesses.hpp.
  std::vector<Query> witnesses{};
};

class Prover {
 public:
  /// Throws Error if flipcheck-prove is not beside this program, or if a file is not a source.
  explicit Prover(KernelFiles files);

  /// Gives one finding for each function, or throws Error.
  [[nodiscard]] std::vector<Finding> findings(const std::vector<Function>& functions,
                                              bool centre_filled, int jobs) const;

 private:
  KernelFiles files_;
  fs::path program_;
};

}  // namespace flipcheck::kernel
