// The inputs of the benchmark, and how far each function can go with them.
#include <fmt/format.h>

#include <algorithm>
#include <flipcheck/detail/programs.hpp>

#include "harness/base/error.hpp"
#include "harness/base/terminal.hpp"
#include "harness/check/explanation.hpp"
#include "harness/engine/input_size.hpp"
#include "harness/spec/generate/generator.hpp"

namespace flipcheck::check {
namespace {

/// A function that takes this long for one call is not timed on that input or on larger ones.
constexpr double kSlowCallSeconds = 0.5;
/// A size has several inputs, up to so many bytes, or the processor would learn their branches.
constexpr std::size_t kMostInputs = 16;
constexpr std::size_t kBytesOfASize = 1 << 16;

struct SizedInputs {
  std::int64_t size = 0;
  std::vector<std::string> texts{};
};

int longest_list_in(const Domain& domain, const std::string& text) {
  const input::Document document = domain.model->read(input::Text(text)).value();
  int longest = 0;
  for (const input::List& list : document.lists()) longest = std::max(longest, list.items);
  return longest;
}

/// The size is the length of the longest list. If the spec has no list that grows, it is the
/// largest number.
SizedInputs inputs_near(const Domain& domain, std::int64_t wanted, bool by_length) {
  const spec::Generator generator(*domain.spec);
  spec::CasePlan plan{.pattern = spec::Pattern::uniform, .tree = spec::TreeShape::random};
  (by_length ? plan.size : plan.magnitude) = wanted;
  SizedInputs inputs;
  for (std::size_t bytes = 0; inputs.texts.size() < kMostInputs && bytes < kBytesOfASize;) {
    Choices choices(wanted, inputs.texts.size());
    const std::string& text = inputs.texts.emplace_back(generator.generate(choices, plan));
    bytes += text.size();
    const spec::Int size =
        by_length ? longest_list_in(domain, text)
                  : static_cast<spec::Int>(size_of_input(text).of[InputSize::largest_number]);
    inputs.size = static_cast<std::int64_t>(std::clamp<spec::Int>(size, inputs.size, wanted));
  }
  return inputs;
}

/// Each size is four times the last, until the spec allows no more.
std::vector<SizedInputs> growing_inputs(const Domain& domain, bool by_length) {
  std::vector<SizedInputs> all;
  for (int bits = 2; bits < 62; bits += 2) {
    SizedInputs inputs = inputs_near(domain, std::int64_t{1} << bits, by_length);
    const bool grew = all.empty() || inputs.size > all.back().size + all.back().size / 4;
    if (grew) all.push_back(std::move(inputs));
    if (all.back().size < (std::int64_t{1} << bits) / 4) break;
  }
  return all;
}

/// Returns false if the fast function fails on one of the inputs, since a wrong result is worth no
/// time. Each input is first tried in a child, where a slow call can be stopped.
bool plan_series(const Check& check, const std::function<void(Series)>& take) {
  std::vector<SizedInputs> all = growing_inputs(check.domain, /*by_length=*/true);
  if (all.size() == 1) {
    std::vector<SizedInputs> by_value = growing_inputs(check.domain, /*by_length=*/false);
    if (by_value.back().size > 16 * all[0].size) all = std::move(by_value);
  }
  Series fast{check.name + "/" + check.name_of(Side::fast), &check.declaration, Side::fast, {}};
  Series naive{check.name + "/" + check.name_of(Side::naive), &check.declaration, Side::naive, {}};
  Caller caller(check);
  CallLimits limits{kSlowCallSeconds, kSlowCallSeconds};
  for (const auto& [size, texts] : all) {
    Series::Step step{size, {}};
    for (auto text = texts.begin(); text != texts.end() && limits.fast;) {
      const Case test{.input = *text};
      caller.call_apart(test, limits);
      const std::optional<Failure> failure = caller.failure(test);
      const bool is_naive = caller.outcome().step == Caller::Outcome::Step::naive;
      if (!failure) {
        step.inputs.push_back(check.domain.read(*text++));
      } else if (is_naive || failure->verdict == Verdict::TLE) {
        warn(fmt::format("{}: {} {} at size {}, and is timed only below that", check.name,
                         failure->culprit, failure->message, size));
        (is_naive ? limits.naive : limits.fast).reset();
      } else {
        warn(fmt::format("{}: FAILED. {}", check.name, explain(caller, *failure, {}).text));
        return false;
      }
    }
    if (!limits.fast) break;
    if (limits.naive) naive.steps.push_back(step);
    fast.steps.push_back(std::move(step));
  }
  take(std::move(fast));
  take(std::move(naive));
  return true;
}

}  // namespace

int plan_benchmarks(int argc, char** argv, const std::function<void(Series)>& take) try {
  const std::string_view name = check_named_in(argc, argv);
  if (argc > (name.empty() ? 1 : 2)) {
    throw Error("the options are --check=NAME and those of Google Benchmark, which --help lists");
  }
  return run_each(checks_called(name),
                  [&](const Check& check) { return plan_series(check, take); });
} catch (const std::exception& error) {
  return report(error);
}

}  // namespace flipcheck::check
