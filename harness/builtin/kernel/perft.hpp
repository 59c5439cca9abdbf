// Perft from a position, as an engine author compares it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace flipcheck::kernel {

/// The lines of play that start with one ply.
struct Branch {
  std::string move;
  std::uint64_t leaves;
};

struct PerftCount {
  std::uint64_t leaves = 0;
  /// They are filled only on request, and there are none at depth 0 or once the game is over.
  std::vector<Branch> branches{};
  std::optional<std::uint64_t> published{};
};

/// `position` is a transcript, an OBF line or two bitboards, or is empty for the opening. Throws
/// Error for anything else.
PerftCount perft_from(const std::string& position, int depth, bool divide, int jobs);

}  // namespace flipcheck::kernel
