#include "harness/generator/survey.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/base/text.hpp"
#include "harness/engine/choices.hpp"

namespace flipcheck::generation {
namespace {

constexpr std::uint64_t kSurveyedDraws = 20'000;
constexpr std::size_t kLargeCaseBytes = 2'000;

/// The length, with each number as one byte.
std::size_t bulk_of(std::string_view text) {
  std::size_t bulk = 0;
  bool in_number = false;
  for (const char byte : text) {
    const bool numeric = (byte >= '0' && byte <= '9') || byte == '-';
    bulk += numeric && in_number ? 0 : 1;
    in_number = numeric;
  }
  return bulk;
}

bool reuses_a_place(const Draws& draws) {
  std::set<std::uint64_t> places;
  return std::any_of(draws.begin(), draws.end(),
                     [&](const Draw& draw) { return !places.insert(draw.place).second; });
}

/// The first site not yet `tried`. In a long record, a size is drawn far less often than items are.
std::optional<std::uint64_t> next_site(const Draws& draws, const std::set<std::uint64_t>& tried) {
  std::map<std::uint64_t, std::size_t> uses;
  for (const Draw& draw : draws) ++uses[draw.site];
  for (const Draw& draw : draws) {
    const bool rare = draws.size() < 1'000 || uses[draw.site] * 10 < draws.size();
    if (rare && !tried.contains(draw.site)) return draw.site;
  }
  return std::nullopt;
}

/// Caps one more site at a time, and keeps the cap if less is printed.
void find_size_sites(const GeneratorRunner& runner, std::uint64_t seed, Generated made,
                     Survey& survey) {
  std::set<std::uint64_t> tried;
  while (tried.size() < 12) {
    const auto site = next_site(made.draws, tried);
    if (!site) return;
    tried.insert(*site);
    Recipe recipe = survey.small_case(seed, 4);
    recipe.size_sites.push_back(*site);
    recipe.recorded = kSurveyedDraws;
    recipe.budget += 4 * made.text.size();  // Other sizes may still be large.
    std::optional<Generated> capped = runner.try_run(recipe);
    if (!capped || bulk_of(capped->text) >= bulk_of(made.text)) continue;
    survey.size_sites.push_back(*site);
    made = *std::move(capped);
  }
}

}  // namespace

Survey survey_of(const GeneratorRunner& runner) {
  Choices seeds(0);
  std::uint64_t seed = seeds.bits();
  Generated made = runner.run({.seed = seed, .recorded = kSurveyedDraws});
  Survey survey{.file = made.file,
                .draws = !made.draws.empty(),
                .reuses_numbers = reuses_a_place(made.draws)};
  // A size that happens to be small already would not show itself, so take the largest of a few.
  for (int trial = 0; trial < 3 && survey.can_steer() && made.text.size() < kLargeCaseBytes;
       ++trial) {
    const std::uint64_t other_seed = seeds.bits();
    Generated other = runner.run({.seed = other_seed, .recorded = kSurveyedDraws});
    survey.reuses_numbers = reuses_a_place(other.draws);
    if (other.text.size() > made.text.size()) made = std::move(other), seed = other_seed;
  }
  survey.is_large = made.text.size() >= kLargeCaseBytes;
  if (survey.can_steer()) find_size_sites(runner, seed, std::move(made), survey);
  return survey;
}

}  // namespace flipcheck::generation
