#include "paths.hpp"

#include <algorithm>

namespace flipcheck::prove {
namespace {

std::size_t branches_in_common(const Path& a, const Path& b) {
  const auto ends =
      std::mismatch(a.guard.begin(), a.guard.end(), b.guard.begin(), b.guard.end(), identical);
  return ends.first - a.guard.begin();
}

void absorb(Path& path, const Path& other) {
  const std::size_t common = branches_in_common(path, other);
  const Condition own = all_of(llvm::ArrayRef<Condition>(path.guard).drop_front(common));
  const Condition others = all_of(llvm::ArrayRef<Condition>(other.guard).drop_front(common));
  path.guard.resize(common, always());
  if (!identical(own, ~others) && !identical(~own, others)) path.guard.push_back(own | others);
  blend(path.locals, others, other.locals);
  for (std::size_t n = 0; n < path.values.size(); ++n) {
    path.values[n] = select(others, other.values[n], path.values[n]);
  }
}

}  // namespace

Path merged(std::vector<Path> paths) {
  // The two that parted last go first, so that the two sides of a branch cancel in the guard.
  while (paths.size() > 1) {
    std::size_t best = 0;
    std::size_t most = 0;
    for (std::size_t n = 0; n + 1 < paths.size(); ++n) {
      const std::size_t common = branches_in_common(paths[n], paths[n + 1]);
      if (common >= most) {
        best = n;
        most = common;
      }
    }
    absorb(paths[best], paths[best + 1]);
    paths.erase(paths.begin() + best + 1);
  }
  return std::move(paths[0]);
}

}  // namespace flipcheck::prove
