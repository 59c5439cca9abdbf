// The two searches that passes are made of, whether they edit a text or a generator's draws.
#pragma once

#include <cstdint>
#include <functional>

#include "harness/input/number.hpp"

namespace flipcheck::shrinking {

/// A list that is being shortened.
struct Deletable {
  /// It is asked again after each try, as a deletion may take more with it. 0 ends the search.
  std::function<std::int64_t()> size;
  /// Tries to do without the items from `from` up to `to`. True if they are gone.
  std::function<bool(std::int64_t from, std::int64_t to)> try_without;
};

/// Goes over the list once, from the back, in chunks of `length`. True if any chunk went.
bool delete_chunks_of(std::int64_t length, const Deletable& list);

/// Delta debugging: tries the whole list, then halves, and so on down to single items.
bool delete_chunks(const Deletable& list);

/// Moves `value` as near to `origin` as `accepts` allows, and returns the last value that it
/// accepted, or else `value`. Each value that it is asked about is simpler than the last that it
/// accepted: nearer to `origin`, or as near and above it.
input::Int lower_integer(input::Int value, input::Int origin,
                         const std::function<bool(input::Int)>& accepts);

}  // namespace flipcheck::shrinking
