// The boards that show a kernel's failure.
#pragma once

#include <vector>

#include "harness/builtin/diagram.hpp"
#include "harness/engine/failure.hpp"

namespace flipcheck::kernel {

/// The boards of the failure's last call. The mover plays Black.
std::vector<Diagram> diagrams_of(const Failure& failure);

}  // namespace flipcheck::kernel
