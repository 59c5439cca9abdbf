#include "harness/generator/probe.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "harness/base/text.hpp"
#include "harness/engine/choices.hpp"

namespace flipcheck::generator {
namespace {

constexpr std::uint64_t kProbedDraws = 20'000;
constexpr std::size_t kLargeCaseBytes = 2'000;

/// Returns the length, with each number as one byte.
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

/// Returns the first draw at a site not yet `tried`. In a long record, it passes over the sites
/// that are drawn at too often to be sizes.
std::optional<Draw> next_to_try(const Draws& draws, const std::set<std::uint64_t>& tried) {
  std::map<std::uint64_t, std::size_t> uses;
  for (const Draw& draw : draws) ++uses[draw.site];
  for (const Draw& draw : draws) {
    const bool rare = draws.size() < 1'000 || uses[draw.site] * 10 < draws.size();
    if (rare && !tried.contains(draw.site)) return draw;
  }
  return std::nullopt;
}

/// Caps one more site at a time. It sets a size if fewer numbers are then drawn, and less is
/// printed. The second test leaves out a value that is redrawn until it suits, as a prime is.
void find_size_sites(const GeneratorRunner& runner, std::uint64_t seed, Generated made,
                     Traits& traits) {
  constexpr std::size_t kMostSites = 12;
  constexpr std::uint64_t kCap = 4;
  const auto run_with = [&](const SizeSite& size) {
    DrawPlan plan = traits.small_case(seed, kCap);
    plan.size_sites.push_back(size);
    plan.recorded = kProbedDraws;
    plan.budget += made.total_draws;  // Other sizes may still be large.
    return runner.try_run(plan);
  };
  // A unit of 0 fixes the draw. Under `draw % n` a step from 1 to 2 is one more item, and under
  // `draw / most * n` it is nothing.
  const auto is_scaled = [&](std::uint64_t site) {
    const auto one = run_with({site, 1, 0});
    const auto two = run_with({site, 2, 0});
    return !one || !two || one->total_draws == two->total_draws;
  };

  std::set<std::uint64_t> tried;
  while (tried.size() < kMostSites) {
    const std::optional<Draw> draw = next_to_try(made.draws, tried);
    if (!draw) return;
    tried.insert(draw->site);
    // A generator that scales a draw may count on its never being 0, as ceil(random() * 20) does.
    SizeSite size{.site = draw->site, .lowest = draw->is_raw() ? 1U : 0U};
    std::optional<Generated> capped = run_with(size);
    if (!capped || capped->total_draws >= made.total_draws ||
        bulk_of(capped->text) >= bulk_of(made.text)) {
      continue;
    }
    if (draw->is_raw() && is_scaled(size.site)) {
      size.unit = std::max<std::uint64_t>(draw->most / (made.total_draws - capped->total_draws), 1);
    } else {
      size.lowest = 0;
    }
    traits.size_sites.push_back(size);
    if ((capped = run_with(size))) made = *std::move(capped);
  }
}

bool varies(const GeneratorRunner& runner) {
  // A generator with two cases shows only one of them in so many runs once in 128 times.
  constexpr int kRuns = 8;
  Choices seeds(0);
  const Generated first = runner.run({.seed = seeds.bits(), .recorded = 1});
  for (int run = 1; run < kRuns && first.draws.empty(); ++run) {
    if (runner.run({.seed = seeds.bits()}).text != first.text) return true;
  }
  return !first.draws.empty();
}

}  // namespace

Traits probe(const GeneratorRunner& runner) {
  Choices seeds(0);
  std::uint64_t seed = seeds.bits();
  Generated made = runner.run({.seed = seed, .recorded = kProbedDraws});
  Traits traits{.file = made.file,
                .draws = !made.draws.empty(),
                .reuses_numbers = reuses_a_place(made.draws)};
  // A size that happens to be small already would not show itself, so take the largest of a few.
  for (int trial = 0; trial < 3 && traits.can_replay() && made.text.size() < kLargeCaseBytes;
       ++trial) {
    const std::uint64_t other_seed = seeds.bits();
    Generated other = runner.run({.seed = other_seed, .recorded = kProbedDraws});
    traits.reuses_numbers = reuses_a_place(other.draws);
    if (other.text.size() > made.text.size()) made = std::move(other), seed = other_seed;
  }
  traits.is_large = made.text.size() >= kLargeCaseBytes;
  if (traits.can_replay()) find_size_sites(runner, seed, std::move(made), traits);
  return traits;
}

GeneratorRunner seeded_if_needed(const GeneratorRunner& bare) {
  GeneratorRunner seeded = bare.with_arguments({"{seed}"});
  try {
    // One that has a single case may also refuse any argument.
    return varies(bare) || !seeded.try_run({}) ? bare : seeded;
  } catch (const Error&) {
    return seeded;
  }
}

}  // namespace flipcheck::generator
