#include "harness/process/relay.hpp"

#include <array>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/process/peer.hpp"

namespace flipcheck {
namespace {

class Relay {
 public:
  Relay(Launch solution, Launch interactor)
      : interactor_(std::move(interactor), folder_.path() / "interactor"),
        solution_(std::move(solution), folder_.path() / "solution") {}

  Interaction finish() {
    while (!solution_.result() || !interactor_.result()) {
      wait();
      read_interactor();
      read_solution();
      if (solution_.silence() && !interactor_.input().is_closing()) pass_on_the_solutions_end();
      solution_.input().pump();
      interactor_.input().pump();
    }
    interaction_.solution = *solution_.result();
    interaction_.interactor = *interactor_.result();
    if (!interaction_.transcript.empty() && !interaction_.transcript.ends_with('\n')) {
      interaction_.transcript += '\n';
    }
    return std::move(interaction_);
  }

 private:
  void wait() const {
    const auto [a, b, c] = solution_.watch();
    const auto [d, e, f] = interactor_.watch();
    std::array<pollfd, 6> watched{a, b, c, d, e, f};
    poll(watched.data(), watched.size(), solution_.silence() || interactor_.silence() ? 2 : -1);
  }

  void read_interactor() {
    const std::string bytes = interactor_.listen();
    const bool knows_of_the_end = interactor_.input().is_closing();
    if (!bytes.empty() && !knows_of_the_end) {
      interaction_.interactor_seconds += since_last_move_.seconds();
      record(interactor_, bytes);
      solution_.input().send(bytes);
    } else if (interaction_.deadlocked && last_speaker_ != &interactor_) {
      interaction_.held_back += bytes.substr(0, 1000);
    }
    if (interactor_.silence()) solution_.input().close();
    if (interactor_.result() && !knows_of_the_end) {
      interaction_.interactor_ended_first = true;
      interaction_.interactor_seconds += since_last_move_.seconds();
      interactor_.input().close();
    }
  }

  void read_solution() {
    const std::string bytes = solution_.listen();
    if (bytes.empty()) return;
    const auto& ruled = interactor_.result();
    // Many solutions ask for ever once their input has ended.
    if (ruled && !ruled->succeeded() && ruled->code != 42) return solution_.stop_listening();
    record(solution_, bytes);
    interactor_.input().send(bytes);
  }

  void pass_on_the_solutions_end() {
    const auto& ended = solution_.result();
    if (ended && ended->end == Run::End::idle_limit) {
      interaction_.deadlocked = interactor_is_reading();
      if (interaction_.deadlocked) interactor_.input().close();
      return;
    }
    // An interactor that has just rejected the solution, and so made it crash, gets time to exit.
    // A solution that closes its output is most often about to end, so it gets time too.
    const double grace = !ended ? 1 : ended->succeeded() ? 0 : 0.05;
    if (solution_.silence()->seconds() >= grace) interactor_.input().close();
  }

  /// Tells a deadlock from a slow interactor: only one that is reading takes a further space.
  bool interactor_is_reading() {
    if (!interactor_.input().is_drained()) return false;
    const bool in_a_line = last_speaker_ == &solution_ && !interaction_.transcript.ends_with('\n');
    if (in_a_line) last_speaker_ = &interactor_;  // It owes no reply to half a question.
    if (probed_ || in_a_line) return true;
    interactor_.input().send(" ");
    probed_ = true;
    return false;
  }

  void record(const Peer& speaker, std::string_view bytes) {
    std::string& text = interaction_.transcript;
    if (last_speaker_ != &speaker && !text.empty() && !text.ends_with('\n')) text += '\n';
    for (const std::string_view line : lines_of(bytes)) {
      if (text.empty() || text.ends_with('\n')) text += &speaker == &solution_ ? "> " : "< ";
      text += line;
    }
    constexpr std::size_t kKept = 256 * 1024;
    if (text.size() > 3 * kKept) text.replace(kKept, text.size() - 2 * kKept, "\n...\n");
    last_speaker_ = &speaker;
    since_last_move_ = {};
  }

  ScratchFolder folder_;
  Peer interactor_;
  Peer solution_;
  Interaction interaction_;
  const Peer* last_speaker_ = nullptr;
  Stopwatch since_last_move_;
  bool probed_ = false;
};

}  // namespace

Interaction relay(Launch solution, Launch interactor) {
  return Relay(std::move(solution), std::move(interactor)).finish();
}

}  // namespace flipcheck
