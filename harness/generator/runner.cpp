#include "harness/generator/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/toolchain/compile.hpp"

namespace flipcheck::generation {
namespace {

constexpr int kLargestCaseMib = 64;
constexpr double kGeneratorSeconds = 10;

/// Why a run gave no input. Whoever catches it adds which run that was.
struct NoInput {
  std::string fault;
};

std::string python_2_advice(const std::string& errors) {
  const bool python_2 = contains_any(
      errors, {"Missing parentheses in call to 'print'", "name 'xrange'", "name 'raw_input'",
               "name 'long'", "name 'unichr'", "attribute 'maxint'", "attribute 'lowercase'",
               "attribute 'letters'", "print >>"});
  return python_2 ? "\nIt is written for Python 2, and flipcheck runs Python 3." : "";
}

std::string shown_errors(const std::string& errors) {
  if (trimmed(errors).empty()) return "";
  return ":\n" + indented(abridged(printable(trimmed(errors)), 20)) + python_2_advice(errors);
}

GeneratorProgram build_or_blame(const Source& source, const std::string& name) try {
  return build_generator(source);
} catch (const CompileError& error) {
  throw Error(name + " does not build" + shown_errors(error.what()));
}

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
  const NoInput too_large{fmt::format("prints more than {} MiB", kLargestCaseMib)};
  if (done.end == Run::End::output_limit) throw NoInput(too_large);
  if (done.timed_out()) throw NoInput{fmt::format("does not finish in {} s", kGeneratorSeconds)};
  if (!done.succeeded()) throw NoInput{describe_ending(done)};

  const std::optional<fs::path> file = file_with_the_input(done, folder);
  if (file && fs::file_size(*file) > kLargestCaseMib * kMebibyte) throw NoInput(too_large);
  Generated made{.text = file ? read_file(*file) : std::move(done.output),
                 .file = file ? file->filename() : "",
                 .cpu_seconds = done.cpu_seconds};
  if (trimmed(made.text).empty()) throw NoInput{"prints nothing"};
  return made;
}

}  // namespace

GeneratorRunner::GeneratorRunner(const Source& source, Words arguments)
    : name_("the generator " + source.path.string()),
      built_(build_or_blame(source, name_)),
      arguments_(std::move(arguments)) {}

GeneratorRunner GeneratorRunner::without_arguments() const {
  GeneratorRunner bare = *this;
  bare.arguments_.clear();
  return bare;
}

Generated GeneratorRunner::run(const Recipe& recipe) const {
  return run_within(kGeneratorSeconds, recipe);
}

std::optional<Generated> GeneratorRunner::try_run(const Recipe& recipe) const try {
  return run_within(kGeneratorSeconds / 5, recipe);
} catch (const Error&) {
  return std::nullopt;
}

Generated GeneratorRunner::run_within(double seconds, const Recipe& recipe) const {
  using Control = GeneratorProgram::Control;
  // Never 0, which means "choose one" to some.
  const std::string seed = std::to_string(recipe.seed % ((1U << 31) - 1) + 1);
  Words arguments = arguments_;
  for (std::string& argument : arguments) argument = replaced(argument, "{seed}", seed);

  const Limits limits{
      .seconds = seconds, .memory_mib = 2048, .output_mib = kLargestCaseMib, .patience = seconds};
  Launch launch = launch_of(built_.program, limits, built_.arguments + arguments, Start::forked);
  FolderPool::Folder folder = folders_->take();
  launch.folder = folder->path();
  launch.environment.emplace_back("PYTHONHASHSEED=0");  // It decides the order of a set of strings.
  if (control() == Control::seed) {
    launch.words.insert(launch.words.begin() + 1, "--random-seed=" + seed);
  }

  Run done = flipcheck::run(launch, control() == Control::draws ? recipe.encoded() : "");
  try {
    Generated made = collect_input(done, launch.folder);
    if (const fs::path record = launch.folder / kRecordFile;
        recipe.recorded > 0 && fs::exists(record)) {
      made.draws = draws_in_record(read_file(record));
      fs::remove(record);
    }
    folders_->give_back(std::move(folder));
    return made;
  } catch (const NoInput& refusal) {
    std::transform(arguments.begin(), arguments.end(), arguments.begin(), shell_quoted);
    const std::string given = arguments.empty()
                                  ? "no arguments"
                                  : fmt::format("the arguments {}", fmt::join(arguments, " "));
    throw Error(
        fmt::format("{} {}, given {}{}", name_, refusal.fault, given, shown_errors(done.errors)));
  }
}

}  // namespace flipcheck::generation
