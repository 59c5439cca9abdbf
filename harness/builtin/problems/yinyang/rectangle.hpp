// Reads a Yin-Yang board of any rectangle.
#pragma once

#include <istream>
#include <string_view>

#include "reference/yinyang_rules.hpp"

namespace flipcheck::yinyang {

/// One row to a line, in the solvers' lenient grammar. A single line of 16 is a 4×4 grid, as it is
/// for `solve`. Throws reference::InputError.
reference::Grid read_rectangle(std::istream& in);

/// The empty board of "ROWSxCOLS". Throws Error.
reference::Grid empty_rectangle(std::string_view size);

}  // namespace flipcheck::yinyang
