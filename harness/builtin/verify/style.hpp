// The ways that people save and type a file, and ways to damage it, for checking the parsers.
#pragma once

#include <optional>
#include <string>

#include "harness/engine/choices.hpp"

namespace flipcheck {

struct Style {
  std::string line_end = "\n";
  /// Between an item's characters. Without one, they stay as the statement spells them.
  std::optional<std::string> separator{};
  std::string margin{};
  bool lower_case = false;
  bool byte_order_mark = false;
  bool blank_lines = false;
  bool last_line_ended = true;
  bool control_z = false;
  /// Seeds one edit of a byte or a line, after which the input may be refused.
  std::optional<std::uint64_t> damage{};
};

/// A style that the solvers must read like the plain text.
Style any_style(Choices& choices);

std::string restyled(const std::string& valid_input, const Style& style);

}  // namespace flipcheck
