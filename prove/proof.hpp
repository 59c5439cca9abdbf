// Compares a kernel's functions with the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "program.hpp"

namespace flipcheck::prove {

enum class Function { moves, flips };

inline std::string name_of(Function function) {
  return function == Function::moves ? "moves" : "flips";
}

struct Verdict {
  /// Of two verdicts on parts of the boards, the later kind stands for the whole.
  enum class Kind { proved, unknown, undefined, wrong };
  Kind kind;
  std::string what_and_where{};
  std::uint64_t mover = 0;
  std::uint64_t opponent = 0;
  int square = 0;

  bool has_board() const { return kind >= Kind::undefined; }
};

struct Settings {
  bool centre_filled = false;
  int jobs = 1;
  int seconds = 120;
};

/// Nothing if the sources do not define the function.
std::optional<Verdict> prove(const std::vector<Bitcode>& units, Function function,
                             const Settings& settings);

}  // namespace flipcheck::prove
