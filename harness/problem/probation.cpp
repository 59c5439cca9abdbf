#include "harness/problem/probation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/base/text.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/stress/budgets.hpp"

namespace flipcheck {
namespace {

/// Each costs a call in every round, for as long as a helper accepts everything.
constexpr std::size_t kRememberedOutputs = 4;

/// The small steps come first, as a checker may check a number's range and nothing else.
std::vector<std::string> words_near(std::string_view word) {
  if (const std::optional<long double> number = number_in(word)) {
    const std::size_t point = word.find('.');
    const std::size_t decimals = point == std::string_view::npos ? 0 : word.size() - point - 1;
    std::vector<std::string> near;
    for (const long double other : {*number + 1, *number - 1, 2 * *number + 1000, -1000.0L}) {
      near.push_back(fmt::format("{:.{}f}", other, decimals));
    }
    return near;
  }
  const bool capitals = std::islower(word.front() & 0xff) == 0;
  const char* const opposite = lower_case(word) == "yes" ? (capitals ? "NO" : "no")  //
                                                         : (capitals ? "YES" : "yes");
  return {std::string(word.rbegin(), word.rend()), std::string(word.size(), word.front()), opposite,
          "0"};
}

std::optional<Assessment> unless_it_breaks(const Probation::Judging& judge, const Case& test,
                                           const std::string& output) try {
  return judge(test, output);
} catch (const HelperError&) {
  return std::nullopt;
}

std::string hint_from(const std::string& words) {
  if (words.empty()) return "";
  return fmt::format(" (it says \"{}\", but only its exit code counts)",
                     printable(words.substr(0, 60)));
}

}  // namespace

std::vector<std::string> near_misses_of(std::string_view output) {
  const std::vector<std::string_view> words = words_of(output);
  if (words.empty()) return {"0\n"};
  std::vector<std::string> misses;
  for (const std::size_t index :
       std::set<std::size_t, std::greater<>>{0, words.size() / 2, words.size() - 1}) {
    const std::string_view word = words[index];
    for (const std::string& other : words_near(word)) {
      if (other == word) continue;
      misses.emplace_back(output).replace(word.data() - output.data(), word.size(), other);
    }
  }
  return misses;
}

void Probation::try_garbage(const Helper& helper, const Suite& cases, const Judging& judge,
                            std::string_view garbage) {
  const std::string what = garbage.empty() ? "a solution that says nothing" : "garbage";
  for (std::uint64_t index = 0; index < cases.size; ++index) {
    const Case test = cases.at(index);
    const std::optional<Assessment> check = unless_it_breaks(judge, test, std::string(garbage));
    if (!check || check->verdict != Verdict::AC) return;
    if (index + 1 == cases.size) {
      helper.blame("cannot be trusted, as it accepts " + what + hint_from(check->message), {}, test,
                   garbage);
    }
  }
}

void Probation::try_near(const Case& test, const std::string& accepted, const Judging& judge) {
  if (passed_) return;
  const std::lock_guard lock(mutex_);
  if (passed_ || ++rounds_ > kBudgets.probation_rounds) return;
  std::vector<std::string> misses = near_misses_of(accepted);
  std::remove_copy(accepted_.begin(), accepted_.end(), std::back_inserter(misses), accepted);
  if (accepted_.size() < kRememberedOutputs) accepted_.insert(accepted);
  if (!doubtful_) doubtful_ = {test, ""};
  for (const std::string& miss : misses) {
    const std::optional<Assessment> check = unless_it_breaks(judge, test, miss);
    if (!check) continue;
    if (check->verdict != Verdict::AC) {
      passed_ = true;
      return;
    }
    if (doubtful_->output.empty()) doubtful_ = {test, miss, check->message};
  }
}

void Probation::require_passed(const Helper& helper) const {
  if (passed_ || !doubtful_) return;
  const auto& [test, output, words] = *doubtful_;
  helper.blame(fmt::format("cannot be trusted, as it rejects no wrong output that is well-formed. "
                           "It {} a changed output{}",
                           output.empty() ? "breaks down given" : "accepts", hint_from(words)),
               {}, test, output);
}

}  // namespace flipcheck
