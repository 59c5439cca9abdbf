#include <fmt/format.h>

#include "harness/report/markup.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {

namespace {

/// One suite of one test, in which `result` is the element "failure", "error" or "system-out".
std::string document_of(const StressReport& report, const char* result, const std::string& type,
                        const std::string& message, const std::string& details) {
  const std::string failures = std::string_view(result) == "failure" ? "1" : "0";
  const std::string errors = std::string_view(result) == "error" ? "1" : "0";
  const std::string time = fmt::format("{:.3f}", report.seconds);
  pugi::xml_document document;
  const Element test =
      Element(document)
          .add("testsuites",
               {{"tests", "1"}, {"failures", failures}, {"errors", errors}, {"time", time}})
          .add("testsuite", {{"name", "flipcheck stress"},
                             {"tests", "1"},
                             {"failures", failures},
                             {"errors", errors},
                             {"time", time}})
          .add("testcase",
               {{"classname", report.problem}, {"name", report.program}, {"time", time}});
  if (type.empty()) {
    test.add(result, {}, details);
  } else {
    test.add(result, {{"type", type}, {"message", message}}, details);
  }
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text_of(document);
}

}  // namespace

std::string as_junit(const StressReport& report) {
  if (report.verdict == Verdict::AC) {
    return document_of(report, "system-out", "", "", details_text(report));
  }
  const std::string code = code_of(report.verdict);
  return document_of(report, "failure", code, code + ": " + meaning_of(report.verdict),
                     details_text(report));
}

std::string as_junit_error(const std::string& program, const std::string& message) {
  return document_of({.problem = "flipcheck", .program = program}, "error", "no verdict",
                     message.substr(0, message.find('\n')), message);
}

}  // namespace flipcheck
