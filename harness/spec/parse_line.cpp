// One line of the input, or one of several.
#include "harness/base/text.hpp"
#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::string_view kLineExample = "n=1..2e5 k=0..n; a[n]=-1e9..1e9";
constexpr std::string_view kChoiceExample = "q*{ add x=1..9 | pop }";

bool sees_line_end(Scanner& in) {
  const char next = in.peek();
  return in.rest().empty() || next == ';' || next == '\n' || next == '}' ||
         (next == '|' && in.bars_ahead() == 0);
}

bool sees_condition(const Scanner& in) { return !chain_at(in).signs.empty(); }

/// A field is x=..., a[n] or a name whose limits come later, but a[i]!=0 starts a condition.
bool sees_field(const Parsing& parsing) {
  Scanner in = parsing.in;
  const Field field{.name = Scanner(in).name(), .place = in.place()};
  if (field.name.empty()) return false;
  in.name();
  const bool is_array = in.next() == '[';
  const Chain chain = chain_at(parsing.in);
  if (chain.signs.empty()) {
    return is_array || (!parsing.find(field.name) && has_limits(parsing, field));
  }
  return chain.signs[0].sign == "=" &&
         (is_array ? chain.links[0][0].text.ends_with(']') : in.sees("="));
}

class LineParser {
 public:
  explicit LineParser(Parsing& parsing) : parsing_(parsing), in_(parsing.in) {}

  Block items(Block line) {
    const int first_slot = parsing_.next_slot();
    while (!sees_line_end(in_)) {
      if (sees_field(parsing_)) {
        add_step(line, FieldAt{parse_field(parsing_)});
      } else if (sees_condition(in_)) {
        parse_condition(parsing_, line);
      } else {
        refuse_bound_as_word(parsing_, line);
        add_step(line,
                 in_.sees("\"") ? quoted_word() : bare_word(parsing_.next_slot() == first_slot));
      }
      in_.takes(",");
    }
    refuse_vanishing_strings(line);
    if (prints(line)) add_step(line, LineEnd{});
    return line;
  }

  /// Outside a choice of lines, a bare word is far more often a name that lacks its range.
  void refuse_bare_names() const {
    if (!bare_name_) return;
    Scanner name = *bare_name_;
    name.expected("a name with its range, or a word in quotes", kLineExample);
  }

 private:
  Word quoted_word() {
    in_.skip();
    Word word;
    for (; in_.next() > ' ' && in_.next() <= '~' && in_.next() != '"'; in_.skip()) {
      word.text += in_.next();
    }
    if (word.text.empty() || in_.next() != '"') in_.expected("one word in quotes", "\"END\"");
    in_.skip();
    return word;
  }

  /// After a field, a bare word must be digits: any other there is more likely a mistake.
  Word bare_word(bool leading) {
    Scanner start = in_;
    const std::size_t place = in_.place();
    const std::string word(in_.rest().substr(0, in_.rest().find_first_of(" ;\n|}")));
    const auto is_all = [&](auto kind) { return std::all_of(word.begin(), word.end(), kind); };
    const bool is_signs = is_all([](char c) { return contains("+-*/?!<>=@%&", {&c, 1}); });
    const bool is_negative =
        word[0] == '-' && word.find_first_not_of("0123456789", 1) > word.size();
    if (word.empty() ||
        (!is_all(is_digit) && !(leading && (is_all(is_in_name) || is_signs || is_negative)))) {
      in_.expected("a name with its range, a condition, or a word in quotes", kLineExample);
    }
    if (parsing_.find(word)) {
      parsing_.spec.fail(place, word + " is a name",
                         "\"" + word + "\" for the word, or copy=" + word + " for its value");
    }
    if (is_letter(word[0]) && !bare_name_) bare_name_ = start;
    in_.skip(word.size());
    return {word};
  }

  void refuse_vanishing_strings(const Block& line) const {
    for (auto step = line.begin(); step != line.end(); ++step) {
      const auto* const at = std::get_if<FieldAt>(&step->what);
      if (at == nullptr) continue;
      const Field& field = parsing_.spec.fields[at->slot];
      if (field.kind != Field::Kind::string || field.widest.least > 0) continue;
      if (field.count || std::any_of(step + 1, line.end(), is_printed)) {
        parsing_.spec.fail(field.place, "a string that may be empty must end its line",
                           "s=[a-z]{0,9}; t=[a-z]{0,9}");
      }
    }
  }

  Parsing& parsing_;
  Scanner& in_;
  std::optional<Scanner> bare_name_;
};

bool sees_choice(Scanner in) {
  // A bar in quotes, among a string's letters or in |s| is no choice.
  for (char closing = 0; closing != 0 ? in.next() >= ' ' : !sees_line_end(in); in.skip()) {
    if (in.next() == '\\' && in.next(1) != '\0') {
      in.skip();
    } else if (closing != 0) {
      closing = in.next() == closing ? '\0' : closing;
    } else if (in.next() == '|') {
      in.skip(in.bars_ahead() - 1);
    } else if (const std::size_t kind = std::string_view("\"[{").find(in.next()); kind < 3) {
      closing = "\"]}"[kind];
    }
  }
  return in.next() == '|';
}

}  // namespace

Block parse_items(Parsing& parsing, Block start) {
  LineParser parser(parsing);
  Block line = parser.items(std::move(start));
  parser.refuse_bare_names();
  return line;
}

Block parse_line(Parsing& parsing) {
  if (!sees_choice(parsing.in)) return parse_items(parsing, {});
  const std::size_t place = parsing.in.place();
  Choice choice{parsing.declare({.kind = Field::Kind::choice, .place = place}), {}};
  const int outer_start = parsing.block_start;
  std::size_t bar = 0;
  do {
    parsing.block_start = parsing.next_slot();
    choice.lines.push_back(LineParser(parsing).items({}));
    if (!prints(choice.lines.back())) parsing.in.expected("a line to choose", kChoiceExample);
    if (choice.lines.size() > 1) {
      refuse_values_as_lines(parsing, choice.lines.end()[-2], bar, choice.lines.back());
    }
    parsing.close_scope(parsing.block_start);
    bar = parsing.in.place();
  } while (parsing.in.takes("|"));
  parsing.block_start = outer_start;
  parsing.spec.fields[choice.slot].text = parsing.in.since(place);
  return {Step{std::move(choice)}};
}

}  // namespace flipcheck::spec
