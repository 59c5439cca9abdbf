#include "harness/builtin/sut/sut.hpp"

#include <memory>

#include "generated/impl_headers.hpp"
#include "generated/problem_list.hpp"
#include "impl/alpha_beta.hpp"
#include "reference/lines.hpp"

namespace flipcheck::sut {
namespace {

impl::Solver solver_of(const std::string& wanted) {
#define FLIPCHECK_MATCH(id) \
  if (wanted == #id) return impl::solve_##id;
  FLIPCHECK_PROBLEMS(FLIPCHECK_MATCH)
  throw std::invalid_argument(wanted);
}

}  // namespace

std::vector<Kernel> runnable_kernels() {
  std::vector<Kernel> kernels;
  for (const Kernel kernel : impl::kKernels) {
    if (impl::cpu_runs(kernel)) kernels.push_back(kernel);
  }
  return kernels;
}

std::vector<std::string> skipped_kernels() {
  std::vector<std::string> names;
  for (const Kernel kernel : impl::kKernels) {
    if (!impl::cpu_runs(kernel)) names.emplace_back(impl::name_of(kernel));
  }
  return names;
}

std::string kernel_name(Kernel kernel) { return impl::name_of(kernel); }

Kernel default_kernel() { return impl::default_kernel(); }

void solve(const std::string& id, std::istream& in, std::ostream& out, Kernel kernel) {
  try {
    impl::solve(solver_of(id), in, out, kernel);
  } catch (const impl::InputError& error) {
    throw reference::InputError(error.line, error.what());
  }
}

int run_judge(const std::string& id, std::istream& in, std::ostream& out, std::ostream& errors) {
  return impl::run_judge(solver_of(id), in, out, errors);
}

FlipFunctions flip_functions(Kernel kernel) {
  const impl::FlipKernel functions = impl::flip_kernel(kernel);
  return {functions.moves, functions.flips};
}

MarginFunction cold_margin(Kernel kernel) {
  return [kernel](Bitboard black, Bitboard white) {
    return impl::perfect_margin({black, white}, kernel);
  };
}

MarginFunction warm_margin(Kernel kernel) {
  const auto table = std::make_shared<const impl::GainTable>(impl::kGrid, kernel);
  return [table](Bitboard black, Bitboard white) {
    const impl::Stones stones{black, white};
    return impl::final_margin(stones, table->gain(impl::empty_of(stones)));
  };
}

int searched_margin(Bitboard black, Bitboard white) {
  return impl::AlphaBeta().margin({black, white});
}

std::uint64_t search_effort() {
  impl::AlphaBeta search;
  search.margin({0, 0});
  return search.visited();
}

impl::LayeredOptions default_layered_options() { return {}; }

}  // namespace flipcheck::sut
