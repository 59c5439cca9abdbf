#include "parallel.hpp"

#include <future>
#include <vector>

namespace flipcheck::impl {

void on_threads(int jobs, const std::function<void()>& work) {
  std::vector<std::future<void>> helpers;
  for (int job = 1; job < jobs; ++job) helpers.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace flipcheck::impl
