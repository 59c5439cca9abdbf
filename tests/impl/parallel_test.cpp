#include "impl/parallel.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>
#include <thread>

namespace flipcheck {
namespace {

TEST(Parallel, EachJobRunsOnceAndAllAtTheSameTime) {
  for (const int jobs : {1, 2, 5}) {
    std::atomic<int> calls = 0;
    std::latch all_started(jobs);
    impl::on_threads(jobs, [&] {
      if (++calls <= jobs) all_started.arrive_and_wait();
    });
    EXPECT_EQ(calls, jobs);
  }
}

TEST(Parallel, AnotherThreadsExceptionReachesTheCaller) {
  const auto fail_elsewhere = [caller = std::this_thread::get_id()] {
    if (std::this_thread::get_id() != caller) throw std::range_error("elsewhere");
  };
  EXPECT_THROW(impl::on_threads(2, fail_elsewhere), std::range_error);
}

}  // namespace
}  // namespace flipcheck
