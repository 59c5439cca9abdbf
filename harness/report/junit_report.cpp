#include <fmt/format.h>

#include "harness/report/markup.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {

std::string as_junit(const StressReport& report) {
  const bool failed = report.verdict != Verdict::AC;
  const std::string failures = failed ? "1" : "0";
  const std::string time = fmt::format("{:.3f}", report.seconds);
  pugi::xml_document document;
  const Element test =
      Element(document)
          .add("testsuites",
               {{"tests", "1"}, {"failures", failures}, {"errors", "0"}, {"time", time}})
          .add("testsuite", {{"name", "flipcheck stress"},
                             {"tests", "1"},
                             {"failures", failures},
                             {"errors", "0"},
                             {"time", time}})
          .add("testcase",
               {{"classname", report.problem}, {"name", report.program}, {"time", time}});
  if (failed) {
    const std::string code = code_of(report.verdict);
    test.add("failure", {{"type", code}, {"message", code + ": " + meaning_of(report.verdict)}},
             details_text(report));
  } else {
    test.add("system-out", {}, details_text(report));
  }
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text_of(document);
}

}  // namespace flipcheck
