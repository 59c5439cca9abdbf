#include "harness/spec/packs.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/spec/parsing.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

/// More would save little time, and a brute force must answer them all within one limit.
constexpr int kMostTests = 200;
/// To get to a pack, the enumerator walks all those before it.
constexpr std::uint64_t kMostEnumeratedPacks = 500;

std::shared_ptr<const Spec> with_one_test(Spec spec) {
  Field& count = spec.fields[kFirstSlot];
  count.least = count.most = constant(1);
  count.widest = spec.widest[kFirstSlot] = only(1);
  return std::make_shared<const Spec>(std::move(spec));
}

}  // namespace

bool holds_tests(const Spec& spec) {
  std::vector<const Step*> printed;
  for (const Step& step : spec.block) {
    if (is_printed(step)) printed.push_back(&step);
  }
  // They are the count, its line's end and the repeat.
  const auto* const repeat = printed.size() == 3 ? std::get_if<Repeat>(&printed[2]->what) : nullptr;
  if (repeat == nullptr || repeat->graph || repeat->distinct || !repeat->sorted_by.empty() ||
      repeat->index_slot || repeat->count.kind != Expression::Kind::name) {
    return false;
  }
  const Field& count = spec.fields[kFirstSlot];
  constexpr std::array<std::string_view, 6> kNames{"t", "tt", "tc", "test", "tests", "cases"};
  const bool is_named_so = std::count(kNames.begin(), kNames.end(), lower_case(count.name)) > 0;
  return count.kind == Field::Kind::number && count.widest.most > 1 &&
         (count.counts_tests || is_named_so);
}

Packs::Packs(const Spec& spec, const Generator& generator)
    : spec_(spec),
      generator_(generator),
      tests_in_a_pack_(
          static_cast<std::uint64_t>(spec.fields[kFirstSlot].widest.nearest(kMostTests))),
      single_tests_(with_one_test(spec)) {}

std::optional<std::string> Packs::enumerated(std::uint64_t number) {
  std::vector<std::string> tests;
  while (number < kMostEnumeratedPacks && tests.size() < tests_in_a_pack_) {
    const auto single = single_tests_.at(number * tests_in_a_pack_ + tests.size());
    if (!single) break;
    tests.push_back(single->substr(single->find('\n') + 1));
  }
  // Together they may pass a limit on a sum.
  for (; !tests.empty(); tests.resize(tests.size() / 2)) {
    std::string input = std::to_string(tests.size()) + "\n";
    for (const std::string& test : tests) input += test;
    if (!violation_in(spec_, input, Spacing::strict)) return input;
  }
  return std::nullopt;
}

std::string Packs::at(Choices& choices, std::uint64_t number) {
  if (number % 2 == 0) {
    if (std::optional<std::string> pack = enumerated(number / 2)) return std::move(*pack);
  }
  // Under a tight limit on a sum, the most tests would leave each of them its least size.
  const int tests = choices.pick(std::array{kMostTests / 8, kMostTests, kMostTests});
  return generator_.generate(choices, plan_for_a_pack(choices, tests));
}

}  // namespace flipcheck::spec
