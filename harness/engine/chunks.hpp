// Delta debugging, whether of a text's lists, a generator's draws or a game's moves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>

namespace flipcheck {

/// A list that is being shortened.
struct Deletable {
  /// It is asked again after each try, as a deletion may take more with it. 0 ends the search.
  std::function<std::int64_t()> size;
  /// Tries to do without the items from `from` up to `to`. True if they are gone.
  std::function<bool(std::int64_t from, std::int64_t to)> try_without;
};

/// Goes over the list once, from the back, in chunks of `length`. True if any chunk went.
inline bool delete_chunks_of(std::int64_t length, const Deletable& list) {
  bool deleted = false;
  for (std::int64_t end = list.size(); end > 0; end = std::min(end - length, list.size())) {
    deleted |= list.try_without(std::max<std::int64_t>(end - length, 0), end);
  }
  return deleted;
}

/// Tries the whole list, then halves, and so on down to single items.
inline void delete_chunks(const Deletable& list) {
  for (std::int64_t length = list.size(); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    delete_chunks_of(length, list);
  }
}

/// The same for a container, which loses each chunk without which `accepts` the rest.
template <class List, class Accepts>
void delete_chunks(List& items, const Accepts& accepts) {
  const auto try_without = [&](std::int64_t from, std::int64_t to) {
    List rest = items;
    rest.erase(rest.begin() + from, rest.begin() + to);
    if (!accepts(rest)) return false;
    items = std::move(rest);
    return true;
  };
  delete_chunks({[&] { return std::ssize(items); }, try_without});
}

}  // namespace flipcheck
