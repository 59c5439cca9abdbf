#include "harness/cli/stress_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/report/manifest.hpp"
#include "harness/report/reports.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck::cli {
namespace {

std::string rerun_command(const StressOutput& output, const fs::path& input) {
  Words words = output.rerun_start;
  words.insert(words.end(), {"--input", input});
  words.insert(words.end(), output.rerun_end.begin(), output.rerun_end.end());
  for (std::string& word : words) word = shell_quoted(word);
  return fmt::to_string(fmt::join(words, " "));
}

}  // namespace

void require_room(const StressOutput& output) {
  if (output.junit.empty()) return;
  require_unprotected(output.junit);
  // Not every compiler says which files it reads, and none does after an error.
  const std::string ending = fs::path(output.junit).extension().string() + ' ';
  const bool is_code = language_of(output.junit) != nullptr ||
                       (ending != " " && contains(".h .hh .hpp .inc .o .a .so ", ending));
  if (is_code && fs::exists(output.junit)) {
    throw Error("--junit: by its name, " + output.junit +
                " is an input of a build. Name another file");
  }
  if (output.saved.has_use_for(output.junit)) {
    throw Error("--junit: " + output.junit + " is where a failure is saved. Name another file");
  }
}

fs::path save_unshrunk(const Failure& failure, const StressOutput& output) {
  const Shrunk unshrunk{failure};
  output.saved.save(unshrunk);
  return output.saved.input_to_rerun(unshrunk);
}

ExitCode publish(const StressReport& report, const StressOutput& output) {
  require_room(output);  // The builds have found more inputs.
  const std::string rerun =
      report.shrunk ? rerun_command(output, output.saved.input_to_rerun(*report.shrunk)) : "";
  // The verdict comes first, so that it is not lost if a file cannot be written.
  const bool accepted = report.verdict == Verdict::AC;
  if (output.json) {
    fmt::print("{}\n", as_json(report, rerun));
  } else {
    fmt::print("{}  {} on {}: {}\n{}",
               painted(code_of(report.verdict), accepted ? Colour::green : Colour::red),
               printable(report.program), printable(report.problem), meaning_of(report.verdict),
               details_text(report));
  }
  if (report.shrunk) {
    std::string names = output.saved.save(*report.shrunk);
    names += output.saved.save_page(as_html(report, rerun));
    if (!output.json) {
      fmt::print("Saved in {}: {}\nRerun: {}\n", printable(output.saved.path().string()), names,
                 printable(rerun));
    }
  }
  if (!output.junit.empty()) write_file(output.junit, as_junit(report));
  return accepted ? kAllWell : kWrong;
}

}  // namespace flipcheck::cli
