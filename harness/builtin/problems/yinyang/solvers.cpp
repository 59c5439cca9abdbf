#include "harness/builtin/problems/yinyang/solvers.hpp"

#include "harness/builtin/implementations.hpp"

namespace flipcheck::yinyang {

const std::vector<GridSolver>& grid_solvers() {
  static const std::vector<GridSolver> solvers = [] {
    using Method = GridSolver::Method;
    std::vector<GridSolver> list{
        {"reference", Method::reference, reference_implementation().margin},
        {"alpha-beta", Method::search, sut::searched_margin}};
    for (const sut::Kernel kernel : sut::runnable_kernels()) {
      if (kernel == sut::Kernel::avx512) continue;  // Its table is AVX2's.
      const std::string name =
          kernel == sut::Kernel::portable ? "scalar" : sut::kernel_name(kernel);
      list.push_back({name + "-table", Method::table, sut::cold_margin(kernel)});
    }
    return list;
  }();
  return solvers;
}

}  // namespace flipcheck::yinyang
