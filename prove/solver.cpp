#include "solver.hpp"

#include <algorithm>

namespace flipcheck::prove {
namespace {

// Straight to a SAT problem: Z3's own strategy spends most of its time on steps that gain nothing.
z3::tactic bit_blasting() {
  const auto step = [](const char* name) { return z3::tactic(z3_context(), name); };
  return z3::when(z3::probe(z3_context(), "is-qfbv") == 0, step("fpa2bv")) & step("simplify") &
         step("bit-blast") & step("sat");
}

}  // namespace

void configure_z3() {
  z3::set_param("memory_max_size", 4096);  // MiB.
  // Floating point's unspecified results, which are all guarded, would need more than a SAT solver.
  z3::set_param("rewriter.hi_fp_unspecified", true);
}

std::optional<z3::model> Solver::example_of(const Condition& condition) const {
  if (condition.is_zero()) return std::nullopt;
  check_time();
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - Clock::now());
  z3::solver solver = bit_blasting().mk_solver();
  solver.set("timeout", static_cast<unsigned>(std::max<std::int64_t>(left.count(), 1)));
  solver.add(as_formula(premise_));
  solver.add(as_formula(condition));
  const z3::check_result result = solver.check();
  if (result == z3::sat) return solver.get_model();
  if (result == z3::unsat) return std::nullopt;
  check_time();
  throw z3::exception(solver.reason_unknown().c_str());
}

void Solver::check_time() const {
  if (Clock::now() >= deadline_) throw OutOfTime();
}

std::uint64_t value_in(const z3::model& example, const BitVector& word) {
  return example.eval(word.term(), true).get_numeral_uint64();
}

}  // namespace flipcheck::prove
