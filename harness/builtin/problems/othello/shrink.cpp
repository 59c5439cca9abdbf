// Smaller games for the command simulator: fewer commands, then fewer discs.
#include "harness/builtin/problems/shrink_games.hpp"

#include "harness/builtin/problems/othello/simulator.hpp"
#include "harness/engine/chunks.hpp"

namespace flipcheck::simulator {
namespace {

class Simplifier {
 public:
  Simplifier(Script script, std::function<bool(const Script&)> accepts)
      : script_(std::move(script)), accepts_(std::move(accepts)) {}

  void run() {
    drop_last_commands();
    start_later();
    std::vector<Command> commands = script_.commands;
    delete_chunks(commands, [&](const auto& rest) { return offer({script_.start, rest}); });
    drop_discs();
    shorten_runs();
    keep_one_command();
  }

 private:
  bool offer(const Script& changed) {
    if (!accepts_(changed)) return false;
    script_ = changed;
    return true;
  }

  /// Offers to cut ever fewer commands, each amount for as long as it works.
  void cut_by_halves(const std::function<Script(std::ptrdiff_t)>& without) {
    for (auto cut = std::ssize(script_.commands); cut > 0; cut /= 2) {
      while (cut <= std::ssize(script_.commands) && offer(without(cut))) {
      }
    }
  }

  void drop_last_commands() {
    cut_by_halves([&](std::ptrdiff_t cut) {
      return Script{script_.start, {script_.commands.begin(), script_.commands.end() - cut}};
    });
  }

  /// Folds the first commands into the board.
  void start_later() {
    cut_by_halves([&](std::ptrdiff_t cut) {
      Script later{script_.start, {script_.commands.begin() + cut, script_.commands.end()}};
      for (std::ptrdiff_t done = 0; done < cut; ++done) {
        carry_out(later.start, script_.commands[done]);
      }
      return later;
    });
  }

  [[nodiscard]] std::vector<Square> occupied() const {
    std::vector<Square> squares;
    for (const Square at : reference::all_squares()) {
      if (script_.start.board[at] != Disc::none) squares.push_back(at);
    }
    return squares;
  }

  void drop_discs() {
    std::vector<Square> kept = occupied();
    delete_chunks(kept, [&](const std::vector<Square>& rest) {
      Script sparser{{{}, script_.start.to_move}, script_.commands};
      for (const Square at : rest) sparser.start.board[at] = script_.start.board[at];
      return offer(sparser);
    });
  }

  /// Moves a disc onto a neighbour of the other colour, which pulls in the end of a run.
  void shorten_runs() {
    for (const Square from : occupied()) {
      for (const reference::Step step : reference::kDirections) {
        const Square to = from + step;
        const Disc disc = script_.start.board[from];
        if (disc == Disc::none || !on_board(to) || script_.start.board[to] != opposite(disc)) {
          continue;
        }
        Script shorter = script_;
        shorter.start.board[to] = disc;
        shorter.start.board[from] = Disc::none;
        offer(shorter);
      }
    }
  }

  /// Tries each position of the game with its next command alone, or with an L.
  void keep_one_command() {
    if (script_.commands.size() < 2) return;
    Game game = script_.start;
    for (const Command& command : std::vector(script_.commands)) {
      if (offer({game, {command}}) || offer({game, {std::nullopt}})) return;
      carry_out(game, command);
    }
  }

  Script script_;
  std::function<bool(const Script&)> accepts_;
};

}  // namespace

void shrink(const std::string& input, const Attempt& attempt) {
  shrink_games(
      scripts_in(input), attempt, [](const Script& script) { return spelled(script); },
      [](const Script& script, const auto& accepts) { Simplifier(script, accepts).run(); });
}

}  // namespace flipcheck::simulator
