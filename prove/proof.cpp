#include "proof.hpp"

#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <atomic>
#include <future>

#include "prover.hpp"

namespace flipcheck::prove {
namespace {

/// Clang writes no IR for a static or inline function that nothing calls.
bool has_body(const std::vector<Bitcode>& units, const std::string& name) {
  const llvm::Regex definition("[^[:alnum:]_]" + name + "[[:space:]]*\\([^()]*\\)[^;{},()]*\\{");
  return llvm::any_of(units, [&](const Bitcode& unit) { return definition.match(unit.own_code); });
}

/// Why a function that the sources seem to define cannot be found, or nothing.
std::string why_hidden(const std::vector<Bitcode>& units, const llvm::Module& module,
                       const std::string& name) {
  const llvm::Function* const plain = module.getFunction(name);
  const std::string unreachable = name + " is static or inline, or needs C linkage";
  if (plain && !plain->isDeclaration()) {
    return plain->hasLocalLinkage() || plain->hasAvailableExternallyLinkage() ? unreachable : "";
  }
  if (llvm::StringRef(module.getModuleInlineAsm()).contains(name)) return name + " is in assembly";
  for (const llvm::GlobalValue& global : module.global_values()) {
    if (global.isDeclaration()) continue;
    const std::string symbol = llvm::demangle(global.getName().str());
    if (symbol.find(name + "(") == 0) return name + " needs C linkage";
    if (symbol == name || symbol == name + ".ifunc") return name + " is not a plain function";
  }
  return has_body(units, name) ? unreachable : "";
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
    Prover prover(units, function, settings, deadline);
    for (int square = next++; square < parts; square = next++) {
      verdicts[square] = prover.check(square);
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
  Verdict proof{Verdict::Kind::proved};
  for (const Verdict& verdict : verdicts) {
    if (!verdict.is_proof()) return verdict;
    llvm::append_range(proof.witnesses, verdict.witnesses);
  }
  return proof;
}

}  // namespace

std::optional<Verdict> prove(const std::vector<Bitcode>& units, Function function,
                             const Settings& settings) {
  const auto unknown = [](const std::string& why) { return Verdict{Verdict::Kind::unknown, why}; };
  const Program program(units);
  const std::string name = symbol_of(function);
  if (const std::string why = why_hidden(units, program.module(), name); !why.empty()) {
    return unknown(why);
  }
  const llvm::Function* const entry = program.module().getFunction(name);
  if (!entry || entry->isDeclaration()) return std::nullopt;
  if (!has_documented_type(*entry, function)) {
    return unknown(name + " does not have the documented type");
  }
  if (const std::string why = why_hidden(units, program.module(), "flipcheck_init"); !why.empty()) {
    return unknown(why);
  }

  Verdict verdict = check_every_square(units, function, settings);
  for (const Bitcode& unit : units) {
    if (!verdict.is_proof() || unit.objection.get().empty()) continue;
    verdict.kind = Verdict::Kind::unknown;
    verdict.what_and_where = unit.objection.get();
  }
  return verdict;
}

}  // namespace flipcheck::prove
