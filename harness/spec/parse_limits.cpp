// Ranges that are written as a statement writes them. In `n k; a[n]; 1<=k<n<=2e5; 1<=a[i]<=1e9`,
// each name looks ahead for the nearest terms that are known by then: n gets 2..2e5, and k 1..n-1.
#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/spec/misreadings.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

using Relation = Condition::Relation;

/// Where a chain has the field.
struct Mention {
  const Chain* chain;
  int link;
  std::size_t place;
  /// It is |x|, for a number x.
  bool is_magnitude;
};

/// Returns what is inside |s|, len(s) or abs(x), or nothing.
std::string_view measured_in(std::string_view text) {
  for (const std::string_view opening : {"|", "len(", "abs("}) {
    if (text.size() > opening.size() && text.starts_with(opening)) {
      return text.substr(opening.size(), text.size() - opening.size() - 1);
    }
  }
  return {};
}

std::vector<Mention> mentions_of(const Parsing& parsing, const Field& field) {
  const bool is_number = field.kind == Field::Kind::number;
  const auto is_field = [&](std::string_view text) {
    return text == field.name || name_of_item(text) == field.name;
  };
  std::vector<Mention> mentions;
  for (const Chain& chain : parsing.chains) {
    if (chain.links.back().back().place <= field.place) continue;
    // What follows another field of this name is about that one.
    const std::string& first = chain.links[0][0].text;
    if (chain.signs.empty() && first.substr(0, first.find('[')) == field.name) break;
    for (int link = 0; link < std::ssize(chain.links) && !chain.signs.empty(); ++link) {
      for (const Term& term : chain.links[link]) {
        const bool is_measured = is_field(measured_in(term.text));
        if (is_measured || (is_number && is_field(term.text))) {
          mentions.push_back({&chain, link, term.place, is_number && is_measured});
        }
      }
    }
  }
  return mentions;
}

bool is_known(const Parsing& parsing, const Term& term) {
  const std::vector<std::string_view> names = names_in(term.text);
  return std::all_of(names.begin(), names.end(), [&](std::string_view name) {
    if (parsing.find(name) || (name == "i" && parsing.counter != nullptr)) return true;
    const std::optional<int> slot = parsing.find(name_of_item(name));
    return slot && !parsing.spec.fields[*slot].count;
  });
}

struct Limit {
  Expression value;
  /// How many strict signs lie between it and the field.
  int gaps = 0;
};

/// Returns the tightest of a link's known terms. If the link is next to the field, the chain's
/// comparisons with those terms then need no check of their own.
std::optional<Expression> tightest_of(Parsing& parsing, const Mention& mention, int link,
                                      bool is_upper) {
  const auto kind = is_upper ? Expression::Kind::min : Expression::Kind::max;
  std::optional<Expression> tightest;
  for (const Term& term : mention.chain->links[link]) {
    if (!is_known(parsing, term)) continue;
    const Expression value = value_of(parsing, term);
    tightest = tightest ? combined(kind, *tightest, value) : value;
    if (std::abs(link - mention.link) == 1) {
      parsing.limits_taken.emplace(std::minmax(term.place, mention.place));
    }
  }
  return tightest;
}

/// Goes along the chain each way, for as long as its terms get lower, or higher if `is_upper`. The
/// first known ones are the limit.
std::optional<Limit> limit_from(Parsing& parsing, const Mention& mention, bool is_upper) {
  const Chain& chain = *mention.chain;
  for (const int step : {-1, 1}) {
    int gaps = 0;
    for (int link = mention.link + step; link >= 0 && link < std::ssize(chain.links);
         link += step) {
      const Comparator& sign = chain.signs[std::min(link, link - step)];
      const bool rises = (step > 0) != sign.swapped;
      if (sign.relation == Relation::unequal) break;
      if (sign.relation != Relation::equal && rises != is_upper) break;
      gaps += static_cast<int>(sign.relation == Relation::below);
      if (const auto value = tightest_of(parsing, mention, link, is_upper)) {
        return Limit{*value, gaps};
      }
    }
  }
  return std::nullopt;
}

[[noreturn]] void refuse_half_a_range(const Spec& spec, const Field& field, bool has_lower) {
  const std::string shown = field.kind == Field::Kind::string
                                ? "|" + field.name + "|"
                                : field.name + (field.count ? "[i]" : "");
  spec.fail(field.place,
            fmt::format("{} has no range here: it lacks {} limit made of numbers and earlier names",
                        shown, has_lower ? "an upper" : "a lower"),
            fmt::format("1<={}<=2e5", shown));
}

bool is_taken(const Parsing& parsing, const Term& term) {
  return std::any_of(parsing.limits_taken.begin(), parsing.limits_taken.end(), [&](auto places) {
    return places.first == term.place || places.second == term.place;
  });
}

}  // namespace

bool has_limits(const Parsing& parsing, const Field& field) {
  return !mentions_of(parsing, field).empty();
}

void take_limits(Parsing& parsing, Field& field) {
  std::optional<Limit> lower;
  std::optional<Limit> upper;
  for (const Mention& mention : mentions_of(parsing, field)) {
    if (lower && upper) break;
    // One equation gives both limits, and a magnitude does, so neither can add to half a range.
    const bool is_equation = mention.chain->signs[0].relation == Relation::equal;
    if ((is_equation || mention.is_magnitude) && (lower || upper)) continue;
    if (!upper) upper = limit_from(parsing, mention, true);
    if (!lower && !mention.is_magnitude) lower = limit_from(parsing, mention, false);
    if (upper && mention.is_magnitude) lower = {constant(0) - upper->value, upper->gaps};
    field.is_exact = is_equation && mention.chain->signs.size() == 1;
    field.text += (field.text.empty() ? "" : " ") + mention.chain->text();
  }
  if (!lower || !upper) refuse_half_a_range(parsing.spec, field, lower.has_value());
  align(lower->value, upper->value);
  const auto moved = [](const Limit& limit, int sign) {
    return limit.gaps == 0 ? limit.value
                           : limit.value + constant(sign * limit.gaps, limit.value.places);
  };
  field.least = moved(*lower, 1);
  field.most = moved(*upper, -1);
}

void declare_names(Parsing& parsing, const Chain& chain, Block& block) {
  std::vector<std::vector<Term>> fresh;
  for (const std::vector<Term>& link : chain.links) {
    fresh.emplace_back();
    for (const Term& term : link) {
      const bool is_item = !name_of_item(term.text).empty();
      const bool is_new = (is_item || !name_of_item(measured_in(term.text)).empty()) &&
                          !is_taken(parsing, term) &&
                          !parsing.find(name_of_item(is_item ? std::string_view(term.text)
                                                             : measured_in(term.text)));
      // A name at either end has only one limit, so it is left to be refused as unknown.
      const bool is_between = &link != &chain.links.front() && &link != &chain.links.back();
      if (is_new && is_between && !parsing.find(term.text)) fresh.back().push_back(term);
    }
    if (fresh.back().empty()) fresh.pop_back();
  }
  refuse_unplaced_names(parsing, fresh);
  for (const std::vector<Term>& link : fresh) {
    for (const Term& term : link) {
      Field field{.name = term.text, .place = term.place};
      take_limits(parsing, field);
      if (Scanner(chain.end).takes_word("prime")) keep_to_primes(parsing, field);
      add_step(block, FieldAt{parsing.declare(std::move(field))});
    }
  }
  parsing.in = chain.end;
  if (!fresh.empty()) parsing.in.takes_word("prime");
}

}  // namespace flipcheck::spec
