// Turns a shrunk failure into the report's summary, boards, causes and notes.
#pragma once

#include "harness/engine/stress.hpp"

namespace flipcheck {

/// For a failure of the plain build, which is in `report.failure`.
void diagnose(const Problem& problem, const StressOptions& options, const Judge& judge,
              StressReport& report);

/// For a sanitizer's finding, which is in `report.failure`.
void diagnose_undefined(const Problem& problem, const StressOptions& options, const Judge& plain,
                        const Judge& sanitized, StressReport& report);

}  // namespace flipcheck
