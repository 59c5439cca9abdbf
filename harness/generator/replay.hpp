// Running a generator again with changed draws, and keeping the smallest failure that comes of it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>

#include "harness/engine/shrinking.hpp"
#include "harness/generator/runner.hpp"

namespace flipcheck::generator {

struct Rerun {
  enum class Outcome { rejected, same_text, accepted };

  Outcome outcome = Outcome::rejected;
  /// Null if the generator gave no input.
  std::shared_ptr<const Generated> made{};

  /// Whether its draws are now the ones to shrink.
  [[nodiscard]] bool kept() const { return outcome != Outcome::rejected; }
};

using Admits = std::function<bool(const std::string& input)>;

class Replay {
 public:
  /// Draws can be changed only if `can_replay`, and `start` came from the generator. What changed
  /// draws print is offered only if `admits` it, or is empty.
  Replay(const GeneratorRunner& runner, const Attempt& attempt, const Case& start, bool can_replay,
         const Admits& admits);

  /// These two offer what the generator prints. They throw when the pass's time is up.
  Rerun offer(Draws draws);
  Rerun offer(DrawPlan plan);

  /// Offers the same draws, but for one value.
  Rerun offer_with(std::size_t at, std::uint64_t value);

  /// Each rerun that is kept replaces what these two refer to.
  [[nodiscard]] const Draws& draws() const { return best_->draws; }
  [[nodiscard]] const std::string& text() const { return best_->text; }

  /// The plan of the last case that the shrinker accepted.
  [[nodiscard]] const std::string& encoded() const { return encoded_; }
  [[nodiscard]] double generator_seconds() const { return generator_seconds_; }

  /// Sites whose draws are known to set how much is printed.
  std::set<std::uint64_t> count_sites;

 private:
  std::shared_ptr<const Generated> made_by(const DrawPlan& plan);

  const GeneratorRunner& runner_;
  const Attempt& attempt_;
  const Admits& admits_;
  std::uint64_t recorded_;
  std::uint64_t seed_ = 0;
  std::string encoded_;
  std::shared_ptr<const Generated> best_;
  std::unordered_map<std::uint64_t, std::shared_ptr<const Generated>> remembered_;
  double generator_seconds_ = 0;
};

}  // namespace flipcheck::generator
