// What is to be proved, and what can come of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace flipcheck::prove {

enum class Function { moves, flips };

inline std::string name_of(Function function) {
  return function == Function::moves ? "moves" : "flips";
}
inline std::string symbol_of(Function function) { return "flipcheck_" + name_of(function); }

struct Example {
  std::uint64_t mover = 0;
  std::uint64_t opponent = 0;
};

struct Settings {
  bool centre_filled = false;
  bool finds_witnesses = false;
  int jobs = 1;
  int seconds = 120;
};

struct Verdict {
  enum class Kind { proved, unknown, undefined, wrong };
  Kind kind;
  std::string what_and_where{};
  Example board{};
  int square = 0;
  /// Boards that are worth running whatever the verdict. See witnesses.hpp.
  std::vector<Example> witnesses{};

  bool is_proof() const { return kind == Kind::proved; }
  bool has_board() const { return kind == Kind::undefined || kind == Kind::wrong; }
};

}  // namespace flipcheck::prove
