#include "harness/problem/output_validator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/problem/probation.hpp"

namespace flipcheck {

OutputValidator::OutputValidator(std::string_view role, const HelperSource& source,
                                 const ProblemFiles& files)
    : files_(files), role_(role), helper_(role, source.source), convention_(source.convention) {}

Ruling OutputValidator::by_trial(const std::function<Ruling(Convention)>& ask) const {
  if (convention_ != Convention::unknown) return ask(convention_);
  if (Ruling as_icpc = ask(Convention::icpc); as_icpc.kind != Ruling::Kind::broken) {
    convention_ = Convention::icpc;
    return as_icpc;
  }
  Ruling as_testlib = ask(Convention::testlib);
  if (as_testlib.passes()) convention_ = Convention::testlib;
  return as_testlib;
}

Ruling OutputValidator::call(Convention convention, const Case& test, std::string_view output,
                             const ValidatorFlags& flags) const {
  auto [run, folder] = helper_.call(
      call_in(convention, test, output, flags_for(helper_, flags), files_.helper_limits));
  return ruling_in(convention, std::move(run), *folder, files_.objective);
}

Ruling OutputValidator::rule_on(const Case& test, std::string_view output,
                                const ValidatorFlags& flags) const {
  return by_trial([&](Convention convention) { return call(convention, test, output, flags); });
}

void OutputValidator::try_as_cms(const Case& test) const {
  if (convention_ != Convention::unknown) return;
  const auto kind_for = [&](std::string_view output) {
    return call(Convention::cms, test, output, {}).kind;
  };
  const std::string answer = test.answer.value_or("");
  if (!answer.empty() && kind_for(answer) != Ruling::Kind::accepted) return;
  std::vector<std::string> wrong = near_misses_of(answer);
  wrong.emplace_back(kGarbage);
  if (std::any_of(wrong.begin(), wrong.end(), [&](const std::string& output) {
        return kind_for(output) == Ruling::Kind::rejected;
      })) {
    convention_ = Convention::cms;
  }
}

Assessment OutputValidator::verdict_in(const Ruling& ruling, const Case& test,
                                       std::string_view output,
                                       const std::function<std::optional<Ruling>()>& right) const {
  using enum Ruling::Kind;
  if (ruling.kind == broken) {
    helper_.blame(describe_breakdown(ruling.run, ruling.convention), ruling.run, test, output);
  }
  if (ruling.kind == accepted) return {Verdict::AC, ruling.reason};
  if (ruling.kind == rejected) {
    return {Verdict::WA, ruling.reason.empty()
                             ? fmt::format("The {} rejects it.", role_)
                             : fmt::format("The {} says: {}", role_, ruling.reason)};
  }
  const std::optional<Ruling> full = right();
  if (!full || !full->passes()) {
    helper_.blame("gives points, and only a reference that it passes can show how many are full,",
                  ruling.run, test, output);
  }
  const double sign = files_.objective == Objective::minimise ? -1 : 1;
  const double rounding = 1e-9 * std::max(1.0, std::abs(full->points));
  if (full->kind == scored && sign * (ruling.points - full->points) >= -rounding) return {};
  return {Verdict::WA,
          fmt::format("The {} gives it {} points, and a right output {}.", role_, ruling.points,
                      full->kind == scored ? fmt::to_string(full->points) : "the full score")};
}

std::vector<ValidatorFlags> flags_that_may_apply(const ProblemFiles& files, const Case& test) {
  if (!files.judges_as_icpc()) return std::vector<ValidatorFlags>(1);
  if (test.origin.kind == Origin::Kind::stored) {
    return {files.checker_flags.at(files.tests.at(test.origin.index).input)};
  }
  std::vector<ValidatorFlags> all;
  for (const auto& [input, flags] : files.checker_flags) {
    if (std::find(all.begin(), all.end(), flags) == all.end()) all.push_back(flags);
  }
  return all;
}

}  // namespace flipcheck
