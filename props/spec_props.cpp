// Rules that hold for any spec. RapidCheck's choices make the spec and then its input.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "harness/base/error.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/model.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::props {
namespace {

class SpecMaker {
 public:
  /// `repair` does not mend conditions, sums, graphs or distinct rows; `mendable` has none.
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
        pick({"@=-1e9..1e9", "@=0..2^64-1", "@=-1.50..$", "@=1..$", "@=$/2..2e5+$", "@[$]=1..$",
              "@[2*$]=-5..5 sorted", "@[$]=1..9 distinct", "@=perm($)", "@=parents(0..$)",
              "@[$]=[ab]{1,3}", "@=[1-9][0-9]{0,$}", "7 @=[a-z]{$}", "@[$]={-1,1,50}", "@={no,yes}",
              "@=1..1e3 prime", "@[$]=1..i", "@[$]=1..99 prime decreasing",
              "@[$]=0..2i non-increasing"});
    // A cut may leave this range empty, which no repair can mend.
    if (!mendable_ && choices_.one_in(16)) text = "@=$/2..$+3";
    if (!mendable_ && choices_.one_in(4)) {
      const std::string name = fresh();
      text = fmt::format(
          fmt::runtime(pick({"{0}=perm($+2) {0}[i]!=i", "{0}[$] -5<={0}[i]<=5 {0}[i]!=0",
                             "{0}[$]=0..99 sorted {0}[i]%3==i%3", "{0}[$]=1..9 @=0..sum({0})",
                             "{0}[$]=1..50 distinct sum({0})%4==0", "1<={0}<=99 gcd({0},$+1)==1",
                             "{0}=0..9 {0}==1 or abs({0}-$)>2"})),
          name);
    }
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
    if (kind == 4 && !mendable_) {
      return filled(
          pick({"$*{ @=1..i @=0..9 }", "$*{ @=1..99 @=1..3 } decreasing", "$*{ @=1..9 } sorted"}));
    }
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
    // The spec is made of bytes, so that RapidCheck can shrink one that fails.
    const auto any_byte = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint8_t>());
    const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(120, any_byte);
    Choices of_spec(bytes);
    const std::string text = SpecMaker(of_spec, mendable).block(0);
    Choices choices(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    Parsed parsed;
    std::string input;
    try {
      parsed = std::make_shared<const spec::Spec>(spec::parse(text));
      const spec::CasePlan plan = spec::plan_for(choices, choices.below(160));
      input = spec::Generator(*parsed).generate(choices, plan);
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
  const auto violation = violation_in(*parsed, input, spec::Spacing::strict);
  return violation ? violation->message + " in\n" + input : "";
}

TEST(Specs, what_is_generated_is_valid_and_is_written_back_as_it_was_read) {
  for_all_specs(false, [](const Parsed& parsed, const std::string& input, Choices& /*choices*/) {
    RC_ASSERT(fault_in(parsed, input) == "");
    const auto model = spec::model_of(parsed);
    const std::optional<input::Document> document = model->read(input::Text(input));
    RC_ASSERT(document.has_value());
    RC_ASSERT(model->written(input::Edit(*document)) == input);
  });
}

/// A size of 0 may leave a later range empty, as in "n=0..4 k=1..n".
spec::Int lowest_safe(const spec::Field& size) { return std::max<spec::Int>(size.widest.least, 1); }

TEST(Specs, repair_mends_counts_ranges_and_order_after_any_cut_and_any_values) {
  for_all_specs(true, [](const Parsed& parsed, const std::string& input, Choices& choices) {
    const auto model = spec::model_of(parsed);
    const input::Document document = model->read(input::Text(input)).value();
    input::Edit edit(document);
    for (const input::WordId word : document.words()) {
      const spec::Field& field = parsed->fields[document.field_of(word).number()];
      const bool is_free =
          model->field(document.field_of(word)).is_value() && !field.is_size && !field.is_bound;
      if (is_free && choices.one_in(3)) edit.set(word, choices.between(-20, 20));
    }
    const input::Dimension dimension = choices.pick(document.dimensions());
    const spec::Field& size = parsed->fields[dimension.field.number()];
    const auto spare = static_cast<int>(dimension.size - lowest_safe(size));
    if (size.is_size && size.least.kind == spec::Expression::Kind::constant && spare > 0) {
      const int length = choices.between(1, spare);
      const int from = choices.between(0, static_cast<int>(dimension.size) - length);
      edit = without(edit, *model, dimension, shrinking::Cut(from, from + length),
                     shrinking::plain_strategy());
    }
    RC_ASSERT(fault_in(parsed, model->written(edit)) == "");
  });
}

// The passes offer only what the model admits, so one whose candidates were all broken would offer
// nothing. This holds them to getting somewhere.
TEST(Specs, if_every_input_fails_then_the_first_size_falls_to_its_least) {
  for_all_specs(true, [](const Parsed& parsed, const std::string& input, Choices& /*choices*/) {
    Shrinking shrinking{.passes = shrinking::passes_for(spec::model_of(parsed)), .seconds = 1e6};
    // The other passes take long, and have nothing to add here.
    std::erase_if(shrinking.passes, [](const ShrinkPass& pass) {
      return pass.name != "drop by each strategy" && pass.name != "halve lists" &&
             pass.name != "lower each number";
    });
    const Judge judge = judging_by([&](const std::string& candidate) {
      RC_ASSERT(fault_in(parsed, candidate) == "");
      return std::optional<std::string>("fails");
    });
    const std::string smallest =
        shrink(shrinking, judge, {.test = {.input = input}}).failure.test.input;
    RC_ASSERT(std::stoi(smallest) <= static_cast<int>(lowest_safe(parsed->fields[1])));
  });
}

}  // namespace
}  // namespace flipcheck::props
