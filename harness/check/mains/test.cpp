// The test program's main(), and what it asks of the sanitizers if the build has them.
#include <cstdlib>
#include <flipcheck/detail/programs.hpp>

// Left to themselves, these two only print what they find, and the call would pass. A sanitizer
// asks for its options before a build that measures coverage has set up its counters.
extern "C" [[gnu::no_profile_instrument_function]] const char* __ubsan_default_options() {
  return "halt_on_error=1";
}
extern "C" [[gnu::no_profile_instrument_function]] const char* __tsan_default_options() {
  return "halt_on_error=1";
}

// To put names to a stack takes far longer than a case does, and shrinking meets one fault often.
extern "C" void __asan_on_error() {
  if (flipcheck::check::is_unheard()) std::_Exit(1);
}

int main(int argc, char** argv) { return flipcheck::check::run_tests(argc, argv); }
