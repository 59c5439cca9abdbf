// The growth that timings suggest, and how it is shown.
#include "harness/stress/diagnosis.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "harness/base/text.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {
namespace {

std::vector<Growth> timings(double power) {
  std::vector<Growth> growth;
  for (int size = 1000; size <= 32000; size *= 2) {
    growth.push_back(
        {"n = " + std::to_string(size), 1.0 * size, 0.001 + std::pow(size / 32000.0, power)});
  }
  return growth;
}

TEST(Growth, IsNamedFromTheLargestSizes) {
  EXPECT_EQ(growth_suggested_by(timings(1)), "linear, or n log n, about size^1.0");
  EXPECT_EQ(growth_suggested_by(timings(2)), "quadratic, about size^2.0");
  EXPECT_EQ(growth_suggested_by(timings(3)), "cubic, about size^3.0");
  EXPECT_EQ(growth_suggested_by(timings(20)), std::nullopt);
}

TEST(Growth, IsDrawnInTheTerminalAndOnThePage) {
  StressReport report{.problem = "sum", .program = "a.cpp", .verdict = Verdict::TLE};
  report.explanation.growth = timings(2);
  EXPECT_TRUE(contains(details_text(report), "n = 16000   0.251 s  ##########\n"));
  EXPECT_TRUE(contains(as_html(report, ""), R"(<circle cx="590" cy="30")"));
}

}  // namespace
}  // namespace flipcheck
