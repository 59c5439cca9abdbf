// What a verdict rests on, in words. Every case of the run is in one of the counts.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/report/fates.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {

std::string evidence_text(const StressReport& report) {
  const Evidence& evidence = report.evidence;
  std::string text =
      fmt::format("Ran {} ({} stored, {} generated)", counted(evidence.compared(), "case"),
                  grouped(evidence.stored), grouped(evidence.generated()));
  if (evidence.tests != evidence.compared()) text += " with " + counted(evidence.tests, "game");
  if (report.sanitized_cases > 0) {
    text += fmt::format(", and {} under sanitizers,", grouped(report.sanitized_cases));
  }
  text += fmt::format(" in {:.1f} s. Slowest {:.3f} s, peak memory {}. Seed {}.", report.seconds,
                      evidence.slowest_seconds, as_memory(evidence.peak_bytes), report.seed);
  if (report.exhaustive.whole) {
    text += "\nThat is every input that there is.";
  } else if (!report.exhaustive.claim.empty()) {
    text += fmt::format("\nThey include {}.", report.exhaustive.claim);
  }
  std::vector<std::string> others;
  for (const FateName& name : kFateNames) {
    if (name.fate == Fate::compared || evidence[name.fate] == 0) continue;
    others.push_back(fmt::format("{} {}", grouped(evidence[name.fate]), name.words));
  }
  if (others.empty()) return text;
  return fmt::format("{}\nNot compared, of {} in all: {}.", text, counted(evidence.total(), "case"),
                     fmt::join(others, "; "));
}

}  // namespace flipcheck
