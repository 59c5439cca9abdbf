// The table over sets of empty squares, with each kernel.
#include <algorithm>

#include "harness/ladder/ladder.hpp"

namespace flipcheck {
namespace {

Rung table_rung(std::string name, subject::Kernel kernel) {
  const std::vector<subject::Kernel> runnable = subject::runnable_kernels();
  const bool runs = std::count(runnable.begin(), runnable.end(), kernel) != 0;
  return {std::move(name), runs ? subject::cold_margin(kernel) : nullptr, /*checked_as_side=*/true};
}

}  // namespace

Rung rung_scalar_table() { return table_rung("scalar-table", subject::Kernel::portable); }
Rung rung_avx2_table() { return table_rung("avx2-table", subject::Kernel::avx2); }

}  // namespace flipcheck
