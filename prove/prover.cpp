#include "prover.hpp"

#include "machine.hpp"
#include "rules.hpp"

namespace flipcheck::prove {
namespace {

Verdict verdict_on(const z3::model& example, const Board& board,
                   const std::vector<Hazard>& hazards) {
  Verdict verdict{Verdict::Kind::wrong,
                  "",
                  {value_in(example, board.mover), value_in(example, board.opponent)}};
  // Only the first hazard counts: what follows it is not exact.
  for (const Hazard& hazard : hazards) {
    if (value_in(example, hazard.boards) == 0) continue;
    verdict.kind =
        hazard.kind == Hazard::Kind::unknown ? Verdict::Kind::unknown : Verdict::Kind::undefined;
    verdict.what_and_where = hazard.what_and_where;
    break;
  }
  return verdict;
}

Verdict decide(const Solver& solver, const Board& board, const std::vector<Hazard>& hazards,
               const Condition& wrong) {
  Condition fails = wrong;
  Condition translated = always();
  for (const Hazard& hazard : hazards) {
    fails = fails | hazard.boards;
    if (hazard.kind == Hazard::Kind::unknown) translated = translated & ~hazard.boards;
  }
  const auto example = solver.example_of(fails);
  if (!example) return {Verdict::Kind::proved};
  Verdict verdict = verdict_on(*example, board, hazards);
  if (verdict.has_board()) return verdict;
  const auto evidence = solver.example_of(fails & translated);
  return evidence ? verdict_on(*evidence, board, hazards) : verdict;
}

}  // namespace

Verdict Prover::check(int square) {
  if (globals_.initialising) {
    start_up_failure_ = start_up();
    globals_.end_start_up();
  }
  if (!start_up_failure_.empty()) {
    return {Verdict::Kind::unknown, "during start-up, " + start_up_failure_};
  }

  const std::string part =
      function_ == Function::flips ? " on square " + std::to_string(square) : "";
  Hazards hazards;
  try {
    Verdict verdict = compare_with_rules(square, hazards);
    verdict.square = square;
    return verdict;
  } catch (const OutOfTime&) {
    return {Verdict::Kind::unknown, "the time ran out" + part + hazards.where()};
  } catch (const z3::exception& error) {
    return {Verdict::Kind::unknown,
            std::string("Z3 gave up (") + error.msg() + ")" + part + hazards.where()};
  }
}

std::string Prover::start_up() {
  for (const llvm::GlobalVariable& variable : program_.module().globals()) {
    if (variable.getSection().contains("init") || variable.getSection().contains("ctors")) {
      return "the section " + variable.getSection().str() + " may hold constructors";
    }
  }
  const Solver solver(always(), deadline_);
  Hazards hazards;
  const StartUpSteps skipped = steps_not_needed_by(entry_, program_.initialisers());
  try {
    for (const llvm::Function* function : program_.initialisers()) {
      if (skipped.contains(function)) continue;
      if (!function->arg_empty()) return function->getName().str() + " takes arguments";
      Machine machine(program_, globals_, hazards, solver);
      machine.skipped = &skipped;
      machine.run(*function, {});
    }
  } catch (const OutOfTime&) {
    return "the time ran out" + hazards.where();
  } catch (const DeadEnd&) {
    return hazards.met().at(0).what_and_where;
  }
  return hazards.met().empty() ? "" : hazards.met()[0].what_and_where;
}

Verdict Prover::compare_with_rules(int square, Hazards& hazards) {
  const bool flips = function_ == Function::flips;
  const BitVector open = flips ? ~only(square) : ~no_squares();
  const Board board{BitVector(z3_context().bv_const("mover", 64)) & open,
                    BitVector(z3_context().bv_const("opponent", 64)) & open};
  Condition possible = ~nonzero(board.mover & board.opponent);
  if (settings_.centre_filled) {
    for (const int centre : {27, 28, 35, 36}) possible = possible & ~is_empty(board, centre);
  }
  const Solver solver(possible, deadline_);

  Machine machine(program_, globals_, hazards, solver);
  if (settings_.finds_witnesses) machine.witnesses = &witnesses_;
  const std::vector<Value> arguments{
      {Scalar(board.mover)}, {Scalar(board.opponent)}, {Scalar(BitVector(32, square))}};
  Condition wrong = always();
  try {
    const Scalar answer = machine.run(entry_, arguments)[0];
    hazards.stack.push_back(entry_.back().getTerminator());  // The next hazard is at the return.
    hazards.undefined_if(nonzero(answer.unset), "an answer that is uninitialised");
    wrong =
        ~equal(answer.bits, flips ? flips_by_the_rules(board, square) : moves_by_the_rules(board));
  } catch (const DeadEnd&) {
    // Every board has met a hazard.
  }
  Verdict verdict = decide(solver, board, hazards.met(), wrong);
  if (verdict.is_proof()) verdict.witnesses = witnesses_.find(board, possible);
  return verdict;
}

}  // namespace flipcheck::prove
