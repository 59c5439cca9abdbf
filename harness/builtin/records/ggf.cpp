// GGF: each game stands between "(;" and ";)", as properties such as BO[8 ...] and B[d3/eval/time].
#include <algorithm>
#include <charconv>
#include <cmath>

#include "harness/base/text.hpp"
#include "harness/builtin/records/move_text.hpp"

namespace flipcheck::records {
namespace {

using reference::Disc;

class GgfReader {
 public:
  explicit GgfReader(std::string_view text) : rest_(text) {}

  void read(const Visit& visit) {
    for (skip(kBetweenGames); !rest_.empty(); skip(kBetweenGames)) {
      record_ = Record{.line = line_};
      scored_ = true;
      read_game();
      if (!scored_) record_.score = {};
      if (record_.error) take(std::min(rest_.find("(;"), rest_.size()));
      visit(record_);
    }
  }

 private:
  static constexpr std::string_view kBlank = " \t\n";
  static constexpr std::string_view kBetweenGames = " \t\n0123456789";

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    line_ += std::count(taken.begin(), taken.end(), '\n');
    return taken;
  }

  std::string_view skip(std::string_view alphabet) {
    return take(rest_.find_first_not_of(alphabet));
  }

  void read_game() {
    if (!rest_.starts_with("(;")) return record_.refuse(line_, "\"(;\" to start a game", rest_);
    take(2);
    for (skip(kBlank); !rest_.starts_with(";)"); skip(kBlank)) {
      const std::string name =
          lower_case(skip("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"));
      if (name.empty() || !rest_.starts_with('[')) {
        return record_.refuse(line_, "a property such as B[d3], or \";)\"", rest_);
      }
      const std::size_t end = end_of_value();
      if (end == std::string_view::npos) return record_.refuse(line_, "\"]\"", "");
      apply(name, trimmed(rest_.substr(1, end - 1)));
      take(end + 1);
    }
    take(2);
  }

  /// A value that is cut short must not swallow the next game.
  [[nodiscard]] std::size_t end_of_value() const {
    for (std::size_t at = 1; at < rest_.size() && !rest_.substr(at).starts_with("(;"); ++at) {
      if (rest_[at] == ']') return at;
      if (rest_[at] == '\\') ++at;
    }
    return std::string_view::npos;
  }

  void apply(const std::string& name, std::string_view value) {
    if (name == "gm" && lower_case(value) != "othello" && lower_case(value) != "reversi") {
      record_.unsupported = "it is a game of " + printable(value.substr(0, 20));
    }
    // With komi, or in anti-Othello, the result is not the difference in discs.
    if (name == "ty" && value.find_first_of("kKaA") != std::string_view::npos) scored_ = false;
    if (name == "km" && value.find_first_of("123456789") != std::string_view::npos) scored_ = false;
    if (record_.unsupported) return;
    if (name == "bo") read_board(value);
    if (name == "re") read_result(value);
    if (name == "b" || name == "w") read_move(value, name == "b" ? Disc::black : Disc::white);
  }

  void read_board(std::string_view value) {
    const std::string_view size = value.substr(0, value.find_first_not_of("0123456789"));
    if (!size.empty() && size != "8") {
      record_.unsupported = "its board has size " + std::string(size.substr(0, 4));
      return;
    }
    std::string squares;
    for (const std::string_view word : words_of(value.substr(size.size()))) {
      squares += lower_case(word);
    }
    if (size.empty() || squares.size() != 65 || squares.back() == '-' ||
        squares.find_first_not_of("-*o") != std::string::npos) {
      return record_.refuse(line_, "BO[8, 64 squares of -, * and O, and the side to move]", value);
    }
    const auto disc_of = [](char c) { return static_cast<Disc>(std::string_view("-*o").find(c)); };
    for (std::size_t index = 0; const reference::Square at : reference::all_squares()) {
      record_.start.board[at] = disc_of(squares[index++]);
    }
    record_.start.to_move = disc_of(squares.back());
  }

  /// A suffix, such as ":r" or ":t", marks a game that was resigned or lost on time.
  void read_result(std::string_view value) {
    if (value.starts_with('+')) value.remove_prefix(1);
    double margin = 0;
    const char* const end = value.data() + value.size();
    const auto parsed = std::from_chars(value.data(), end, margin);
    if (parsed.ec != std::errc{} || parsed.ptr != end || margin != std::trunc(margin)) return;
    record_.score.margin = static_cast<int>(std::clamp(margin, -1e6, 1e6));
  }

  void read_move(std::string_view value, Disc side) {
    std::string_view move = trimmed(value.substr(0, value.find('/')));
    const std::optional<Ply> ply = take_ply(move);
    if (!ply || !move.empty()) return record_.refuse(line_, "a move such as d3, or a pass", value);
    record_.plies.push_back({ply->move, side});
  }

  std::string_view rest_;
  std::int64_t line_ = 1;
  Record record_;
  bool scored_ = true;
};

}  // namespace

void read_ggf(std::string_view text, const Visit& visit) { GgfReader(text).read(visit); }

}  // namespace flipcheck::records
