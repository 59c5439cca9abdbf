// Respells lenient input line by line, for the problems whose items each keep to a line.
#pragma once

#include <algorithm>
#include <istream>
#include <string>

#include "reference/lines.hpp"

namespace flipcheck {

/// `spell` gets each item's characters in upper case. Counts lose their leading zeros.
template <class Spell>
std::string tidy_lines(std::istream& in, Spell spell) {
  std::string text;
  reference::Lines lines(in);
  while (const auto line = lines.next()) {
    const bool count = reference::consists_of(*line, "0123456789");
    text += count ? line->substr(std::min(line->find_first_not_of('0'), line->size() - 1))
                  : spell(reference::characters_of(*line).value_or(*line));
    text += '\n';
  }
  return text;
}

}  // namespace flipcheck
