#include "harness/problem/cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck {
namespace {

void refuse_if(const std::optional<spec::Violation>& violation, const Case& test) {
  if (!violation) return;
  const std::vector<std::string_view> lines = lines_of(test.input);
  const auto line = violation->line;
  const std::string_view shown = line <= std::ssize(lines) ? trimmed(lines[line - 1]) : "";
  throw Error(fmt::format("{} does not keep to the spec. Line {}: {}{}{}{}", test.name, line,
                          violation->message, shown.empty() ? "" : "\n  ",
                          printable(shown.substr(0, 100)), shown.size() > 100 ? "..." : ""));
}

}  // namespace

Case read_test(const TestFile& file) {
  Case test{.name = file.name.empty() ? display_name(file.input) : file.name,
            .input = read_text(file.input, kLargestInput)};
  if (!file.answer.empty()) test.answer = read_text(file.answer, 4 * kLargestInput);
  return test;
}

bool keeps_to(const spec::Spec& spec, const std::string& input) {
  return !violation_in(spec, input, spec::Spacing::lenient);
}

void require_spec(const spec::Spec& spec, const Case& test) {
  refuse_if(violation_in(spec, test.input, spec::Spacing::lenient), test);
}

void require_layout(const spec::Spec& spec, const Case& test) {
  refuse_if(violation_of_layout(spec, test.input), test);
}

ShrinkPass respelling(ShrinkPass pass, const Validator& validator) {
  pass.run = [run = pass.run, &validator](const Case& start, const Attempt& attempt) {
    Attempt respelled = attempt;
    respelled.offer = [&](Case candidate) {
      if (spellings_of(candidate.input).size() > 1) {
        candidate.input = validator.accepted_spelling(candidate.input).value_or(candidate.input);
      }
      return attempt.offer(std::move(candidate));
    };
    run(start, respelled);
  };
  return pass;
}

SeededTests::SeededTests(const std::vector<SeededFile>& files, int jobs)
    : generators_(files.size()) {
  in_parallel(files.size(), jobs, [&](std::size_t index) {
    generators_[index].emplace("generator", files[index].source);
  });
  for (std::size_t generator = 0; generator < files.size(); ++generator) {
    for (int seed = 0; seed < files[generator].count; ++seed) {
      tests_.push_back({generator, static_cast<std::uint64_t>(seed)});
    }
  }
  const auto is_small = [&](const SeededTest& test) {
    return contains_any(files[test.generator].source.path.stem().string(),
                        {"small", "tiny", "mini"});
  };
  small_ = std::stable_partition(tests_.begin(), tests_.end(), is_small) - tests_.begin();
  if (small_ == 0) small_ = tests_.size();
}

std::pair<Case, Run> SeededTests::make(const SeededTest& seeded) const {
  const Helper& generator = *generators_[seeded.generator];
  Limits limits = kBudgets.helper;
  limits.output_mib = kLargestInput / kMebibyte;
  Run done = generator.call({limits, {std::to_string(seeded.seed)}}).run;
  Case test{.name = fmt::format("the output of {} {}", generator.path().string(), seeded.seed),
            .input = std::move(done.output),
            .origin = {Origin::Kind::generated, seeded.seed}};
  return {std::move(test), std::move(done)};
}

Case SeededTests::at(std::uint64_t index) const {
  const SeededTest& seeded = tests_[index];
  auto [test, done] = make(seeded);
  if (done.succeeded()) return std::move(test);
  const std::string ending = done.end == Run::End::output_limit
                                 ? "prints more than " + as_memory(kLargestInput)
                                 : describe_ending(done);
  throw Error(fmt::format("{} {} on the seed {}{}", generators_[seeded.generator]->name(), ending,
                          seeded.seed, quoted_block("Its standard error", done.errors)));
}

std::optional<Case> SeededTests::generate(std::uint64_t seed, std::uint64_t index,
                                          const Validator& validator) const {
  const std::uint64_t drawn = hash_of(fmt::format("{} {}", seed, index));
  const std::size_t like = (drawn >> 32) % small_;
  // Some generators look their seed up in a table, so a failure here is no fault of theirs.
  auto [test, done] = make({tests_[like].generator, drawn % 1'000'000'000});
  return done.succeeded() && validator.accepts(test.input) ? std::optional(std::move(test))
                                                           : std::nullopt;
}

}  // namespace flipcheck
