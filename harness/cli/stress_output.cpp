#include "harness/cli/stress_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/report/reports.hpp"
#include "harness/report/saved_failure.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck::cli {
namespace {

std::string rerun_command(const StressOutput& output, const fs::path& stem) {
  Words words = output.rerun_start;
  words.insert(words.end(), {"--input", stem.string() + ".in"});
  words.insert(words.end(), output.rerun_end.begin(), output.rerun_end.end());
  for (std::string& word : words) word = shell_quoted(word);
  return fmt::to_string(fmt::join(words, " "));
}

/// Where the failure that the report shows is saved.
fs::path stem_of_shown(const Shrunk& shrunk, const fs::path& folder) {
  return stem_for(shrunk.smallest(), folder, shrunk.guessed ? "smaller" : "failure");
}

/// Returns the names of the files.
std::string save_failure(const StressReport& report, const fs::path& folder, const fs::path& page,
                         const std::string& rerun) {
  const Shrunk& shrunk = *report.shrunk;
  const auto saved = [](const Failure& failure, const fs::path& stem) {
    return fmt::format(failure.test.answer ? fmt::runtime("{0}.in, {0}.ans, {0}.out, ")
                                           : fmt::runtime("{0}.in, {0}.out, "),
                       save(failure, stem).stem().string());
  };
  std::string names = saved(shrunk.smallest(), stem_of_shown(shrunk, folder));
  if (shrunk.guessed) {
    names += saved(shrunk.failure, stem_for(shrunk.failure, folder, "failure"));
  } else if (!is_protected(folder / "smaller.in")) {
    for (const char* const stale : {"smaller.in", "smaller.ans", "smaller.out"}) {
      if (!is_protected(folder / stale)) fs::remove(folder / stale);
    }
  }
  write_file(page, as_html(report, rerun));
  return names + page.filename().string();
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
  const auto resolved = [](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path));
  };
  for (const char* const name : {"failure.in", "failure.ans", "failure.out", "report.html"}) {
    if (fs::exists(output.junit) && !fs::is_regular_file(output.junit)) break;
    if (resolved(output.junit) != resolved(output.folder / name)) continue;
    throw Error(
        fmt::format("--junit: {} is where a failure is saved. Name another file", output.junit));
  }
}

ExitCode publish(const StressReport& report, const StressOutput& output) {
  require_room(output);  // The builds have found more inputs.
  const fs::path page = report.shrunk ? claim_page(output.folder) : "";
  const std::string rerun =
      report.shrunk ? rerun_command(output, stem_of_shown(*report.shrunk, output.folder)) : "";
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
    const std::string names = save_failure(report, output.folder, page, rerun);
    if (!output.json) {
      fmt::print("Saved in {}: {}\nRerun: {}\n", printable(output.folder.string()), names,
                 printable(rerun));
    }
  }
  if (!output.junit.empty()) write_file(output.junit, as_junit(report));
  return accepted ? kAllWell : kWrong;
}

}  // namespace flipcheck::cli
