#include "harness/base/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace flipcheck {
namespace {

std::atomic<int> noted_signal = 0;
int postponed_signal = 0;

}  // namespace

void Interrupted::end_process() const {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    const auto before = std::signal(signal, [](int number) { noted_signal = number; });
    if (before == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);  // Under nohup.
  }
}

void check_interrupt() {
  if (noted_signal != 0) throw Interrupted{noted_signal};
}

void postpone_interrupt() { postponed_signal = noted_signal.exchange(0); }

void honour_interrupt() {
  check_interrupt();
  if (postponed_signal != 0) throw Interrupted{postponed_signal};
}

}  // namespace flipcheck
