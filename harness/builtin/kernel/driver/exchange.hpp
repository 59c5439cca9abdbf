// What flipcheck and the driver share, in a file that the driver maps. So a crash loses no answer,
// and nothing that the kernel prints can be taken for one.
#pragma once

#include <array>
#include <cstdint>

namespace flipcheck::kernel {

/// `perft` is the driver's own, which calls the kernel's `moves` and `flips`.
enum class Function : std::int32_t { moves, flips, last_flips, solve, perft };

struct Call {
  std::uint64_t mover = 0;
  std::uint64_t opponent = 0;
  /// For perft, the depth.
  std::int32_t square = 0;
  Function function = Function::moves;
};

/// The calls follow it in the file, and then a 64-bit word for each answer.
struct Exchange {
  // From flipcheck.
  std::uint64_t calls = 0;
  /// The seconds that the start, or any one call, may take.
  double call_limit = 0;
  /// Whether to time the calls, once they are answered.
  bool timed = false;

  // From the driver.
  bool started = false;
  std::array<bool, 4> defined{};
  bool finished = false;
  bool hung = false;
  bool lacks_instruction = false;
  std::uint64_t answered = 0;
  double slowest_seconds = 0;
  /// Nanoseconds a call.
  double theirs = 0;
  double ours = 0;
};

inline constexpr const char* kExchangeVariable = "FLIPCHECK_EXCHANGE";

}  // namespace flipcheck::kernel
