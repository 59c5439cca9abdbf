#include "harness/base/run.hpp"

#include <fmt/format.h>

#include <cstring>

namespace flipcheck {

std::string describe_ending(const Run& run) {
  switch (run.end) {
    case Run::End::exited: return fmt::format("exits with code {}", run.code);
    case Run::End::cpu_limit:
    case Run::End::idle_limit: return "runs out of time";
    case Run::End::memory_limit: return "runs out of memory";
    case Run::End::output_limit: return "writes too much";
    case Run::End::signalled: break;
  }
  const char* const name = sigabbrev_np(run.code);
  if (name == nullptr) return fmt::format("is killed by signal {}", run.code);
  return fmt::format("is killed by SIG{} ({})", name, sigdescr_np(run.code));
}

}  // namespace flipcheck
