#include "harness/builtin/kernel/conventions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <functional>

#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"

namespace flipcheck::kernel {
namespace {

/// How an engine may expect to be asked. The first in each list, with no text, is our own way.
struct CallConvention {
  std::string text;
  std::function<Call(Call)> translate;
};

/// What an engine may answer in place of the `right` answer.
struct AnswerConvention {
  std::string text;
  std::uint64_t (*translate)(const Call& call, std::uint64_t right);
};

int transposed(int square) { return square % 8 * 8 + square / 8; }

Call with_sides_swapped(Call call) {
  std::swap(call.mover, call.opponent);
  return call;
}

/// The rules are symmetric, so the order of the bits alone cannot matter. Only the number of a
/// square can disagree with it.
std::vector<CallConvention> call_conventions(Function function) {
  std::vector<CallConvention> list{
      {"", [](Call call) { return call; }},
      {"it takes the opponent's discs first and the mover's second", with_sides_swapped}};
  if (!takes_square(function)) return list;
  const auto add = [&](const std::string& formula, int (*renumber)(int)) {
    list.push_back(
        {"it has another order of the squares, in which square s is " + formula, [=](Call call) {
           return Call{call.mover, call.opponent, renumber(call.square), call.function};
         }});
  };
  add("63 - s", [](int s) { return 63 - s; });
  add("s ^ 7", [](int s) { return s ^ 7; });
  add("s ^ 56", [](int s) { return s ^ 56; });
  add("s % 8 * 8 + s / 8", transposed);
  add("63 - (s % 8 * 8 + s / 8)", [](int s) { return 63 - transposed(s); });
  add("(s % 8 * 8 + s / 8) ^ 7", [](int s) { return transposed(s) ^ 7; });
  add("(s % 8 * 8 + s / 8) ^ 56", [](int s) { return transposed(s) ^ 56; });
  add("s + 1", [](int s) { return s + 1; });
  add("s / 8 * 10 + s % 8 + 11", [](int s) { return s / 8 * 10 + s % 8 + 11; });
  return list;
}

std::vector<AnswerConvention> answer_conventions(Function function) {
  using Answer = std::uint64_t;
  std::vector<AnswerConvention> list{{"", [](const Call&, Answer right) { return right; }}};
  if (function == Function::flips) {
    list.push_back({"its flips hold the move's own square", [](const Call& call, Answer right) {
                      return right | Answer{1} << call.square;
                    }});
    list.push_back({"its flips hold the move's own square when the move is legal",
                    [](const Call& call, Answer right) {
                      return right == 0 ? 0 : right | Answer{1} << call.square;
                    }});
  } else if (function == Function::last_flips) {
    list.push_back(
        {"it returns twice the count", [](const Call&, Answer right) { return 2 * right; }});
  }
  return list;
}

Calls asked_by(const CallConvention& asking, Calls calls) {
  std::ranges::transform(calls, calls.begin(), asking.translate);
  return calls;
}

bool follows(const AnswerConvention& answering, const Calls& calls,
             const std::vector<std::uint64_t>& answers) {
  return std::ranges::equal(calls, answers, {}, [&](const Call& call) {
    return answering.translate(call, right_answer(call));
  });
}

/// A few calls that rule out most conventions. A kernel need not handle a gap in the centre, so
/// here and in the full check the centre is filled.
Calls first_trial(const Call& failing) {
  Choices choices(0);
  const BoardSet set = random_boards(500, choices);
  Calls calls = set.calls_on(set.boards, failing.function, /*fills_centre=*/true);
  const Call filled = with_centre_filled(failing, 0);
  if (may_be_asked(filled)) calls.push_back(filled);
  return calls;
}

/// The number of calls that the function gets in `sets`, if it passes them all by these
/// conventions.
std::optional<std::uint64_t> calls_passed(const CallConvention& asking,
                                          const AnswerConvention& answering, Function function,
                                          UserKernel& kernel, const std::vector<BoardSet>& sets,
                                          int jobs) {
  std::atomic<std::uint64_t> count = 0;
  std::atomic<bool> passes = true;
  for (const BoardSet& set : sets) {
    const Suite batches = batches_of(set, {function}, {function});
    in_parallel(batches.size, jobs, [&](std::size_t index) {
      if (!passes) return;
      const Calls calls = calls_in(batches.at(index).input);
      count += calls.size();
      const auto answers = kernel.answers_to(asked_by(asking, calls), Purpose::search);
      if (!follows(answering, calls, answers)) passes = false;
    });
  }
  return passes ? std::optional(count.load()) : std::nullopt;
}

}  // namespace

std::optional<std::string> convention_behind(const Call& failing, UserKernel& kernel,
                                             const std::vector<BoardSet>& sets, int jobs) {
  const Function function = failing.function;
  if (function == Function::solve) return std::nullopt;
  const Calls trial = first_trial(failing);
  for (const CallConvention& asking : call_conventions(function)) {
    // A wrong convention names occupied squares, on which a kernel may hang, so this waits briefly.
    const auto answers = kernel.answers_to(asked_by(asking, trial), Purpose::shrink);
    for (const AnswerConvention& answering : answer_conventions(function)) {
      std::vector<std::string> texts{asking.text, answering.text};
      std::erase(texts, "");
      if (texts.empty() || !follows(answering, trial, answers)) continue;
      if (const auto count = calls_passed(asking, answering, function, kernel, sets, jobs)) {
        return fmt::format("{}. With that allowed for, flipcheck_{} is right on all {}.",
                           fmt::join(texts, ", and "), name_of(function), counted(*count, "call"));
      }
    }
  }
  return std::nullopt;
}

}  // namespace flipcheck::kernel
