// Numbers, names and arithmetic.
#include <fmt/format.h>

#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr int kMostOperands = 64;
constexpr int kMostPlaces = 18;
constexpr int kMostDigits = 36;

class ExpressionParser {
 public:
  ExpressionParser(Parsing& parsing, bool in_sum)
      : parsing_(parsing), spec_(parsing.spec), in_(parsing.in), in_sum_(in_sum) {}

  Expression terms() {
    Expression result = factors();
    while (in_.sees("+") || in_.sees("-")) {
      const Kind kind = in_.next() == '+' ? Kind::plus : Kind::minus;
      in_.skip();
      result = combined(kind, std::move(result), factors());
    }
    return result;
  }

 private:
  using Kind = Expression::Kind;

  Expression factors() {
    Expression result = signed_power();
    while ((in_.sees("*") && !in_.sees_repeat()) || in_.sees("/")) {
      const Kind kind = in_.next() == '*' ? Kind::times : Kind::over;
      in_.skip();
      const std::size_t place = in_.place();
      Expression right = signed_power();
      if (kind == Kind::over && !is_whole_from(right, 1)) {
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
    Expression base = operand();
    if (!in_.takes("^") && !in_.takes("**")) return base;
    const bool braced = in_.takes("{");
    Expression exponent = braced ? terms() : signed_power();
    if (braced) in_.expect("}", "10^{18}");
    if (!is_whole_from(base, 0) || !is_whole_from(exponent, 0)) {
      spec_.fail(place, "a power takes whole numbers that are never below 0", "2^30, or 1e-6");
    }
    return combined(Kind::power, std::move(base), std::move(exponent));
  }

  Expression operand() {
    const std::size_t place = in_.place();
    if (is_digit(in_.next())) return number();
    if (in_.takes("(")) return closed(terms());
    const std::string name = in_.name();
    if (name.empty()) in_.expected("a number or an earlier name", "n=1..2e5 k=0..n-1");
    if (in_.next() != '(') return value_of(name, place, Field::Kind::number);
    in_.skip();
    if (name == "len") return closed(value_of(in_.name(), place, Field::Kind::string));
    if (name != "min" && name != "max") {
      spec_.fail(place, fmt::format("expected min, max or len, but found {}()", name),
                 name == "sum" ? "t*{ n=1..2e5 }; sum(n)<=2e5" : "k=1..min(n,100)");
    }
    Expression result = terms();
    while (in_.takes(",")) {
      result = combined(name == "min" ? Kind::min : Kind::max, std::move(result), terms());
    }
    return closed(std::move(result));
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
    if (is_in_name(in_.next())) in_.expected("an operator after the number", "a[2*n]=1..2*10^5");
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

  Expression value_of(const std::string& name, std::size_t place, Field::Kind kind) {
    const int slot = slot_of(name, place);
    const Field& field = spec_.fields[slot];
    if (field.kind != kind) {
      spec_.fail(place, name + (kind == Field::Kind::number ? " is a string" : " is no string"),
                 "s=[a-z]{1,100}; k=1..len(s)");
    }
    if (field.count && !in_sum_) {
      spec_.fail(place, name + " is an array, so only sum() can take it", "sum(a)<=1e6");
    }
    return name_in(slot, field.places());
  }

  [[nodiscard]] int slot_of(const std::string& name, std::size_t place) const {
    if (name.empty()) in_.expected("the name of a string", "s=[a-z]{1,100}; k=1..len(s)");
    std::optional<int> found = parsing_.find(name);
    for (int slot = parsing_.block_start; in_sum_ && slot < parsing_.next_slot(); ++slot) {
      if (spec_.fields[slot].name != name || found == slot) continue;
      if (found) spec_.fail(place, "sum() cannot tell which " + name + " is meant: rename one");
      found = slot;
    }
    if (found) return *found;
    spec_.fail(place,
               name + " has no range here. Give it one first, in this block or one around it",
               fmt::format("{0}=1..2e5, for 1 <= {0} <= 2*10^5", name));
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

/// False if there is none.
bool skip_operand(Scanner& in) {
  while (in.sees("-")) in.skip();
  const std::size_t start = in.place();
  while (is_in_name(in.next()) || (in.next() == '.' && is_digit(in.next(1)))) in.skip();
  const bool braced = in.next() == '{' && in.place() == start;
  if (in.next() != '(' && !braced) return in.place() > start;
  for (int depth = 0; in.next() != '\0';) {
    depth += in.next() == '(' || in.next() == '{' ? 1 : 0;
    depth -= in.next() == ')' || in.next() == '}' ? 1 : 0;
    in.skip();
    if (depth == 0) break;
  }
  return true;
}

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

Scanner past_expression(Scanner in) {
  Scanner end = in;
  while (skip_operand(in)) {
    end = in;
    if (in.sees_repeat() || std::string_view("+-*/^").find(in.peek()) == std::string_view::npos) {
      break;
    }
    in.skip(in.sees("**") ? 2 : 1);
  }
  return end;
}

}  // namespace flipcheck::spec
