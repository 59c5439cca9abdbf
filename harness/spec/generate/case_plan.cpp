#include "harness/spec/generate/case_plan.hpp"

#include <algorithm>
#include <array>

#include "harness/spec/generate/extremes.hpp"

namespace flipcheck::spec {
namespace {

/// One case in so many is a step of the climb. The others stay small, and cheap.
constexpr int kStride = 8;
constexpr int kSummit = 1 << 18;

bool climbs_at(std::uint64_t index) { return index % kStride == kStride - 1; }

/// The size grows by one at each step while a reference may still be exponential, and then by a
/// quarter. So a reference grows slow before it meets a case that it would never finish.
int size_at(std::uint64_t step) {
  int size = 3;
  for (; step > 0 && size < kSummit; --step) size += size < 24 ? 1 : size / 4;
  return std::min(size, kSummit);
}

/// Numbers grow by half a bit with each case, for a reference that counts up to a number of the
/// input, or to its root.
Int magnitude_at(std::uint64_t index) {
  const std::uint64_t bits =
      index < 60 ? 3 + index / 2 : 33 + 2 * (std::min<std::uint64_t>(index, 100) - 60);
  return Int{1} << bits;
}

/// Draws the size of a large case once the climb is over. Each doubling is rarer than it is dearer
/// from 4,096 up, so that these cases add about 50 items to the average one.
int size_after_the_climb(Choices& choices) {
  int size = 32;
  while (size < kSummit && choices.below(5) < (size < 4096 ? 3 : 2)) size *= 2;
  return choices.between(size / 2, size);
}

int rarely_large(Choices& choices) {
  int size = 16;
  while (size < kSummit && !choices.one_in(3)) size *= 2;
  return choices.between(size / 2, size);
}

CasePlan of_size(Choices& choices, int size, bool full) {
  CasePlan plan{.size = size, .byte_budget = std::max(4096, 64 * size), .full = full};
  plan.sharing =
      choices.pick(std::array{SizeSharing::smallest, SizeSharing::alike, SizeSharing::largest});
  plan.even = choices.one_in(2);
  plan.shuffled = !choices.one_in(4);
  return plan;
}

}  // namespace

CasePlan plan_for(Choices& choices, std::uint64_t index) {
  const int ceiling = size_at(index / kStride);
  const bool climbs = climbs_at(index);
  int size = std::min(ceiling, choices.pick(std::array{3, 4, 5, 6, 7, 8, 10, 16}));
  if (climbs) size = ceiling < kSummit ? ceiling : size_after_the_climb(choices);
  CasePlan plan = of_size(choices, size, climbs || choices.one_in(3));
  plan.magnitude = magnitude_at(index);
  return plan;
}

void add_relations(Choices& choices, std::uint64_t index, CasePlan& plan) {
  plan.related = true;
  if (climbs_at(index)) return;
  plan.size = std::min(size_at(index / kStride), choices.between(4, 12));
  plan.full = choices.one_in(2);
}

void add_a_literal(Choices& choices, const Literals& literals, std::uint64_t index,
                   CasePlan& plan) {
  if (!literals.words.empty() && (literals.numbers.empty() || choices.one_in(2))) {
    for (int words = choices.pick(std::array{1, 1, 2, 3}); words > 0; --words) {
      plan.word += choices.pick(literals.words);
    }
    plan.size = std::min<Int>(plan.size + plan.word.size(), size_at(index / kStride));
    return;
  }
  if (literals.numbers.empty()) return;
  const Int literal = choices.pick(literals.numbers);
  // A long list is dear, so a size above this is taken so much more rarely.
  constexpr int kCheapSize = 256;
  const bool is_size = literal < size_at(index / kStride) && choices.one_in(4) &&
                       choices.below(static_cast<int>(literal)) < kCheapSize;
  if (is_size) {
    plan = of_size(choices, static_cast<int>(literal) + choices.between(-1, 1), true);
    plan.magnitude = magnitude_at(index);
  } else if (literal <= plan.magnitude) {
    plan.literal = literal;
  }
}

CasePlan plan_for_a_pack(Choices& choices, int tests) {
  const int size = choices.between(3, 8);
  return {.size = size,
          .byte_budget = 4096 * tests,
          .magnitude = choices.pick(std::array{10, 30, 100}),
          .full = false,
          .sharing = SizeSharing::smallest,
          .related = choices.one_in(2),
          .tests = tests};
}

CasePlan plan_for_growing(Choices& choices) {
  CasePlan plan = of_size(choices, choices.between(6, 32), true);
  plan.related = !choices.one_in(3);
  return plan;
}

CasePlan any_plan(Choices& choices) {
  if (choices.one_in(20)) return choices.pick(general_extremes()).plan;
  const int size = choices.one_in(4) ? rarely_large(choices) : choices.between(2, 10);
  return of_size(choices, size, choices.one_in(2));
}

}  // namespace flipcheck::spec
