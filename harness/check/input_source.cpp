#include <flipcheck/detail/input_source.hpp>
#include <unordered_set>

#include "harness/check/domain.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck::check {

InputSource::InputSource(std::string_view spec)
    : domain_(std::make_shared<const Domain>(spec, "flipcheck::inputs")) {}

std::string InputSource::generate(std::uint64_t seed, int size) const {
  for (;; ++seed) {
    if (const std::optional<Case> test = domain_->cases.generate(seed, size)) return test->input;
  }
}

Input InputSource::read(const std::string& text) const { return domain_->read(text); }

int InputSource::pass_count() const { return static_cast<int>(domain_->shrinking.passes.size()); }

void InputSource::offer_smaller(const std::string& text, int pass,
                                const std::function<void(const std::string&)>& take) const {
  // RapidCheck keeps the candidates, so those of a large input must not fill the memory.
  constexpr std::size_t kMostBytes = 16 << 20;
  const Shrinking& shrinking = domain_->shrinking;
  const Case start{.input = text};
  std::unordered_set<std::string> offered;
  std::size_t bytes = 0;
  struct Enough {};
  const auto offer = [&](const Case& candidate) {
    const std::string& input = candidate.input;
    if ((bytes += input.size()) > kMostBytes) throw Enough();
    if (is_smaller(shrinking, input, text) && offered.insert(input).second &&
        shrinking.is_valid(input)) {
      take(input);
    }
    return false;
  };
  try {
    shrinking.passes[pass].run(start, {offer, [&]() -> const Case& { return start; }, [] {}});
  } catch (const Enough&) {
    return;
  }
}

}  // namespace flipcheck::check
