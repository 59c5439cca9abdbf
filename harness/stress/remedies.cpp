// Failures that a flag or a small edit mends. Each is proved by trying it.
#include <fmt/format.h>

#include <set>

#include "harness/base/text.hpp"
#include "harness/stress/diagnosis.hpp"

namespace flipcheck {
namespace {

bool differs_only_in_case(const Oracle& oracle, const Failure& failure) {
  return failure.verdict == Verdict::WA && failure.test.answer && oracle.check_ignoring_case &&
         oracle.check_ignoring_case(failure.test, failure.run.output).verdict == Verdict::AC;
}

/// Returns the first few NAMEs of which `text` mentions NAME.in or NAME.out in quotes.
std::set<std::string> file_names_in(std::string_view text) {
  constexpr std::size_t kMost = 3;
  std::set<std::string> names;
  for (const std::string_view ending : {".in\"", ".in'", ".out\"", ".out'"}) {
    for (auto end = text.find(ending); end != std::string_view::npos && names.size() < kMost;
         end = text.find(ending, end + 1)) {
      const std::size_t start = text.find_last_of("\"'/ \n", end) + 1;
      if (start < end) names.emplace(text.substr(start, end - start));
    }
  }
  return names;
}

/// Returns NAME if the program, given NAME.in, writes its answer to NAME.out.
std::optional<std::string> files_used_by(const ProgramJudge& plain, const std::string& source,
                                         const Failure& failure) {
  if (plain.oracle().interact || !contains(source, ".out")) return std::nullopt;
  // A name that the program puts together shows in its error, or as a file that it leaves.
  std::set<std::string> names = file_names_in(source + failure.run.errors);
  const ScratchFolder first;
  static_cast<void>(
      plain.run_on(failure.test, [&](Launch& launch) { launch.folder = first.path(); }));
  for (const fs::path& left : entries_of(first.path())) {
    if (left.extension() == ".out") names.insert(left.stem());
  }
  names.erase(plain.oracle().named_files);

  for (const std::string& name : names) {
    Oracle with_files = plain.oracle();
    with_files.named_files = name;
    const ScratchFolder folder;
    const Run run =
        ProgramJudge(with_files, plain.program()).run_on(failure.test, [&](Launch& launch) {
          launch.folder = folder.path();
        });
    if (run.succeeded() && !run.output.empty() && fs::exists(folder.path() / (name + ".out"))) {
      return name;
    }
  }
  return std::nullopt;
}

/// The proof is that the same source passes once freopen leaves its stream alone.
bool fails_for_freopen(const Oracle& oracle, const BuildVariant& build, const Failure& failure) {
  const std::optional<Program> mended = build(Variant::without_freopen);
  if (!mended) return false;
  const Trial trial = ProgramJudge(oracle, *mended)(failure.test, {});
  if (!trial.failure) return trial.fate == Fate::compared;
  return trial.failure->verdict == Verdict::PE && failure.verdict != Verdict::PE;
}

}  // namespace

std::optional<std::string> remedy_for(const ProgramJudge& plain, const BuildVariant& build,
                                      const Failure& failure) {
  const Oracle& oracle = plain.oracle();
  if (differs_only_in_case(oracle, failure)) {
    return "the output differs only in letter case. If the judge takes either, give --ignore-case";
  }
  // A template may keep its setIO in a header.
  std::string text;
  for (const fs::path& file : plain.program().files) {
    if (fs::is_regular_file(file)) text += read_file(file);
  }
  if (const auto name =
          failure.run.output.empty() ? files_used_by(plain, text, failure) : std::nullopt) {
    return fmt::format(
        "it reads {0}.in and writes {0}.out, in place of the standard streams. If the judge has it "
        "do so, give --files {1}",
        *name, shell_quoted(*name));
  }
  if (oracle.named_files.empty() && contains(text, "freopen") &&
      fails_for_freopen(oracle, build, failure)) {
    return "a leftover freopen: with it disabled, this input is answered. Remove it, or put it "
           "under #ifndef ONLINE_JUDGE";
  }
  return std::nullopt;
}

}  // namespace flipcheck
