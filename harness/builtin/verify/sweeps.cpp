#include "harness/builtin/verify/sweeps.hpp"

#include "harness/engine/search.hpp"

namespace flipcheck {

std::optional<Failure> first_fault(const std::string& what, std::uint64_t count, int jobs,
                                   const std::function<Fault(std::uint64_t)>& check) {
  const Cases cases{
      .stored = {count, [](std::uint64_t index) { return Case{.input = std::to_string(index)}; }}};
  const Judge judge = judging_by([&](const std::string& number) {
    return isolated_fault(what, [&] { return check(std::stoull(number)); });
  });
  Evidence evidence;
  return search(cases, judge, {.jobs = jobs, .isolated = true}, evidence);
}

}  // namespace flipcheck
