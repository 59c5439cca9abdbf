// Memoised minimax over coloured boards.
#include "harness/ladder/ladder.hpp"
#include "harness/sides.hpp"

namespace flipcheck {

Rung rung_reference() {
  return {"reference", reference_side().margin, /*checked_as_side=*/true, /*searches=*/true};
}

}  // namespace flipcheck
