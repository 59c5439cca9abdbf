#include "proof.hpp"

#include <llvm/Demangle/Demangle.h>

#include <atomic>
#include <future>

#include "machine.hpp"
#include "rules.hpp"

namespace flipcheck::prove {
namespace {

using Kind = Verdict::Kind;

constexpr int kSquares = 64;

bool is_defined(const llvm::Module& module, const std::string& name) {
  const llvm::GlobalValue* const found = module.getNamedValue(name);
  return found && !found->isDeclaration();
}

bool lacks_c_linkage(const llvm::Module& module, const std::string& name) {
  return !is_defined(module, name) && llvm::any_of(module, [&](const llvm::Function& function) {
    return llvm::demangle(function.getName().str()).find(name + "(") == 0;
  });
}

/// Why the function cannot be called as flipcheck calls it, or nothing.
std::string misdeclared(const llvm::Module& module, Function function) {
  const std::string name = "flipcheck_" + name_of(function);
  for (const std::string& needed : {name, std::string("flipcheck_init")}) {
    if (lacks_c_linkage(module, needed)) return needed + " needs C linkage";
  }
  llvm::Type* const set = llvm::Type::getInt64Ty(module.getContext());
  std::vector<llvm::Type*> parameters{set, set};
  if (function == Function::flips)
    parameters.push_back(llvm::Type::getInt32Ty(module.getContext()));
  const llvm::Function* const entry = module.getFunction(name);
  if (entry && entry->getFunctionType() == llvm::FunctionType::get(set, parameters, false))
    return "";
  return name + " is not a function of the documented type";
}

/// One thread's copy of the kernel.
class Prover {
 public:
  Prover(const std::vector<Bitcode>& units, const Settings& settings, Clock::time_point deadline)
      : program_(units), globals_(program_.module()), settings_(settings), deadline_(deadline) {}

  const llvm::Module& module() const { return program_.module(); }

  /// Covers every board on which `square` is empty, or for moves every board.
  Verdict check(Function function, int square) {
    Hazards hazards;
    try {
      if (globals_.initialising) initialise(hazards);
      if (!start_up_failure_.empty())
        return {Kind::unknown, "during start-up, " + start_up_failure_};
      return compare_with_rules(function, square, hazards);
    } catch (const OutOfTime&) {
      const std::string part =
          function == Function::flips ? " on square " + std::to_string(square) : "";
      return {Kind::unknown, "gave up after " + std::to_string(settings_.seconds) + " s" +
                                 (globals_.initialising ? " during start-up" : part) +
                                 hazards.where()};
    }
  }

 private:
  void initialise(Hazards& hazards) {
    if (!start_up_failure_.empty()) return;
    start_up_failure_ = "the time ran out";
    const Solver solver(always(), deadline_);
    try {
      for (const llvm::Function* function : program_.initialisers()) {
        if (!function->arg_empty()) hazards.unknown(function->getName() + " takes arguments");
        Machine(program_, globals_, hazards, solver).run(*function, {});
      }
    } catch (const DeadEnd&) {
      // The hazard says why.
    }
    start_up_failure_ = hazards.met().empty() ? "" : hazards.met()[0].what_and_where;
    globals_.initialising = false;
  }

  Verdict compare_with_rules(Function function, int square, Hazards& hazards) {
    const Word open = function == Function::flips ? ~only(square) : ~no_squares();
    const Board board{Word(z3_context().bv_const("mover", 64)) & open,
                      Word(z3_context().bv_const("opponent", 64)) & open};
    Condition possible = ~nonzero(board.mover & board.opponent);
    if (settings_.centre_filled) {
      for (const int centre : {27, 28, 35, 36}) possible = possible & ~is_empty(board, centre);
    }
    const Solver solver(possible, deadline_);

    const llvm::Function& entry = *module().getFunction("flipcheck_" + name_of(function));
    const std::vector<Value> arguments{
        {Scalar(board.mover)}, {Scalar(board.opponent)}, {Scalar(Word(32, square))}};
    Condition wrong = always();
    try {
      const Scalar answer = Machine(program_, globals_, hazards, solver).run(entry, arguments)[0];
      hazards.stack.push_back(entry.back().getTerminator());
      hazards.undefined_if(nonzero(answer.unset), "an answer that is uninitialised");
      const Word right = function == Function::flips ? flips_by_the_rules(board, square)
                                                     : moves_by_the_rules(board);
      wrong = ~equal(answer.bits, right);
    } catch (const DeadEnd&) {
      // Every board has met a hazard.
    }
    Verdict verdict = decide(solver, board, hazards.met(), wrong);
    verdict.square = square;
    return verdict;
  }

  static Verdict decide(const Solver& solver, const Board& board,
                        const std::vector<Hazard>& hazards, const Condition& wrong) {
    Condition fails = wrong;
    Condition translated = always();
    for (const Hazard& hazard : hazards) {
      fails = fails | hazard.boards;
      if (hazard.kind == Hazard::Kind::unknown) translated = translated & ~hazard.boards;
    }
    const auto explained = [&](const z3::model& example) {
      Verdict verdict{Kind::wrong, "", value_in(example, board.mover),
                      value_in(example, board.opponent)};
      const auto first = llvm::find_if(
          hazards, [&](const Hazard& hazard) { return value_in(example, hazard.boards) != 0; });
      if (first != hazards.end()) {
        verdict.kind = first->kind == Hazard::Kind::unknown ? Kind::unknown : Kind::undefined;
        verdict.what_and_where = first->what_and_where;
      }
      return verdict;
    };
    const auto example = solver.example_of(fails);
    if (!example) return {Kind::proved};
    Verdict verdict = explained(*example);
    if (verdict.has_board()) return verdict;
    const auto evidence = solver.example_of(fails & translated);
    return evidence ? explained(*evidence) : verdict;
  }

  Program program_;
  Globals globals_;
  const Settings& settings_;
  Clock::time_point deadline_;
  std::string start_up_failure_;
};

}  // namespace

std::optional<Verdict> prove(const std::vector<Bitcode>& units, Function function,
                             const Settings& settings) {
  const Program program(units);
  const std::string name = "flipcheck_" + name_of(function);
  if (!is_defined(program.module(), name) && !lacks_c_linkage(program.module(), name))
    return std::nullopt;
  if (const std::string why = misdeclared(program.module(), function); !why.empty()) {
    return Verdict{Kind::unknown, why};
  }

  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(settings.seconds);
  const int parts = function == Function::flips ? kSquares : 1;
  std::vector<Verdict> verdicts(parts, {Kind::unknown, "not tried"});
  std::atomic<int> next = 0;
  const auto work = [&] {
    Prover prover(units, settings, deadline);
    for (int square = next++; square < parts; square = next++) {
      verdicts[square] = prover.check(function, square);
      if (verdicts[square].has_board()) next = parts;
    }
  };
  std::vector<std::future<void>> jobs(std::min(settings.jobs, parts));
  for (auto& job : jobs) job = std::async(std::launch::async, work);
  for (auto& job : jobs) job.get();
  return *std::max_element(verdicts.begin(), verdicts.end(),
                           [](const Verdict& a, const Verdict& b) { return a.kind < b.kind; });
}

}  // namespace flipcheck::prove
