#include "harness/process/mailbox.hpp"

#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include <algorithm>
#include <atomic>
#include <span>

#include "harness/process/spawn.hpp"
#include "harness/process/watch.hpp"

namespace flipcheck {
namespace {

/// A worker declines a case after 20 ms of CPU time, so one that is silent for a second is dead or
/// starved. Either way the case is then forked, and so this clock decides no verdict.
constexpr long kWaitNanoseconds = 20'000'000;
constexpr int kMostWaits = 50;

}  // namespace

std::size_t write_words(const Launch& launch, const fs::path& folder, char* words) {
  std::size_t size = 0;
  const auto add = [&](const std::string& word) {
    if (size + word.size() >= kMostRequestBytes) return false;
    std::copy_n(word.c_str(), word.size() + 1, words + size);
    size += word.size() + 1;
    return true;
  };
  const auto arguments = std::span(launch.words).last(launch.arguments);
  return add(folder.native()) && std::all_of(arguments.begin(), arguments.end(), add) ? size : 0;
}

Mailbox::Mailbox() : file_(memfd_create("mailbox", MFD_CLOEXEC)) {
  if (!file_.is_open()) fail_with_errno("cannot start a process");
  if (largest_file_under({}) < sizeof *shared_ || ftruncate(file(), sizeof *shared_) != 0) return;
  void* const memory =
      mmap(nullptr, sizeof *shared_, PROT_READ | PROT_WRITE, MAP_SHARED, file(), 0);
  if (memory != MAP_FAILED) shared_ = static_cast<SharedMailbox*>(memory);
}

Mailbox::~Mailbox() {
  if (shared_ != nullptr) munmap(shared_, sizeof *shared_);
}

Mailbox::Answer Mailbox::ask(unsigned worker, const Launch& launch, std::string_view input,
                             void (*check)()) {
  if (shared_ == nullptr || input.size() > kMostCaseBytes) return {};
  SharedMailbox& box = *shared_;
  if (write_words(launch, {}, box.words) == 0) return {};
  box.input_size = input.copy(box.input, input.size());
  box.output_size = box.errors_size = 0;

  // Each worker waits on a bit of its own, and this thread on bit 0.
  const std::atomic_ref turn(box.turn);
  turn.store(worker, std::memory_order_release);
  syscall(SYS_futex, &box.turn, FUTEX_WAKE_BITSET, 1, nullptr, nullptr, 1U << worker);
  for (int waits = 0; turn.load(std::memory_order_acquire) != 0; ++waits) {
    if (waits > 0) check();
    if (waits == kMostWaits) {
      turn.store(0);
      return {.lost = true};
    }
    const timespec timeout{0, kWaitNanoseconds};
    syscall(SYS_futex, &box.turn, FUTEX_WAIT, worker, &timeout);
  }

  const double seconds = static_cast<double>(box.cpu_nanoseconds) / 1e9;
  // The program could have written anything here, through a wild pointer.
  if (box.exit_code < 0 || box.output_size > kMostCaseBytes || box.errors_size > kMostErrorBytes) {
    return {.cpu_seconds = seconds};
  }
  Run run{.code = box.exit_code,
          .output = {box.output, box.output_size},
          .errors = {box.errors, box.errors_size},
          .cpu_seconds = seconds,
          .peak_bytes = static_cast<double>(box.changed_bytes),
          .started = Start::reused,
          .may_have_written = false};
  run.uncaught_exception = take_exception_from(run.errors);
  return {std::move(run), seconds};
}

}  // namespace flipcheck
