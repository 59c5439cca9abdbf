// A stress report for a terminal, a browser, a CI server and a script.
#pragma once

#include <string>

#include "harness/stress/stress.hpp"

namespace flipcheck {

/// "Ran 1,204 cases (...) ...".
std::string evidence_text(const StressReport& report);

/// "Smallest failing input", or less of a claim where shrinking was cut short or guessed.
std::string input_title(const Shrunk& shrunk);

/// Everything below the headline. Safe to print.
std::string details_text(const StressReport& report);

/// One page that needs no other file, and holds no script.
std::string as_html(const StressReport& report, const std::string& rerun_command);

std::string as_junit(const StressReport& report);
/// For a run that ended with no verdict.
std::string as_junit_error(const std::string& program, const std::string& message);

std::string as_json(const StressReport& report, const std::string& rerun_command);

}  // namespace flipcheck
