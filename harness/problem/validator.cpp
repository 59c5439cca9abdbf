#include "harness/problem/validator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/problem/convention.hpp"
#include "harness/problem/probation.hpp"

namespace flipcheck {
namespace {

/// Checktestdata takes no flags, and exits with 0 for a valid input, even in an ICPC package.
bool is_checktestdata(const fs::path& path) { return path.extension() == ".ctd"; }

}  // namespace

std::vector<std::string> spellings_of(const std::string& input) {
  const std::string tidy_lines = without_trailing_blanks(input);
  const std::string tidy = tidy_lines.substr(0, tidy_lines.find_last_not_of('\n') + 1) + '\n';
  // A last line that is blank may be an array with no items.
  std::vector<std::string> spellings{tidy, std::min(tidy + '\n', tidy_lines), tidy_lines, input};
  spellings.erase(std::unique(spellings.begin(), spellings.end()), spellings.end());
  return spellings;
}

Validator::Member::Member(const HelperSource& file)
    : helper("validator", file.source),
      convention(is_checktestdata(file.source.path) ? Convention::testlib : file.convention) {
  if (!fs::is_directory(file.source.path)) return;
  fs::copy(file.source.path, own_files.emplace().path(), fs::copy_options::recursive);
}

Validator::Validator(const ProblemFiles& files)
    : limits_(files.helper_limits), groups_(files.validator_flags) {
  for (const HelperSource& file : files.validators) {
    try {
      members_.emplace_back(file);
    } catch (const Error& error) {
      const fs::path& path = file.source.path;
      const bool script =
          fs::exists(path) && (is_checktestdata(path) || path.extension() == ".viva");
      if (file.convention != Convention::icpc && !script) throw;
      const std::string_view why = error.what();
      notes_.push_back(fmt::format("Counted as absent: {}.",
                                   why.substr(0, std::min(why.find(":\n"), why.find('\n')))));
      trust_ = Trust::partial;
    }
  }
  if (!exists()) trust_ = Trust::none;
}

void Validator::try_out(const std::optional<Case>& sample) {
  if (!exists()) return;
  const std::string start = sample ? require_valid(*sample).input : "";
  // Where a validator is absent, the others may have left the end of the input to it.
  if (!accepts((trust_ == Trust::partial ? start : "") + std::string(kGarbage))) return;
  trust_ = Trust::none;
  notes_.push_back(fmt::format("Garbage gets past {}, so it vouches for no smaller input.",
                               members_.front().helper.name()));
}

std::optional<Validator::Objection> Validator::objection_of(const Member& member,
                                                            const ValidatorFlags& flags,
                                                            const std::string& input, Start start,
                                                            bool learns) const {
  const Helper& helper = member.helper;
  HelperCall call{.limits = limits_, .input = input, .start = start};
  if (!is_checktestdata(helper.path())) call.arguments = flags_for(helper, flags);
  // Most guesses are refused, so only refusal_of() pays for a second, fresh run.
  call.is_expected = [](const Run&) { return true; };
  call.adjust = [&](Launch& launch) {
    if (member.own_files) launch.folder = member.own_files->path();
  };
  Run done = helper.call(call).run;
  for (const Convention convention : {Convention::testlib, Convention::icpc}) {
    const bool may_apply =
        member.convention == Convention::unknown || member.convention == convention;
    if (may_apply && done.end == Run::End::exited && done.code == accepting_code_of(convention)) {
      if (learns) member.convention = convention;
      return std::nullopt;
    }
  }
  return Objection{&helper, std::move(done)};
}

std::optional<Validator::Objection> Validator::objection_to(const std::string& input, Start start,
                                                            bool learns) const {
  std::optional<Objection> gravest;
  for (const ValidatorFlags& group : groups_) {
    std::optional<Objection> objection;
    for (auto member = members_.begin(); !objection && member != members_.end(); ++member) {
      objection = objection_of(*member, group, input, start, learns);
    }
    if (!objection) return std::nullopt;
    if (!gravest || broke_down(objection->run)) gravest = std::move(objection);
  }
  return gravest;
}

std::optional<Validator::Objection> Validator::refusal_of(const Case& test) const {
  std::optional<Objection> objection = objection_to(test.input, Start::fresh, true);
  if (objection && broke_down(objection->run)) {
    objection->helper->blame(describe_breakdown(objection->run, Convention::unknown),
                             objection->run, test);
  }
  return objection;
}

bool Validator::admits(const std::string& input) const {
  const std::optional<Objection> objection = objection_to(input, Start::reused);
  if (!objection || !broke_down(objection->run)) return !objection;
  return !refusal_of({.name = "a case of the spec", .input = input});
}

bool Validator::accepts(const std::string& input) const {
  const std::uint64_t hash = hash_of(input);
  if (hash != last_accepted_ && objection_to(input, Start::reused)) return false;
  last_accepted_ = hash;
  return true;
}

std::optional<std::string> Validator::accepted_spelling(const std::string& input) const {
  for (std::string& spelling : spellings_of(input)) {
    if (accepts(spelling)) return std::move(spelling);
  }
  return std::nullopt;
}

Case Validator::require_valid(Case test, const std::string& so) const {
  if (!exists()) return test;
  const std::vector<std::string> spellings = spellings_of(test.input);
  for (const std::string& spelling : spellings) {
    if (objection_to(spelling, Start::reused, true)) continue;
    test.input = spelling;
    return test;
  }
  test.input = spellings.front();
  const auto refusal = refusal_of(test);
  if (!refusal) return test;
  const Run& said = refusal->run;
  throw HelperError(
      fmt::format("{} refuses {} (it {}){}{}", refusal->helper->name(), test.name,
                  describe_ending(said), so, quoted_block("It says", said.errors + said.output)),
      test);
}

}  // namespace flipcheck
