// The functions without source that a kernel may call: memory, failure, and start-up.
#pragma once

#include "memory.hpp"
#include "operations.hpp"

namespace flipcheck::prove {

/// Gives nothing for a function that it does not know.
std::optional<Value> library_call(const llvm::CallBase& site, const llvm::Function& callee,
                                  Operands arguments, Memory& memory, Hazards& hazards);

/// The same, for what only constructors and flipcheck_init may call.
std::optional<Value> start_up_call(const llvm::CallBase& site, llvm::StringRef name,
                                   Operands arguments, Memory& memory);

}  // namespace flipcheck::prove
