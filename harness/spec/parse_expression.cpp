// Numbers, names and arithmetic.
#include <fmt/format.h>

#include <utility>

#include "harness/base/text.hpp"
#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr int kMostOperands = 64;
constexpr int kMostPlaces = 18;
constexpr int kMostDigits = 36;
constexpr std::string_view kItemExample = "a[n] -9<=a[i]<=9 a[i]!=0, or a[n]=1..9 increasing";

bool is_single_string(const Field& field) {
  return field.kind == Field::Kind::string && !field.count && field.words.empty();
}

class ExpressionParser {
 public:
  ExpressionParser(Parsing& parsing, bool in_sum)
      : parsing_(parsing), spec_(parsing.spec), in_(parsing.in), in_sum_(in_sum) {}

  Expression terms() {
    Expression result = factors();
    while (in_.sees("+") || (in_.sees("-") && !in_.sees_negative_limit())) {
      const Kind kind = in_.next() == '+' ? Kind::plus : Kind::minus;
      in_.skip();
      result = combined(kind, std::move(result), factors());
    }
    return in_.takes("<<") ? shifted(std::move(result)) : result;
  }

 private:
  using Kind = Expression::Kind;

  Expression shifted(Expression value) {
    const std::size_t place = in_.place();
    Expression bits = signed_power();
    // C and Python read 1<<30-1 as 1<<29, which is seldom what was meant.
    const bool goes_on = contains("+-*/%", std::string(1, in_.peek())) && !in_.sees_repeat() &&
                         !in_.sees_negative_limit();
    if (goes_on || !is_whole_from(bits, 0)) {
      spec_.fail(place, "a shift takes one whole number that is never below 0", "(1<<30)-1");
    }
    return std::move(value) * combined(Kind::power, constant(2), std::move(bits));
  }

  Expression factors() {
    Expression result = signed_power();
    while ((in_.sees("*") && !in_.sees_repeat()) || in_.sees("/") || in_.sees("%")) {
      const char sign = in_.next();
      const Kind kind = sign == '*' ? Kind::times : sign == '/' ? Kind::over : Kind::modulo;
      in_.skip();
      const std::size_t place = in_.place();
      Expression right = signed_power();
      if (kind != Kind::times && !is_whole_from(right, 1)) {
        spec_.fail(place, "a divisor must be a whole number that is always above 0", "k=1..n/2");
      }
      result = combined(kind, std::move(result), std::move(right));
      limit_places(result.places, place);
    }
    return result;
  }

  Expression signed_power() {
    const std::size_t place = in_.place();
    if (++operands_ > kMostOperands) {
      spec_.fail(place, fmt::format("an expression may have at most {} parts", kMostOperands));
    }
    if (in_.takes("-")) return constant(0) - signed_power();
    const bool is_number = is_digit(in_.peek());
    Expression base = operand();
    // These are the products 2n and n(n-1).
    if (in_.next() == '(' || (is_number && is_in_name(in_.next()))) {
      base = std::move(base) * signed_power();
      limit_places(base.places, place);
      return base;
    }
    if (!in_.takes("^") && !in_.takes("**")) return base;
    const bool braced = in_.takes("{");
    Expression exponent = braced ? terms() : signed_power();
    if (braced) in_.expect("}", "10^{18}");
    if (!is_whole_from(base, 0) || !is_whole_from(exponent, 0)) {
      spec_.fail(place, "a power takes whole numbers that are never below 0",
                 "2*10^5, 2^30, or 1e-6");
    }
    return combined(Kind::power, std::move(base), std::move(exponent));
  }

  Expression operand() {
    const std::size_t place = in_.place();
    if (is_digit(in_.next())) return number();
    if (in_.takes("(")) return closed(terms());
    if (in_.takes("|")) return between_bars();
    Scanner call = in_;
    const std::string name = call.name();
    if (name.empty()) in_.expected("a number or an earlier name", "n=1..2e5 k=0..n-1");
    const bool is_function = contains(" len count sum abs min max gcd ", " " + name + " ");
    if (call.next() != '(' || (!is_function && parsing_.find(name))) {
      return named(Field::Kind::number);
    }
    if (!is_function) {
      spec_.fail(
          place,
          fmt::format("expected min, max, gcd, abs, len, count or sum, but found {}()", name),
          "k=1..min(n,100)");
    }
    in_.skip(name.size() + 1);
    if (name == "len") return closed(named(Field::Kind::string));
    if (name == "count") return closed(count_of_letters());
    if (name == "sum") return closed(sum_of_array());
    if (name == "abs") return closed(combined(Kind::distance, terms(), constant(0)));
    const Kind kind = name == "min" ? Kind::min : name == "max" ? Kind::max : Kind::gcd;
    Expression result = terms();
    while (in_.takes(",")) result = combined(kind, std::move(result), terms());
    if (kind == Kind::gcd && result.places > 0) spec_.fail(place, "gcd() takes whole numbers");
    return closed(std::move(result));
  }

  /// Reads the rest of |s|, which is a length, or of |x-y|.
  Expression between_bars() {
    const std::string name(name_of_item(Scanner(in_).name()));
    const bool is_string =
        std::any_of(spec_.fields.begin(), spec_.fields.end(), [&](const Field& field) {
          return field.name == name && field.kind == Field::Kind::string &&
                 (in_sum_ || field.scope_end == kMostSlots);
        });
    Expression value =
        is_string ? named(Field::Kind::string) : combined(Kind::distance, terms(), constant(0));
    in_.expect("|", "1<=|s|<=1e5, or |x-y|<=2");
    return value;
  }

  Expression count_of_letters() {
    constexpr std::string_view kExample = "s=[01]{n} 1<=count(s,[1])<n";
    const std::size_t place = in_.place();
    const std::optional<int> slot = parsing_.find(in_.name());
    if (!slot || parsing_.subject != slot || !is_single_string(spec_.fields[*slot])) {
      spec_.fail(place, "only a condition can count letters, and those of only one string",
                 kExample);
    }
    in_.expect(",", kExample);
    if (!in_.sees("[")) in_.expected("the letters to count, in brackets", kExample);
    const std::string letters = parse_letters(parsing_);
    const Field string = spec_.fields[*slot];
    if (string.count_slot && string.counted != letters) {
      spec_.fail(place, "each count of one string must be of the same letters", kExample);
    }
    const int count = string.count_slot ? *string.count_slot
                                        : parsing_.declare_tally("count(" + in_.since(place) + ")",
                                                                 constant(0), string.most);
    parsing_.spec.fields[*slot].counted = letters;
    parsing_.spec.fields[*slot].count_slot = count;
    return name_in(count);
  }

  Expression sum_of_array() {
    const std::size_t place = in_.place();
    const std::optional<int> slot = parsing_.find(in_.name());
    if (!slot || !spec_.fields[*slot].count || spec_.fields[*slot].kind != Field::Kind::number ||
        !in_.sees(")")) {
      spec_.fail(place, "any sum but that of one array of numbers can only have an upper limit",
                 "a[n]=1..9 x=1..sum(a), or t*{ n=1..2e5 }; sum(n)<=2e5");
    }
    parsing_.spec.fields[*slot].is_summed = true;
    return name_in(*slot, spec_.fields[*slot].places());
  }

  Expression closed(Expression inside) {
    in_.expect(")", "m=0..min(n*(n-1)/2,2e5)");
    return inside;
  }

  /// Decimals that an exponent does not use up make it a real: 2.5e5 is whole, and 1.0 is not.
  Expression number() {
    const std::size_t place = in_.place();
    std::string mantissa = digits();
    int places = 0;
    if (in_.next() == '.' && is_digit(in_.next(1))) {
      in_.skip();
      const std::string decimals = digits();
      mantissa += decimals;
      places = static_cast<int>(decimals.size());
    }
    const bool negative = in_.next(1) == '-';
    const int sign = negative || in_.next(1) == '+' ? 1 : 0;
    if ((in_.next() == 'e' || in_.next() == 'E') && is_digit(in_.next(1 + sign))) {
      in_.skip(1 + sign);
      places += (negative ? 1 : -1) * std::stoi(digits().substr(0, 4));
    }
    limit_places(places, place);
    mantissa.append(std::max(-places, 0), '0');
    if (mantissa.size() > kMostDigits) {
      spec_.fail(place, fmt::format("a number may have at most {} digits", kMostDigits),
                 "x=[1-9][0-9]{0,99}, for a longer one");
    }
    Int value = 0;
    for (const char digit : mantissa) value = 10 * value + (digit - '0');
    return constant(value, std::max(places, 0));
  }

  std::string digits() {
    std::string found;
    for (; is_digit(in_.next()) || (in_.next() == '_' && is_digit(in_.next(1))); in_.skip()) {
      if (in_.next() != '_') found += in_.next();
    }
    return found;
  }

  /// Reads a name, with its subscript if it has one.
  Expression named(Field::Kind kind) {
    const std::size_t place = in_.place();
    std::string name = in_.name();
    if (name == "i" && !parsing_.find(name) && parsing_.counter != nullptr && !in_sum_) {
      return index(*parsing_.counter);
    }
    if (in_.next() == '[' && !in_.takes("[i]") && !in_.takes("[j]")) {
      in_.expected("[i], which stands for each item", kItemExample);
    }
    const std::string written = name.empty() ? name : in_.since(place);
    const bool is_declared = std::any_of(spec_.fields.begin(), spec_.fields.end(),
                                         [&](const Field& field) { return field.name == name; });
    if (!is_declared && !name.empty()) name = name_of_item(written);
    const int slot = slot_of(name, place);
    const Field& field = spec_.fields[slot];
    if (field.kind != kind) {
      spec_.fail(place, name + (kind == Field::Kind::number ? " is a string" : " is no string"),
                 "s=[a-z]{1,100}; k=1..len(s)");
    }
    if (!field.count || in_sum_) return name_in(slot, field.places());
    if (written == name) {
      spec_.fail(place, name + " is an array, so only sum() can take it whole",
                 "sum(a)<=1e6, or a[i]!=0 for each item");
    }
    return item_of(slot, written, place);
  }

  Expression index(Counter& counter) {
    if (!counter.slot) {
      const Expression last = combined(Kind::max, counter.count, constant(1));
      counter.slot = parsing_.declare_tally("i", constant(1), last);
    }
    return name_in(*counter.slot);
  }

  Expression item_of(int slot, const std::string& written, std::size_t place) {
    if (parsing_.subject != slot) {
      spec_.fail(place, "only a condition can take items, and those of only one array",
                 kItemExample);
    }
    if (const std::string subscript(1, written.end()[written.back() == ']' ? -2 : -1]);
        parsing_.find(subscript)) {
      spec_.fail(place, "the spec has its own " + subscript + ", and no one item can be named",
                 "a[i]!=0 or a[j]!=0 for each item, with a letter that is free");
    }
    const Field array = spec_.fields[slot];
    const int item = array.item_slot
                         ? *array.item_slot
                         : parsing_.declare_tally(array.name + "[i]", array.least, array.most);
    parsing_.spec.fields[slot].item_slot = item;
    return name_in(item, array.places());
  }

  [[nodiscard]] int slot_of(const std::string& name, std::size_t place) const {
    if (name.empty()) in_.expected("the name of a string", "s=[a-z]{1,100}; k=1..len(s)");
    std::optional<int> found = parsing_.find(name);
    for (int slot = parsing_.block_start; in_sum_ && slot < parsing_.next_slot(); ++slot) {
      const Field& field = spec_.fields[slot];
      if (field.name != name || field.kind == Field::Kind::tally || found == slot) continue;
      if (found) spec_.fail(place, "sum() cannot tell which " + name + " is meant: rename one");
      found = slot;
    }
    if (found) return *found;
    spec_.fail(place,
               name + " has no range here. Give it one first, in this block or one around it",
               fmt::format("{0}=1..2e5, or 1<={0}<=2e5", name));
  }

  [[nodiscard]] bool is_whole_from(const Expression& expression, Int least) const {
    return expression.places == 0 && expression.range(spec_.widest).least >= least;
  }

  void limit_places(int places, std::size_t place) const {
    if (places <= kMostPlaces) return;
    spec_.fail(place, fmt::format("a real may have at most {} decimals", kMostPlaces));
  }

  Parsing& parsing_;
  const Spec& spec_;
  Scanner& in_;
  bool in_sum_;
  int operands_ = 0;
};

}  // namespace

Expression parse_expression(Parsing& parsing) { return ExpressionParser(parsing, false).terms(); }

Expression parse_term(Parsing& parsing) { return ExpressionParser(parsing, true).terms(); }

Expression parse_count(Parsing& parsing) {
  const std::size_t place = parsing.in.place();
  Expression count = parse_expression(parsing);
  if (count.places > 0) parsing.spec.fail(place, "expected a whole number", "a[n]=0.00..1.00");
  refuse_range_as_arithmetic(parsing, count, place);
  return count;
}

Expression value_of(Parsing& parsing, const Term& term) {
  const Scanner resumed = std::exchange(parsing.in, term.start);
  Expression value = parse_expression(parsing);
  if (parsing.in.since(term.place) != term.text) parsing.in.expected("a comparison", "l<r");
  parsing.in = resumed;
  return value;
}

}  // namespace flipcheck::spec
