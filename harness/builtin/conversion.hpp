// Turns recorded games into one input for a built-in problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/base/error.hpp"
#include "harness/builtin/problem.hpp"

namespace flipcheck {

class Conversion {
 public:
  explicit Conversion(const Problem& problem) : problem_(problem) {
    if (!problem.express) throw Error(problem.id + " cannot express a game of Othello");
  }

  void add(const records::Replayed& game) {
    const std::optional<Expressed> expressed = problem_.express(game);
    ++(expressed ? games_ : left_out_);
    if (!expressed) return;
    text_ += expressed->text;
    if (expressed->cut) ++cut_;
  }

  /// The games in the input, and how many of them were cut before their first pass.
  [[nodiscard]] std::uint64_t games() const { return games_; }
  [[nodiscard]] std::uint64_t cut() const { return cut_; }
  /// The games that the problem cannot express.
  [[nodiscard]] std::uint64_t left_out() const { return left_out_; }

  /// Throws Error if there is no game, as no problem allows such an input.
  [[nodiscard]] std::string input() const {
    if (games_ == 0) throw Error("no game is left to print");
    return std::to_string(games_) + '\n' + text_;
  }

 private:
  const Problem& problem_;
  std::string text_;
  std::uint64_t games_ = 0;
  std::uint64_t cut_ = 0;
  std::uint64_t left_out_ = 0;
};

}  // namespace flipcheck
