// What is proved, and what can come of it.
#pragma once

#include <cstdint>
#include <string>

namespace flipcheck::prove {

enum class Function { moves, flips };

inline std::string name_of(Function function) {
  return function == Function::moves ? "moves" : "flips";
}
inline std::string symbol_of(Function function) { return "flipcheck_" + name_of(function); }

struct Verdict {
  enum class Kind { proved, unknown, undefined, wrong };
  Kind kind;
  std::string what_and_where{};
  std::uint64_t mover = 0;
  std::uint64_t opponent = 0;
  int square = 0;

  bool is_proof() const { return kind == Kind::proved; }
  bool has_board() const { return kind == Kind::undefined || kind == Kind::wrong; }
};

}  // namespace flipcheck::prove
