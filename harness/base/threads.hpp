// Work shared among threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace flipcheck {

/// Calls `work(job)` for each job at once, the first on this thread. Once all have ended, it throws
/// what any of them threw.
template <class Work>
void on_threads(int jobs, const Work& work) {
  std::vector<std::future<void>> others;
  for (int job = 1; job < jobs; ++job) others.push_back(std::async(std::launch::async, work, job));
  work(0);
  for (std::future<void>& other : others) other.get();
}

/// Calls `work(index)` for each index below `count`, on up to `jobs` threads.
template <class Work>
void in_parallel(std::size_t count, int jobs, const Work& work) {
  std::atomic<std::size_t> next = 0;
  on_threads(count > 1 ? jobs : 1, [&](int /*job*/) {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  });
}

}  // namespace flipcheck
