// Rules that hold for any spec. RapidCheck's choices make the spec and then its input.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "harness/base/error.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/passes.hpp"
#include "harness/spec/writer.hpp"

namespace flipcheck::props {
namespace {

class SpecMaker {
 public:
  /// The writer does not mend conditions, sums, graphs or distinct rows; `mendable` has none.
  SpecMaker(Choices& choices, bool mendable) : choices_(choices), mendable_(mendable) {}

  std::string block(int depth) {
    const std::size_t outer = names_.size();
    std::string text = size();
    for (int more = choices_.between(1, 3); more > 0; --more) text += "; " + statement(depth);
    names_.resize(outer);
    return text;
  }

 private:
  std::string fresh() { return fmt::format("x{}", ++declared_); }
  std::string pick(std::initializer_list<const char*> texts) { return choices_.pick(texts); }

  /// Each @ becomes a new name, and each $ a size in scope.
  std::string filled(const std::string& pattern) {
    std::string text;
    for (const char c : pattern) {
      text += c == '@' ? fresh() : c == '$' ? choices_.pick(names_) : std::string(1, c);
    }
    return text;
  }

  std::string size() {
    const std::string range = names_.empty() || choices_.one_in(2)
                                  ? pick({"1..6", "0..4", "2..1e5"})
                                  : filled(pick({"0..$", "$..20", "1..2*$+1"}));
    names_.push_back(fresh());
    return names_.back() + "=" + range;
  }

  std::string line() {
    std::string text =
        pick({"@=-1e9..1e9", "@=0..2^64-1", "@=-1.50..$", "@=1..$", "@=$/2..$+3", "@[$]=1..$",
              "@[2*$]=-5..5 sorted", "@[$]=1..9 distinct", "@=perm($)", "@=parents(0..$)",
              "@[$]=[ab]{1,3}", "@=[1-9][0-9]{0,$}", "7 @=[a-z]{$}"});
    if (!mendable_ && choices_.one_in(4)) text += pick({" $<=$", " $!=$+1", " $*$<=30", " 1<$<9"});
    return filled(text);
  }

  std::string graph() {
    if (choices_.one_in(3)) return filled(pick({"tree($)", "tree(0..$) u<v @=1..9"}));
    std::string text = "graph($,$";
    for (const char* const kind : {",simple", ",connected", ",dag", ",directed"}) {
      text += choices_.one_in(3) ? kind : "";
    }
    return filled(text + pick({")", ") u!=v", ") u<v", ") @=1..$"}));
  }

  std::string repeat(int depth) {
    std::string text = filled(pick({"$*{ ", "($+1)*{ ", "2*{ "}));
    const int first = declared_ + 1;
    text += block(depth + 1) + " }";
    if (mendable_ || choices_.one_in(2)) return text;
    return text + (choices_.one_in(3) ? " distinct" : fmt::format("; sum(x{})<=40", first));
  }

  std::string statement(int depth) {
    const int kind = choices_.below(8);
    if (kind == 0) return size();
    if (kind == 1 && !mendable_) return graph();
    if (kind == 2 && depth < 2) return repeat(depth);
    if (kind != 3) return line();
    const std::string first = line();
    return "add " + first + " | ask " + line();
  }

  Choices& choices_;
  bool mendable_;
  std::vector<std::string> names_;
  int declared_ = 0;
};

using Parsed = std::shared_ptr<const spec::Spec>;

/// RapidCheck gives up, and so fails, if too many of the specs are refused.
void for_all_specs(bool mendable,
                   const std::function<void(const Parsed&, const std::string&, Choices&)>& check) {
  EXPECT_TRUE(rc::check([&] {
    Choices choices(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    const std::string text = SpecMaker(choices, mendable).block(0);
    Parsed parsed;
    std::string input;
    try {
      parsed = std::make_shared<const spec::Spec>(spec::parse(text));
      const spec::Recipe recipe = spec::recipe_for(choices, choices.below(160));
      input = spec::Generator(*parsed).generate(choices, recipe);
    } catch (const Error& error) {
      RC_LOG() << error.what();
      RC_ASSERT(std::string(error.what()).find("cannot be met") != std::string::npos);
      RC_DISCARD("the spec cannot be met");
    }
    RC_LOG() << text << "\n" << input;
    check(parsed, input, choices);
  }));
}

std::string fault_in(const Parsed& parsed, const std::string& input) {
  const auto violation = read(*parsed, input, spec::Spacing::strict).violation;
  return violation ? violation->message + " in\n" + input : "";
}

TEST(Specs, what_is_generated_is_valid_and_is_written_back_as_it_was_read) {
  for_all_specs(false, [](const Parsed& parsed, const std::string& input, Choices& /*choices*/) {
    RC_ASSERT(fault_in(parsed, input) == "");
    spec::Value values;
    read(*parsed, input, spec::Spacing::strict, &values);
    RC_ASSERT(write(*parsed, values).value_or("nothing") == input);
  });
}

TEST(Specs, all_that_the_shrinker_offers_is_valid) {
  for_all_specs(false, [](const Parsed& parsed, const std::string& input, Choices& choices) {
    struct Enough {};
    for (const ShrinkPass& pass : passes_of(parsed)) {
      int offers = 0;
      const Attempt attempt{[&](const Case& offered) {
        RC_ASSERT(fault_in(parsed, offered.input) == "");
        if (++offers == 25) throw Enough();
        return choices.one_in(4);
      }};
      try {
        pass.run({.input = input}, attempt);
      } catch (const Enough&) {
        continue;
      }
    }
    for (const auto& [scaled, size] : scaled_down(*parsed, input)) {
      RC_ASSERT(fault_in(parsed, scaled.input) == "");
    }
  });
}

TEST(Specs, the_writer_mends_counts_ranges_and_order_after_any_cut) {
  for_all_specs(true, [](const Parsed& parsed, const std::string& input, Choices& choices) {
    spec::Value values;
    read(*parsed, input, spec::Spacing::strict, &values);
    const std::vector<spec::Site> sites = sites_in(*parsed, values);
    RC_PRE(!sites.empty());
    const spec::Site site = choices.pick(sites);
    const spec::Int length = spec::uniform(choices, {0, site.size->number});
    const spec::Cut cut{spec::uniform(choices, {0, site.size->number - length}), length,
                        spec::Cut::Indices::shifted};
    const std::optional<std::string> written = write(*parsed, values, {{site.size, cut}});
    RC_PRE(written.has_value());
    RC_ASSERT(fault_in(parsed, *written) == "");
  });
}

}  // namespace
}  // namespace flipcheck::props
