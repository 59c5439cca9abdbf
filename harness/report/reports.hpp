// A stress report for a terminal, a browser and a CI server.
#pragma once

#include <string>

#include "harness/engine/stress.hpp"

namespace flipcheck {

/// "Ran 1,204 cases (...) ...".
std::string coverage_sentence(const StressReport& report);

/// Everything below the headline. Safe to print.
std::string details_text(const StressReport& report);

/// One page that needs no other file, and holds no script.
std::string as_html(const StressReport& report, const std::string& rerun_command);

std::string as_junit(const StressReport& report);

}  // namespace flipcheck
