// What GGF and SGF share: games that open with "(;" and hold properties such as B[d3].
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/builtin/records/lines.hpp"
#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

/// AB[e4][d5] is two properties of one name.
struct Property {
  std::int64_t line;
  std::string name;  // In lower case.
  std::string value;
};

class PropertyScanner {
 public:
  explicit PropertyScanner(Lines& lines) : lines_(lines) {}

  [[nodiscard]] std::int64_t line() const { return line_.number; }

  /// The rest of the line, after blanks and line ends. Empty only at the end of the file.
  std::string_view ahead();

  bool take(std::string_view mark);

  /// Passes over comment lines, and the counts that servers put before games. False at the end.
  bool find_game();

  /// Passes over the rest of a game that cannot be read.
  void skip_to_next_game();

  /// The properties up to the next thing that is none. A value with no end is noted in `record`.
  std::vector<Property> take_properties(Record& record);

 private:
  bool next_line();
  std::optional<std::string> take_value();

  Lines& lines_;
  Line line_{};
  std::string_view rest_;
};

/// Notes a GM that is not Othello, and the size in an SZ or a BO if it is not 8.
void note_other_games(const Property& property, Record& record);

/// With komi, a result is not the difference in discs.
bool gives_komi(const Property& property);

/// Adds the move of a B or a W. What follows a slash is an evaluation and a time.
void add_move(const Property& property, Record& record);

}  // namespace flipcheck::records
