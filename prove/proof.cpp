#include "proof.hpp"

#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <atomic>
#include <future>

#include "prover.hpp"

namespace flipcheck::prove {
namespace {

/// Why a function that the sources seem to define cannot be found, or nothing.
std::string why_hidden(const llvm::Module& module, const std::string& name) {
  const llvm::Function* const plain = module.getFunction(name);
  if (plain && !plain->isDeclaration()) return "";
  if (llvm::StringRef(module.getModuleInlineAsm()).contains(name)) return name + " is in assembly";
  for (const llvm::GlobalValue& global : module.global_values()) {
    if (global.isDeclaration()) continue;
    const std::string symbol = llvm::demangle(global.getName().str());
    if (symbol.find(name + "(") == 0) return name + " needs C linkage";
    if (symbol == name || symbol == name + ".ifunc") return name + " is not a plain function";
  }
  return "";
}

bool has_documented_type(const llvm::Function& entry, Function function) {
  llvm::Type* const set = llvm::Type::getInt64Ty(entry.getContext());
  std::vector<llvm::Type*> parameters{set, set};
  if (function == Function::flips) parameters.push_back(llvm::Type::getInt32Ty(entry.getContext()));
  return entry.getFunctionType() == llvm::FunctionType::get(set, parameters, false);
}

Verdict check_every_square(const std::vector<Bitcode>& units, Function function,
                           const Settings& settings) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(settings.seconds);
  const int parts = function == Function::flips ? 64 : 1;
  std::vector<Verdict> verdicts(parts, {Verdict::Kind::unknown, "not tried"});
  std::atomic<int> next = 0;
  const auto work = [&] {
    Prover prover(units, settings.centre_filled, deadline);
    for (int square = next++; square < parts; square = next++) {
      verdicts[square] = prover.check(function, square);
      if (verdicts[square].has_board()) next = parts;
    }
  };
  std::vector<std::future<void>> jobs(std::min(settings.jobs, parts));
  for (auto& job : jobs) job = std::async(std::launch::async, work);
  for (auto& job : jobs) job.get();
  // The lowest square with a board is the same however many threads ran.
  const auto failure =
      llvm::find_if(verdicts, [](const Verdict& verdict) { return verdict.has_board(); });
  if (failure != verdicts.end()) return *failure;
  const auto doubt =
      llvm::find_if(verdicts, [](const Verdict& verdict) { return !verdict.is_proof(); });
  return doubt != verdicts.end() ? *doubt : verdicts[0];
}

}  // namespace

std::optional<Verdict> prove(const std::vector<Bitcode>& units, Function function,
                             const Settings& settings) {
  const auto unknown = [](const std::string& why) { return Verdict{Verdict::Kind::unknown, why}; };
  const Program program(units);
  const std::string name = symbol_of(function);
  if (const std::string why = why_hidden(program.module(), name); !why.empty()) return unknown(why);
  const llvm::Function* const entry = program.module().getFunction(name);
  if (!entry || entry->isDeclaration()) return std::nullopt;
  if (!has_documented_type(*entry, function)) {
    return unknown(name + " does not have the documented type");
  }
  if (const std::string why = why_hidden(program.module(), "flipcheck_init"); !why.empty()) {
    return unknown(why);
  }

  Verdict verdict = check_every_square(units, function, settings);
  for (const Bitcode& unit : units) {
    if (verdict.is_proof() && !unit.doubt.empty()) return unknown("clang warns: " + unit.doubt);
  }
  return verdict;
}

}  // namespace flipcheck::prove
