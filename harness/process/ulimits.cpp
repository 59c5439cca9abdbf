#include "harness/process/ulimits.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <cmath>
#include <csignal>

#include "harness/base/error.hpp"
#include "harness/base/machine.hpp"

namespace flipcheck {

void require_room_for(const Limits& limits, const Run& run, bool reserves_address_space) {
  const auto hard_limit = [](decltype(RLIMIT_AS) resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit.rlim_max == RLIM_INFINITY ? HUGE_VAL : static_cast<double>(limit.rlim_max);
  };
  const auto refuse_if = [&](bool could_be_why, std::string_view option) {
    if (!could_be_why) return;
    throw Error(fmt::format(
        "the program {}, but `ulimit {}` may be the cause. Run it in a shell without that limit",
        describe_ending(run), option));
  };
  const auto memory = static_cast<double>(limits.memory_mib * kMebibyte);
  // A program may map several times what it touches, and its threads' stacks are each as large.
  const double address_space = reserves_address_space ? HUGE_VAL : 4 * memory;
  const bool failed = run.crashed() || (reserves_address_space && run.timed_out());
  refuse_if(failed && hard_limit(RLIMIT_AS) < address_space, "-v");
  refuse_if(failed && hard_limit(RLIMIT_DATA) < address_space, "-d");

  const int signal = run.end == Run::End::signalled ? run.code : 0;
  if (signal == SIGKILL && available_memory() < memory) {
    throw Error(
        "the program was killed, and this machine has less free memory than the limit allows it");
  }
  const double stack = hard_limit(RLIMIT_STACK);
  refuse_if(signal != 0 && stack < memory && run.peak_bytes > stack / 2, "-s");
  refuse_if((signal == SIGKILL || signal == SIGXCPU) && hard_limit(RLIMIT_CPU) <= limits.seconds,
            "-t");
  refuse_if(run.end == Run::End::output_limit && run.code == SIGXFSZ &&
                hard_limit(RLIMIT_FSIZE) < static_cast<double>(limits.output_mib * kMebibyte),
            "-f");
}

}  // namespace flipcheck
