#include "library.hpp"

#include <llvm/IR/IntrinsicInst.h>

#include <initializer_list>

#include "program.hpp"

namespace flipcheck::prove {
namespace {

bool is_one_of(llvm::StringRef name, std::initializer_list<llvm::StringRef> names) {
  return llvm::is_contained(names, name);
}

/// What has gone wrong if this function is called, or null.
const char* failure_behind(llvm::StringRef name) {
  if (name == "__assert_fail") return "a failed assertion";
  if (is_one_of(name, {"abort", "llvm.trap", "llvm.ubsantrap"})) return "an abort";
  if (!name.consume_front("__ubsan_handle_")) return nullptr;
  if (name.contains("shift")) return "an oversized or overflowing shift";
  if (name.contains("divrem")) return "a division by zero or a signed overflow";
  if (name.contains("overflow")) return "a signed overflow";
  if (name.contains("out_of_bounds")) return "an index out of bounds";
  if (name.contains("builtin")) return "a count of the zeros of 0";
  if (name.contains("missing_return")) return "a missing return value";
  return "an invalid value";
}

void check_arguments_set(Operands arguments, Hazards& hazards) {
  for (const Value& argument : arguments) {
    hazards.undefined_if(nonzero(argument[0].unset), "an uninitialised argument");
  }
}

void change_memory(const llvm::MemIntrinsic& site, Operands arguments, Memory& memory,
                   Hazards& hazards) {
  check_arguments_set(arguments, hazards);
  const Scalar& to = arguments[0][0];
  const Scalar& from = arguments[1][0];
  const BitVector size = arguments[2][0].bits.zero_extended(64);
  if (marks_uninitialised(site)) return memory.fill(to, unset_scalar(8), size);
  if (llvm::isa<llvm::MemSetInst>(site)) return memory.fill(to, from, size);
  if (llvm::isa<llvm::MemCpyInst>(site)) {
    // Clang also uses it to assign a struct, perhaps to itself.
    const BitVector gap = to.bits - from.bits;
    hazards.undefined_if(nonzero(gap) & (below(gap, size) | below(gap.like(0) - gap, size)),
                         "a memcpy between overlapping bytes");
  }
  memory.copy(to, from, size);
}

/// AVX2's gathers. The operands are the lanes to keep, a table, indices, a mask and a stride.
Value gathered(const llvm::CallBase& site, Operands x, Memory& memory, Hazards& hazards) {
  Value result(x[0].size(), Scalar(x[0][0].bits.like(0)));
  for (std::size_t n = 0; n < std::min(x[0].size(), x[2].size()); ++n) {
    const Scalar wanted = x[3][n].slice(x[3][n].width() - 1, 1);
    hazards.undefined_if(wanted.unset, "an uninitialised argument");
    // A lane that is masked out may have any index.
    const Scalar index = select(wanted.bits, x[2][n], Scalar(x[2][n].bits.like(0)));
    const Scalar address = indexed(x[1][0], index, x[4][0].bits.known()->getZExtValue(), hazards);
    result[n] =
        select(wanted.bits, memory.load(address, site.getType()->getScalarType(), 1)[0], x[0][n]);
  }
  return result;
}

}  // namespace

std::optional<Value> library_call(const llvm::CallBase& site, const llvm::Function& callee,
                                  Operands arguments, Memory& memory, Hazards& hazards) {
  const llvm::StringRef name = callee.getName();
  if (const char* failure = failure_behind(name)) hazards.undefined(failure);
  if (const auto* change = llvm::dyn_cast<llvm::MemIntrinsic>(&site)) {
    change_memory(*change, arguments, memory, hazards);
    return Value();
  }
  if (name.find("llvm.x86.avx2.gather.") == 0) return gathered(site, arguments, memory, hazards);
  // The mangled names are those of new, new[], delete and delete[].
  if (is_one_of(name, {"malloc", "_Znwm", "_Znam"}) && arguments.size() == 1) {
    return Value{address_of(memory.allocate(arguments[0][0].bits, 16, true))};
  }
  if (name == "calloc" && arguments.size() == 2) {
    const BitVector size =
        arguments[0][0].bits.zero_extended(128) * arguments[1][0].bits.zero_extended(128);
    const Scalar address = address_of(memory.allocate(size, 16, true));
    memory.fill(address, Scalar(BitVector(8, 0)), size);
    return Value{address};
  }
  if (is_one_of(name, {"free", "_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm"}) && !arguments.empty()) {
    memory.release(arguments[0][0]);
    return Value();
  }
  if (is_one_of(name, {"abs", "labs", "llabs"}) && arguments.size() == 1) {
    return lane_by_lane(arguments, [&](BitVectors x) {
      hazards.undefined_if(overflows(Opcode::Sub, true, x[0].like(0), x[0]), "a signed overflow");
      return select(x[0].sign(), x[0].like(0) - x[0], x[0]);
    });
  }
  return std::nullopt;
}

std::optional<Value> start_up_call(const llvm::CallBase& site, llvm::StringRef name,
                                   Operands arguments, Memory& memory) {
  // What <iostream> constructs, what runs at exit, what is printed and a seed change no table.
  if (is_one_of(name, {"_ZNSt8ios_base4InitC1Ev", "__cxa_atexit", "atexit", "printf", "puts",
                       "srand", "srandom"}) &&
      site.use_empty()) {
    return Value();
  }
  // The clock and chance give an unknown. The mangled names are those of std::chrono's now().
  const bool only_returns = arguments.empty() || arguments[0][0].bits.is_zero();
  if (only_returns && site.getType()->isIntegerTy() &&
      is_one_of(name,
                {"time", "clock", "rand", "random", "getpid", "llvm.x86.rdtsc",
                 "_ZNSt6chrono3_V212steady_clock3nowEv", "_ZNSt6chrono3_V212system_clock3nowEv"})) {
    z3::context& context = z3_context();
    const z3::sort sort = context.bv_sort(site.getType()->getIntegerBitWidth());
    return Value{Scalar(BitVector(z3::expr(context, Z3_mk_fresh_const(context, "chance", sort))))};
  }
  // A function's static variable is made on the first call, which flipcheck_init may make.
  if (name == "__cxa_guard_acquire") return Value{Scalar(BitVector(32, 1))};
  if (name == "__cxa_guard_release") {
    memory.fill(arguments[0][0], Scalar(BitVector(8, 1)), BitVector(64, 1));
    return Value();
  }
  return std::nullopt;
}

}  // namespace flipcheck::prove
