// libFuzzer's entry points.
#include <pthread.h>
#include <sanitizer/common_interface_defs.h>

#include <csignal>
#include <flipcheck/detail/programs.hpp>

namespace {

std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

/// A naive function may crash in a child on a case that is too large for it. That is no finding, so
/// the child must not save one.
void forget_the_fuzzer() {
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) std::signal(signal, SIG_DFL);
  __sanitizer_set_death_callback(nullptr);
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  pthread_atfork(nullptr, nullptr, forget_the_fuzzer);
  flipcheck::check::start_fuzzing(*argc, *argv);
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  flipcheck::check::fuzz(as_text(bytes, size));
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                    unsigned seed) {
  return flipcheck::check::mutated(as_text(bytes, size), room, seed, LLVMFuzzerMutate)
      .copy(reinterpret_cast<char*>(bytes), room);
}

}  // extern "C"
