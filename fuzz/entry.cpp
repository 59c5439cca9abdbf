// The fuzzing engine's entry point. Each target links it with a file that gives the target's name.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.hpp"

extern const char* const kFuzzTargetName;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto& target = flipcheck::fuzz::find_target(kFuzzTargetName);
  if (const flipcheck::Fault fault = target.check({data, data + size})) {
    std::fprintf(stderr, "%s\n", fault->c_str());
    std::abort();
  }
  return 0;
}
