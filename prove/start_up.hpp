// Which parts of a program's start-up a kernel cannot depend on.
//
// A whole engine seeds generators, starts threads and reads files as it starts, and none of that
// can be interpreted. A step of start-up is a static constructor, flipcheck_init, or a call within
// a step that returns nothing and is given no address but a global's. Steps can then affect each
// other and the kernel only through the variables that their code names. With
//
//   std::mt19937 dice(time(nullptr));
//   void flipcheck_init() { fill_masks(); load_book(); }
//
// a kernel that names `masks` needs flipcheck_init and fill_masks(), and neither other step. If
// fill_masks() named `dice`, then the constructor of `dice` would be needed too.
#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Function.h>

#include <vector>

namespace flipcheck::prove {

/// Each is one of the initialisers, or a call.
using StartUpSteps = llvm::DenseSet<const llvm::Value*>;

StartUpSteps steps_not_needed_by(const llvm::Function& kernel,
                                 const std::vector<const llvm::Function*>& initialisers);

}  // namespace flipcheck::prove
