// Transcripts: a game to a line, or one game over several lines. No mark tells which, so the
// numbers at the starts of the lines decide, and where they do not, the rules of the game.
#include <algorithm>
#include <deque>

#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"
#include "harness/builtin/records/transcript_line.hpp"

namespace flipcheck::records {
namespace {

/// Plays the plies up to the first that is illegal, and returns how many they are.
std::size_t play_while_legal(reference::Game& game, const std::vector<Ply>& plies) {
  for (std::size_t played = 0; const Ply& ply : plies) {
    if (ply.move) pass_if_stuck(game);
    const bool legal = ply.move ? is_legal(game.board, *ply.move, game.to_move)
                                : !can_move(game.board, game.to_move);
    if (!legal) return played;
    if (ply.move) play(game, *ply.move);
    ++played;
  }
  return plies.size();
}

std::size_t legal_plies(reference::Game game, const std::vector<Ply>& plies) {
  return play_while_legal(game, plies);
}

std::uint64_t squares_of(const std::vector<Ply>& plies) {
  std::uint64_t squares = 0;
  for (const Ply& ply : plies) {
    if (ply.move) squares |= std::uint64_t{1} << (8 * (ply.move->row - 1) + ply.move->column - 1);
  }
  return squares;
}

/// Whether a wrap at a fixed width fell between a move's column and its row.
bool splits_a_move(std::string_view text, const Line* next) {
  if (next == nullptr || text.size() < 3 || !square_in(text.substr(text.size() - 3))) return false;
  const std::string_view rest = next->text;
  return square_in(std::string{text.back(), rest[0]}) && !starts_among(rest.substr(1), ".)-");
}

/// The lines that are no comments, with each move whole.
class TranscriptLines {
 public:
  explicit TranscriptLines(Lines& lines) : lines_(lines) {}

  /// The current line or a later one, or null if there are not so many.
  TranscriptLine* peek(std::size_t ahead = 0) {
    while (ahead_.size() <= ahead) {
      std::optional<Line> line = lines_.take();
      if (!line) return nullptr;
      if (!is_comment(line->text)) read(std::move(*line));
    }
    return &ahead_[ahead];
  }

  void advance() { ahead_.pop_front(); }

 private:
  void read(Line line) {
    if (!contains(line.text, "#")) {
      while (splits_a_move(line.text, lines_.peek())) line.text += lines_.take()->text;
    }
    TranscriptLine& read = ahead_.emplace_back(read_transcript_line(line.text, line.number));
    read.after_blank = line.after_blank;
    read.text = std::move(line.text);
  }

  Lines& lines_;
  std::deque<TranscriptLine> ahead_;
};

/// Plays the plies in each game, and keeps those in which they are legal. False if none is left.
bool play_in_each(std::vector<reference::Game>& games, const std::vector<Ply>& plies) {
  std::vector<reference::Game> kept;
  for (reference::Game& game : games) {
    if (play_while_legal(game, plies) == plies.size()) kept.push_back(game);
  }
  games = std::move(kept);
  return !games.empty();
}

enum class Reading { onward, afresh, list_of_games, undecided };

/// The current line is legal both in `game` and from the start. Follows both readings up to a line
/// that only one of them explains, and that no game begun on a later line does.
Reading reading_by_later_lines(const reference::Game& game, TranscriptLines& lines) {
  constexpr std::size_t kLongestGame = 64;
  std::vector<reference::Game> onward{game};
  std::vector<reference::Game> afresh{reference::opening()};
  std::vector<reference::Game> later;
  bool list = true;
  for (std::size_t ahead = 0; ahead < kLongestGame && lines.peek(ahead) != nullptr; ++ahead) {
    const TranscriptLine& line = *lines.peek(ahead);
    const std::vector<Ply>& plies = line.record.plies;
    if (line.headed || line.number || line.after_blank || plies.empty()) break;
    if (ahead > 0) later.push_back(reference::opening());
    const bool fits_onward = play_in_each(onward, plies);
    const bool fits_afresh = play_in_each(afresh, plies);
    if (!play_in_each(later, plies) && fits_onward != fits_afresh) {
      return fits_onward ? Reading::onward : Reading::afresh;
    }
    const std::size_t alone = legal_plies(reference::opening(), plies);
    if (!fits_onward && !fits_afresh) {
      return list && alone > 0 ? Reading::list_of_games : Reading::undecided;
    }
    list = list && alone == plies.size();
  }
  return list ? Reading::list_of_games : Reading::undecided;
}

/// A game to which the next line may still belong.
class OpenGame {
 public:
  explicit OpenGame(const TranscriptLine& first)
      : record_{first.record.line, first.record.start},
        position_(record_.start),
        listed_(first.number > 1) {
    add(first.record);
  }

  [[nodiscard]] const Record& record() const { return record_; }

  [[nodiscard]] bool goes_on_with(TranscriptLines& lines) {
    const TranscriptLine& line = *lines.peek();
    const std::vector<Ply>& plies = line.record.plies;
    if (line.headed) return false;
    if (plies.empty() && !line.record.error && !line.record.scores.empty()) return true;
    if (line.number) return is_next_number(*line.number) && !is_next_in_list(line);
    return !plies.empty() && !stated_ && is_wrapped_onto(lines);
  }

  void add(const Record& more) {
    if (position_ && play_while_legal(*position_, more.plies) < more.plies.size()) {
      position_.reset();
    }
    if (!stated_ && !more.plies.empty()) record_.scores.clear();  // They were move numbers.
    record_.plies.insert(record_.plies.end(), more.plies.begin(), more.plies.end());
    for (const StoredScore& score : more.scores) {
      record_.scores.push_back(score);
      stated_ = stated_ || score.kind != StoredScore::Kind::bare_number;
    }
    if (!record_.error) record_.error = more.error;
    squares_ |= squares_of(more.plies);
    last_plies_ = more.plies.size();
    ++lines_;
  }

 private:
  /// Whether so many moves, or pairs of moves, can have come before it.
  [[nodiscard]] bool is_next_number(int number) const {
    constexpr std::size_t kUnwrittenPasses = 12;
    const std::size_t plies = record_.plies.size();
    const auto follows = [&](std::size_t before) {
      return plies <= before && before <= plies + std::min(kUnwrittenPasses, plies / 2);
    };
    return number > 1 && (follows(number - 1) || follows(2 * (number - 1)));
  }

  /// In a numbered list of short games, a game's number can look like the next move's.
  bool is_next_in_list(const TranscriptLine& line) {
    const std::vector<Ply>& plies = line.record.plies;
    if (listed_) return true;
    const bool afresh = legal_plies(reference::opening(), plies) == plies.size();
    const bool onward = position_ && legal_plies(*position_, plies) == plies.size();
    if (plies.size() > 2) {
      const bool listed =
          line.run_together ? afresh || (!onward && lines_ == 1) : afresh && !onward;
      // The numbers counted games after all, and the lines before may have been several.
      if (listed && lines_ > 1) doubt(record_.line + 1);
      return listed;
    }
    if (onward || !afresh || lines_ > 1) return false;
    if (!line.run_together) doubt(line.record.line);
    return line.run_together;
  }

  void doubt(std::int64_t line) {
    record_.error = {
        line, "the numbers may count moves or games: leave them out of a list of games this short"};
  }

  /// Where the later lines allow both, a game that is wrapped already goes on.
  bool is_wrapped_onto_a_legal_start(TranscriptLines& lines) {
    const Reading reading = reading_by_later_lines(*position_, lines);
    if (reading == Reading::afresh) return false;
    if (reading == Reading::onward || lines_ > 1) return true;
    if (reading == Reading::list_of_games) return false;
    if (record_.error) return true;
    record_.error = {lines.peek()->record.line,
                     "this line may start a game or go on with the one before it: "
                     "put a blank line between two games, or one game on one line"};
    return true;
  }

  bool is_wrapped_onto(TranscriptLines& lines) {
    const std::vector<Ply>& plies = lines.peek()->record.plies;
    const bool after_blank = lines.peek()->after_blank;
    // So many moves do not fit a position by chance.
    constexpr std::size_t kTelling = 4;
    const std::size_t afresh = legal_plies(reference::opening(), plies);
    const std::size_t onward = position_ ? legal_plies(*position_, plies) : 0;
    if (afresh == plies.size()) {
      return onward == afresh && !after_blank && is_wrapped_onto_a_legal_start(lines);
    }
    if (onward >= kTelling && onward > afresh) return true;
    if (onward == plies.size()) return lines_ > 1 || (!after_blank && onward <= last_plies_);
    // A move is wrong either way. Two games soon share squares, and one game's lines never do.
    const bool long_lines = std::min(plies.size(), last_plies_) >= 2 * kTelling;
    const std::uint64_t shared = squares_ & squares_of(plies);
    return !after_blank && afresh < 2 && (lines_ > 1 || long_lines) &&
           (shared & (shared - 1)) == 0 && record_.plies.size() < reference::all_squares().size() &&
           !is_over();
  }

  [[nodiscard]] bool is_over() const {
    return position_ && !can_move(position_->board, reference::Disc::black) &&
           !can_move(position_->board, reference::Disc::white);
  }

  Record record_;
  std::optional<reference::Game> position_;  // Nothing after an illegal move.
  std::uint64_t squares_ = 0;
  std::size_t lines_ = 0;
  std::size_t last_plies_ = 0;
  bool listed_;          // Its first line has a number other than 1.
  bool stated_ = false;  // Its result has been read.
};

}  // namespace

void read_transcripts(Lines& lines, const Visit& visit) {
  std::optional<OpenGame> game;
  for (TranscriptLines ahead(lines); ahead.peek() != nullptr; ahead.advance()) {
    if (game && game->goes_on_with(ahead)) {
      game->add(ahead.peek()->record);
      continue;
    }
    if (game) visit(game->record());
    TranscriptLine& first = *ahead.peek();
    if (first.record.plies.empty() && !first.headed) {
      first.record.refuse(first.record.line, "a move such as f5", first.text);
    }
    game.emplace(first);
  }
  if (game) visit(game->record());
}

}  // namespace flipcheck::records
