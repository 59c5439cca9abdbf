// Running a generator again with changed draws, and keeping the smallest failure that comes of it.
#pragma once

#include <memory>
#include <set>
#include <unordered_map>

#include "harness/engine/shrinking.hpp"
#include "harness/generator/runner.hpp"

namespace flipcheck::generation {

struct Rerun {
  enum class Outcome { rejected, same_text, accepted };

  Outcome outcome = Outcome::rejected;
  /// Null if the generator gave no input.
  std::shared_ptr<const Generated> made{};

  /// Whether its draws are now the ones to shrink.
  [[nodiscard]] bool kept() const { return outcome != Outcome::rejected; }
};

class Replay {
 public:
  /// `start` has no draws unless it came from the generator, and they can be steered.
  Replay(const GeneratorRunner& runner, const Attempt& attempt, const Case& start, bool can_steer);

  /// These two offer what the generator prints. They throw when the pass's time is up.
  Rerun offer(Draws draws);
  Rerun offer(Recipe recipe);

  /// The same draws, but for one value.
  Rerun offer_with(std::size_t at, std::uint64_t value);

  /// Each rerun that is kept replaces what these two refer to.
  [[nodiscard]] const Draws& draws() const { return best_->draws; }
  [[nodiscard]] const std::string& text() const { return best_->text; }

  /// Of the last case that the shrinker accepted.
  [[nodiscard]] const std::string& encoded() const { return encoded_; }
  [[nodiscard]] double generator_seconds() const { return generator_seconds_; }

  /// Sites whose draws are known to set how much is printed.
  std::set<std::uint64_t> count_sites;

 private:
  std::shared_ptr<const Generated> made_by(const Recipe& recipe);

  const GeneratorRunner& runner_;
  const Attempt& attempt_;
  std::uint64_t recorded_;
  std::uint64_t seed_ = 0;
  std::string encoded_;
  std::shared_ptr<const Generated> best_;
  std::unordered_map<std::uint64_t, std::shared_ptr<const Generated>> remembered_;
  double generator_seconds_ = 0;
};

}  // namespace flipcheck::generation
