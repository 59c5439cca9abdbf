#include "harness/infer/rules_from.hpp"

#include <algorithm>
#include <memory>

#include "harness/infer/rules.hpp"

namespace flipcheck {

std::function<bool(const std::string&)> rules_from(std::vector<std::string> samples,
                                                   const std::string& failing) {
  // With fewer samples more rules stand, so it is safe to leave out the largest.
  constexpr std::size_t kMostBytes = 4'000'000;
  std::ranges::stable_sort(samples, {}, &std::string::size);
  std::vector<on_text::Text> texts{on_text::Text(failing)};
  std::size_t bytes = 0;
  for (std::string& sample : samples) {
    bytes += sample.size();
    if (bytes > kMostBytes && texts.size() > 1) break;
    if (sample != failing) texts.emplace_back(std::move(sample));
  }
  const auto profile = std::make_shared<const on_text::Profile>(formats_of(texts).front(), texts);
  const on_text::Rules rules(*profile, read_all(profile->format(), texts));
  return [profile, rules](const std::string& input) {
    const auto document = on_text::Document::read(profile->format(), on_text::Text(input));
    return document && rules.allow(*document);
  };
}

}  // namespace flipcheck
