#include "harness/ladder/ladder.hpp"

#include "generated/problem_list.hpp"

namespace flipcheck {

#define FLIPCHECK_DECLARE(name) Rung rung_##name();
FLIPCHECK_RUNGS(FLIPCHECK_DECLARE)

const std::vector<Rung>& ladder() {
  static const std::vector<Rung> rungs = [] {
#define FLIPCHECK_ENTRY(name) rung_##name(),
    std::vector<Rung> list{FLIPCHECK_RUNGS(FLIPCHECK_ENTRY)};
    std::erase_if(list, [](const Rung& rung) { return !rung.margin; });
    return list;
  }();
  return rungs;
}

}  // namespace flipcheck
