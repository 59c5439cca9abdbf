#include "harness/spec/cases.hpp"

#include <fmt/format.h>

#include "harness/spec/enumerate/enumerator.hpp"
#include "harness/spec/generate/generator.hpp"

namespace flipcheck::spec {
namespace {

Enumeration enumeration_of(const std::shared_ptr<const Spec>& spec) {
  const auto enumerator = std::make_shared<Enumerator>(spec);
  return {
      .at = [enumerator](std::uint64_t index) -> std::optional<Case> {
        std::optional<std::string> input = enumerator->at(index);
        if (!input) return std::nullopt;
        return Case{.name = fmt::format("enumerated case {}", index + 1),
                    .input = std::move(*input),
                    .origin = {Origin::Kind::enumerated, index}};
      },
      .covered_by = [enumerator](std::uint64_t count) { return enumerator->covered_by(count); }};
}

}  // namespace

Cases cases_of(const std::shared_ptr<const Spec>& spec, const Hints& hints) {
  const auto generator = std::make_shared<const Generator>(*spec);
  // A spec that cannot be met is refused before anything runs.
  Choices first(0);
  static_cast<void>(generator->generate(first, recipe_for(first, 0)));

  Cases cases{.admits = hints.admits, .skips_repeats = true};
  cases.generate = [spec, generator, admits = hints.admits](
                       std::uint64_t seed, std::uint64_t index) -> std::optional<Case> {
    Choices choices(seed, index);
    for (int tries = 0; tries < (index < 8 ? 200 : 3); ++tries) {
      // The validator may want more than the first cases have.
      std::string input =
          generator->generate(choices, recipe_for(choices, index + (tries >= 100 ? 64 : 0)));
      if (admits && !admits(input)) continue;
      return Case{.name = fmt::format("generated case {} of seed {}", index + 1, seed),
                  .input = std::move(input),
                  .origin = {Origin::Kind::generated, index}};
    }
    return std::nullopt;
  };
  cases.enumeration = enumeration_of(spec);
  cases.extremes = [spec, generator](std::uint64_t seed) {
    return Suite{extremes().size(), [spec, generator, seed](std::uint64_t index) {
                   Choices choices(seed, ~index);
                   const auto& extreme = extremes()[index];
                   return Case{
                       .name = fmt::format("extreme case \"{}\" of seed {}", extreme.name, seed),
                       .input = generator->generate(choices, extreme.recipe),
                       .origin = {Origin::Kind::extreme, index}};
                 }};
  };
  return cases;
}

}  // namespace flipcheck::spec
