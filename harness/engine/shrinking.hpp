// How a problem's failing inputs are made smaller: passes offer candidates to the shrinker.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/engine/case.hpp"

namespace flipcheck {

/// A pass's view of the shrinker.
struct Attempt {
  /// True if the candidate is smaller, valid and fails in the same way, and so is now the best. It
  /// throws when the pass's time is up, and the pass must let that through.
  std::function<bool(Case)> offer;
  /// The smallest failing case so far.
  std::function<const Case&()> best{};
  /// Throws if the pass's time is up, so that a long scan that offers nothing can be interrupted.
  std::function<void()> check_deadline{};

  bool operator()(std::string input) const { return offer({.input = std::move(input)}); }
};

struct ShrinkPass {
  std::string name;
  /// Makes one round of attempts. `start` is a copy, which does not follow what is accepted.
  std::function<void(const Case& start, const Attempt&)> run;
  /// Its slice of the time, in each round.
  double share = 0.1;
  /// Whether nothing vouches that its candidates keep to the statement. Such passes run last.
  bool guesses = false;
};

/// A case at a fraction of a failing one's size, named as in "n = 3125".
struct ScaledCase {
  Case test;
  /// In the statement's terms, such as n.
  double size = 0;
};

/// A function here that throws Error only rules out the candidate.
struct Shrinking {
  std::vector<ShrinkPass> passes{};
  /// Whether an input keeps to the statement. It is empty if nothing can tell.
  std::function<bool(const std::string& input)> is_valid{};
  /// Orders inputs of one length, where the problem has a better idea than byte order.
  std::function<int(const std::string& input)> weight{};
  /// Of CPU time, the programs' included.
  double seconds = 10;
  /// The share of that for a broken limit, as each candidate that still breaks it uses all of it.
  double share_for_limits = 0.2;
  /// Where some passes guess, the others may take this share.
  double share_before_guesses = 0.6;
};

}  // namespace flipcheck
