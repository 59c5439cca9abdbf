// A command and its options, as data. The parser, the help, the manual page and the shell's
// completion are all made from it.
#pragma once

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/machine.hpp"

namespace flipcheck::cli {

enum ExitCode { kAllWell = 0, kWrong = 1, kCannotDo = 2 };

struct Option {
  enum class Takes { nothing, one, many };

  /// "--seed", "-o,--output", or "FILE" for a positional one.
  std::string names;
  /// How the help names the value, as in "--out DIR".
  std::string value_name;
  std::string help;
  Takes takes;
  std::function<void(const std::string&)> store;
  bool is_required = false;
  std::vector<std::string> choices{};
  /// The name of an earlier option that cannot go with it.
  std::string excluded{};

  Option required() && { return is_required = true, std::move(*this); }
  Option one_of(std::vector<std::string> words) && {
    return choices = std::move(words), std::move(*this);
  }
  Option excludes(std::string name) && { return excluded = std::move(name), std::move(*this); }
};

struct Command {
  std::string name;
  std::string purpose;
  std::string examples;
  /// They store into the command's own static options.
  std::vector<Option> options;
  /// Returns the exit code, or throws Error.
  std::function<ExitCode()> run;
  /// Where the words after "--" go, if they are a command of their own.
  std::vector<std::string>* after_dashes = nullptr;
  /// Is told when the command's words cannot be parsed, so that it can replace an earlier report.
  /// The words start with the command's name, and leave out those in `after_dashes`.
  std::function<void(const std::vector<std::string>& words, const std::string& message)>
      on_refusal{};
};

inline Option flag(std::string names, bool& target, std::string help) {
  return {std::move(names), "", std::move(help), Option::Takes::nothing,
          [&](const std::string&) { target = true; }};
}

template <class Target>
Option text(std::string names, Target& target, std::string help, std::string value_name = "") {
  return {std::move(names), std::move(value_name), std::move(help), Option::Takes::one,
          [&](const std::string& word) { target = word; }};
}

inline Option texts(std::string names, std::vector<std::string>& target, std::string help,
                    std::string value_name = "") {
  return {std::move(names), std::move(value_name), std::move(help), Option::Takes::many,
          [&](const std::string& word) { target.push_back(word); }};
}

/// Numbers are parsed here, as CLI11 reads "010" as octal and wraps "-1".
template <class Number, class Target>
Option number(const std::string& name, Target& target, Number least, Number most,
              std::string help) {
  const auto store = [=, &target](const std::string& digits) {
    Number value{};
    const char* const end = digits.data() + digits.size();
    const auto parsed = std::from_chars(digits.data(), end, value);
    if (parsed.ec != std::errc{} || parsed.ptr != end || !(value >= least && value <= most)) {
      throw Error(fmt::format("{}: expected a number from {} to {}, found \"{}\"", name, least,
                              most, digits));
    }
    target = value;
  };
  return {name, "N", std::move(help), Option::Takes::one, store};
}

// The options that several commands take.

Option problem_option(std::string& id);
Option seed_option(std::optional<std::uint64_t>& seed, const std::string& name = "--seed",
                   std::string help = "Repeats a run (default: a new seed)");
Option jobs_option(int& jobs);
Option json_option(bool& json);
Option subtask_option(int& subtask, std::string help = "Keep to a subtask");

struct SearchOptions {
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  int jobs = core_count();
  std::string out = "flipcheck-out";
  bool json = false;
};

/// `options`, and those of a search after them.
std::vector<Option> with_search_options(std::vector<Option> options, SearchOptions& search);

inline std::vector<std::string> or_standard_input(const std::vector<std::string>& files) {
  return files.empty() ? std::vector<std::string>{"-"} : files;
}

}  // namespace flipcheck::cli
