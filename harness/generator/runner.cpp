#include "harness/generator/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck::generator {
namespace {

/// A file system refuses writes a few blocks before it counts as full.
constexpr std::uintmax_t kLeastSpace = 64 << 10;

/// Why a run gave no input. Whoever catches it adds which run that was.
struct NoInput {
  std::string fault;
};

std::vector<fs::path> files_written_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const bool is_record = entry.path().filename() == kRecordFile;
    if (!is_record && entry.is_regular_file() && entry.file_size() > 0) {
      files.push_back(entry.path());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

bool is_named_as_input(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return name.ends_with(".in") || name.ends_with(".inp") || name == "in" ||
         name.starts_with("in.") || name.starts_with("input");
}

/// What is printed beside a file such as input.txt is chatter; any other file beside it is a log.
std::optional<fs::path> file_with_the_input(const Run& done, const fs::path& folder) {
  const std::vector<fs::path> files = files_written_in(folder);
  if (std::count_if(files.begin(), files.end(), is_named_as_input) == 1) {
    return *std::find_if(files.begin(), files.end(), is_named_as_input);
  }
  if (files.size() > 1 && (trimmed(done.output).empty() ||
                           std::any_of(files.begin(), files.end(), is_named_as_input))) {
    throw NoInput{fmt::format("writes {} files, such as {} and {}, where one input is expected",
                              files.size(), printable(files[0].filename().string()),
                              printable(files[1].filename().string()))};
  }
  if (files.size() == 1 && trimmed(done.output).empty()) return files[0];
  return std::nullopt;
}

Generated collect_input(Run& done, const fs::path& folder) {
  const Limits& limits = kBudgets.generator;
  const NoInput too_large{fmt::format("prints more than {} MiB", limits.output_mib)};
  if (done.end == Run::End::output_limit) throw NoInput(too_large);
  if (done.timed_out()) throw NoInput{fmt::format("does not finish in {} s", limits.seconds)};
  if (!done.succeeded()) throw NoInput{describe_ending(done)};

  const std::optional<fs::path> file = file_with_the_input(done, folder);
  if (file && fs::file_size(*file) > limits.output_mib * kMebibyte) throw NoInput(too_large);
  Generated made{.text = file ? read_file(*file) : std::move(done.output),
                 .file = file ? file->filename() : "",
                 .cpu_seconds = done.cpu_seconds};
  if (trimmed(made.text).empty()) throw NoInput{"prints nothing"};
  if (const fs::path path = folder / kRecordFile; fs::exists(path)) {
    Record record = Record::decode(read_file(path));
    made.draws = std::move(record.draws);
    made.total_draws = record.total;
  }
  return made;
}

std::string described(Words arguments) {
  std::transform(arguments.begin(), arguments.end(), arguments.begin(), shell_quoted);
  return arguments.empty() ? "no arguments"
                           : fmt::format("the arguments {}", fmt::join(arguments, " "));
}

}  // namespace

GeneratorRunner::GeneratorRunner(const Source& source, Words arguments)
    : helper_("generator", source.path, [&] { return (built_ = build_generator(source)).program; }),
      arguments_(std::move(arguments)) {}

GeneratorRunner GeneratorRunner::with_arguments(Words arguments) const {
  GeneratorRunner other = *this;
  other.arguments_ = std::move(arguments);
  return other;
}

Generated GeneratorRunner::run(const DrawPlan& plan) const {
  return run(plan, {kBudgets.generator});
}

std::optional<Generated> GeneratorRunner::try_run(const DrawPlan& plan) const try {
  HelperCall call{.limits = kBudgets.generator, .is_expected = [](const Run&) { return true; }};
  call.limits.seconds = call.limits.idle_limit = kBudgets.steered_generator_seconds;
  return run(plan, std::move(call));
} catch (const Error&) {
  return std::nullopt;
}

Generated GeneratorRunner::run(const DrawPlan& plan, HelperCall call) const {
  using Control = GeneratorProgram::Control;
  // It is never 0, which some libraries take to mean "choose one".
  const std::string seed = std::to_string(plan.seed % ((1U << 31) - 1) + 1);
  Words arguments = arguments_;
  for (std::string& argument : arguments) argument = replaced(argument, "{seed}", seed);
  const std::string encoded = control() == Control::draws ? plan.encoded() : "";

  call.arguments = built_.arguments + arguments;
  call.input = encoded;
  call.adjust = [&](Launch& launch) {
    launch.environment.emplace_back("PYTHONHASHSEED=0");  // It orders a set of strings.
    if (control() == Control::seed) {
      launch.words.insert(launch.words.begin() + 1, "--random-seed=" + seed);
    }
  };
  auto [done, folder] = helper_.call(call);
  if (!fs::is_empty(*folder)) require_space(*folder);
  try {
    return collect_input(done, *folder);
  } catch (const NoInput& refusal) {
    throw Error(fmt::format("{} {}, given {}{}", name(), refusal.fault, described(arguments),
                            quoted_block("Its standard error", done.errors)));
  }
}

/// Few generators check their writes, so a full disk cuts a file short in silence. The first run to
/// see it full tells the others, as it is about to free the space that would have shown them.
void GeneratorRunner::require_space(const fs::path& folder) const {
  if (fs::space(folder).available < kLeastSpace) *ran_out_of_space_ = true;
  if (!*ran_out_of_space_) return;
  throw Error(fmt::format("there is no space left in {}, where {} writes. Free some, or set TMPDIR",
                          fs::temp_directory_path().string(), name()));
}

}  // namespace flipcheck::generator
