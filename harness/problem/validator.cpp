#include "harness/problem/validator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

constexpr int kEitherCode = -1;

int valid_code_of(const HelperSource& file) {
  if (file.source.path.extension() == ".ctd") return 0;
  if (file.convention == Convention::unknown) return kEitherCode;
  return file.convention == Convention::icpc ? 42 : 0;
}

Words flags_for(const Helper& validator, const ValidatorFlags& group) {
  if (validator.path().extension() == ".ctd") return {};
  for (const fs::path& name : {validator.path().filename(), validator.path().stem(), fs::path()}) {
    if (const auto found = group.find(name); found != group.end()) return found->second;
  }
  return {};
}

}  // namespace

std::vector<std::string> spellings_of(const std::string& input) {
  std::string tidy_lines;
  for (const std::string_view line : lines_of(input)) {
    tidy_lines.append(line.substr(0, line.find_last_not_of(" \t\r\n") + 1)) += '\n';
  }
  const std::string tidy = tidy_lines.substr(0, tidy_lines.find_last_not_of('\n') + 1) + '\n';
  // A last line that is blank may be an array with no items.
  std::vector<std::string> spellings{tidy, std::min(tidy + '\n', tidy_lines), tidy_lines, input};
  spellings.erase(std::unique(spellings.begin(), spellings.end()), spellings.end());
  return spellings;
}

Validator::Validator(const ProblemFiles& files) : groups_(files.validator_flags) {
  for (const HelperSource& file : files.validators) {
    try {
      members_.emplace_back(new Member{Helper("validator", file.source), valid_code_of(file)});
    } catch (const CannotRunHere& error) {
      const fs::path extension = file.source.path.extension();
      const bool script =
          fs::exists(file.source.path) && (extension == ".ctd" || extension == ".viva");
      if (file.convention != Convention::icpc && !script) throw;
      notes_.push_back(fmt::format("Counted as absent: {}.", error.what()));
      trust_ = Trust::partial;
    }
  }
  if (!exists()) trust_ = Trust::none;
}

void Validator::try_out(const std::optional<Case>& sample) {
  if (!exists()) return;
  const std::string start = sample ? require_valid(*sample).input : "";
  // Where one is absent, the others may only add to it, and then do not read to the end.
  if (!accepts((trust_ == Trust::partial ? start : "") + std::string(kGarbage))) return;
  trust_ = Trust::none;
  notes_.push_back(fmt::format("Garbage gets past {}, so it vouches for no smaller input.",
                               members_.front()->role.name()));
}

std::optional<Validator::Refusal> Validator::refusal_of(const std::string& input, Start start,
                                                        bool learns) const {
  const auto refusal_in = [&](const ValidatorFlags& group) -> std::optional<Refusal> {
    for (const auto& member : members_) {
      const Helper& role = member->role;
      Run done = role.call({kBudgets.helper,
                            flags_for(role, group),
                            {},
                            input,
                            start,
                            [](const Run&) { return true; }})
                     .run;
      const int known = member->valid_code;
      const bool valid =
          known == kEitherCode ? done.code == 0 || done.code == 42 : done.code == known;
      if (done.end != Run::End::exited || !valid) return Refusal{&role, std::move(done)};
      if (learns) member->valid_code = done.code;
    }
    return std::nullopt;
  };
  std::optional<Refusal> first;
  for (const ValidatorFlags& group : groups_) {
    std::optional<Refusal> refusal = refusal_in(group);
    if (!refusal) return std::nullopt;
    if (!first) first = std::move(refusal);
  }
  return first;
}

bool Validator::accepts(const std::string& input) const {
  const std::uint64_t hash = hash_of(input);
  if (hash != last_accepted_ && refusal_of(input, Start::forked)) return false;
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
    if (refusal_of(spelling, Start::forked, true)) continue;
    test.input = spelling;
    return test;
  }
  test.input = spellings.front();
  const auto refusal = refusal_of(test.input, Start::fresh, true);
  if (!refusal) return test;
  const Run& said = refusal->run;
  throw HelperError(
      fmt::format("{} refuses {} (it {}){}{}", refusal->role->name(), test.name,
                  describe_ending(said), so, quoted_block("It says", said.errors + said.output)),
      test);
}

}  // namespace flipcheck
