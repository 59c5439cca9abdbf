#include "harness/spec/cases.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <utility>

#include "harness/spec/enumerate/enumerator.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/generate/growth.hpp"
#include "harness/spec/generate/literals.hpp"
#include "harness/spec/packs.hpp"

namespace flipcheck::spec {
namespace {

/// Plain cases find most bugs at once, so these first ones are all plain.
constexpr std::uint64_t kPlainCases = 12;
/// Growing asks the validator many times, which only a run that gets this far can afford.
constexpr std::uint64_t kCasesBeforeGrowing = 64;

/// A pack takes as long as dozens of cases do. So one case in 8 is a pack at first, and then one in
/// 32. Returns the number of the pack that has this case's place.
std::optional<std::uint64_t> pack_at(std::uint64_t index) {
  constexpr std::uint64_t kEarly = 256;
  const std::uint64_t stride = index < kEarly ? 8 : 32;
  if (index % stride != 5) return std::nullopt;
  return index < kEarly ? index / stride : kEarly / 8 + (index - kEarly) / stride;
}

/// Makes the generated cases and the extremes.
class CaseMaker {
 public:
  CaseMaker(std::shared_ptr<const Spec> spec, const Hints& hints, const Techniques& techniques)
      : spec_(std::move(spec)), generator_(*spec_), admits_(hints.admits), techniques_(techniques) {
    // A spec that cannot be met is refused before anything runs.
    Choices first(0);
    static_cast<void>(generator_.generate(first, plan_for(first, 0)));
    if (techniques.literals) literals_ = literals_in(*spec_, hints.sources);
    if (techniques.pack && holds_tests(*spec_)) packs_.emplace(*spec_, generator_);
  }

  std::optional<Case> generated(std::uint64_t seed, std::uint64_t index) {
    Choices choices(seed, index);
    if (std::optional<std::string> pack = packed(choices, index)) {
      Case test = generated_case(*std::move(pack), seed, index);
      test.origin.kind = Origin::Kind::packed;
      return test;
    }
    std::optional<std::string> input = admitted_input(choices, index);
    return input ? std::optional(generated_case(*std::move(input), seed, index)) : std::nullopt;
  }

  [[nodiscard]] Case extreme(const Extreme& shape, std::uint64_t seed, std::uint64_t index) const {
    Choices choices(seed, ~index);
    return {.name = fmt::format("extreme case \"{}\" of seed {}", shape.name, seed),
            .input = generator_.generate(choices, shape.plan),
            .origin = {Origin::Kind::extreme, index}};
  }

 private:
  std::optional<std::string> packed(Choices& choices, std::uint64_t index) {
    const std::optional<std::uint64_t> number = packs_ ? pack_at(index) : std::nullopt;
    if (!number) return std::nullopt;
    std::string pack = packs_->at(choices, *number);
    return !admits_ || admits_(pack) ? std::optional(std::move(pack)) : std::nullopt;
  }

  CasePlan plan_at(Choices& choices, std::uint64_t index) const {
    CasePlan plan = plan_for(choices, index);
    if (index < kPlainCases) return plan;
    if (techniques_.relate && choices.below(5) < 2) add_relations(choices, index, plan);
    if (choices.one_in(5)) add_a_literal(choices, literals_, index, plan);
    return plan;
  }

  std::optional<std::string> admitted_input(Choices& choices, std::uint64_t index) const {
    // The first cases try hard, and then larger, as the validator may want more than they have.
    for (int tries = 0; tries < (index < 8 ? 200 : 3); ++tries) {
      std::string input =
          generator_.generate(choices, plan_at(choices, index + (tries >= 100 ? 64 : 0)));
      if (!admits_ || admits_(input)) return input;
      if (tries > 0 || !techniques_.grow || index < kCasesBeforeGrowing || choices.one_in(2)) {
        continue;
      }
      const CasePlan donor = plan_for_growing(choices);
      if (auto grown = grow(*spec_, generator_, choices, donor, admits_)) return grown;
    }
    return std::nullopt;
  }

  std::shared_ptr<const Spec> spec_;
  Generator generator_;
  std::function<bool(const std::string&)> admits_;
  Techniques techniques_;
  Literals literals_;
  std::optional<Packs> packs_;
};

Enumeration enumeration_of(const std::shared_ptr<const Spec>& spec) {
  const auto enumerator = std::make_shared<Enumerator>(spec);
  const auto at = [enumerator](std::uint64_t index) -> std::optional<Case> {
    std::optional<std::string> input = enumerator->at(index);
    if (!input) return std::nullopt;
    return Case{.name = fmt::format("enumerated case {}", index + 1),
                .input = std::move(*input),
                .origin = {Origin::Kind::enumerated, index}};
  };
  return {at, [enumerator](std::uint64_t count) { return enumerator->covered_by(count); }};
}

}  // namespace

Cases cases_of(const std::shared_ptr<const Spec>& spec, const Hints& hints,
               const Techniques& techniques) {
  const auto maker = std::make_shared<CaseMaker>(spec, hints, techniques);
  Cases cases{.admits = hints.admits, .skips_repeats = true};
  if (techniques.enumerate) cases.enumeration = enumeration_of(spec);
  cases.generate = [maker](std::uint64_t seed, std::uint64_t index) {
    return maker->generated(seed, index);
  };
  cases.extremes = [maker, shapes = extremes_of(*spec)](std::uint64_t seed) {
    return Suite{shapes.size(), [maker, shapes, seed](std::uint64_t index) {
                   return maker->extreme(shapes[index], seed, index);
                 }};
  };
  return cases;
}

}  // namespace flipcheck::spec
