#include "harness/process/relay.hpp"

#include <array>
#include <limits>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/process/piped_process.hpp"

namespace flipcheck {
namespace {

/// Judges join the two programs by pipes of this size, so an interactor can count on no more.
constexpr std::size_t kInteractorsLead = kMebibyte;
/// A solution that was killed at a limit may have flooded the interactor, which need not read all.
constexpr std::size_t kHeardOfAFlood = 4096;
/// A solution that closes its output is most often about to end, and how it ends matters.
constexpr double kSecondsToEnd = 0.5;
/// Of a long dialogue, the transcript keeps this much of the start, and at least this of the end.
constexpr std::size_t kTranscriptPart = 256 * 1024;

Launch without_idle_limit(Launch launch) {
  launch.limits.idle_limit = std::numeric_limits<double>::max();
  return launch;
}

class Relay {
 public:
  Relay(Launch solution, Launch interactor)
      : interactors_idle_limit_(interactor.limits.idle_limit_seconds()),
        interactor_(without_idle_limit(std::move(interactor)), folder_.path() / "interactor"),
        solution_(std::move(solution), folder_.path() / "solution") {}

  Interaction finish(const std::function<bool(const Run&)>& settles) {
    while (!solution_.result() || !interactor_.result()) {
      wait();
      if (!interactor_.result()) {
        read_interactor();
        if (interactor_.result()) note_the_interactors_end(settles);
      }
      read_solution();
      if (solution_.silence() && !interactor_.result()) pass_on_the_solutions_end();
      solution_.input().pump();
      interactor_.input().pump();
      interactor_.hold(!solution_.result() && solution_.input().backlog() > kInteractorsLead);
    }
    interaction_.solution = *solution_.result();
    interaction_.interactor = *interactor_.result();
    if (is_within_a_line()) interaction_.transcript += '\n';
    return std::move(interaction_);
  }

 private:
  void wait() const {
    const auto [a, b, c] = solution_.watch();
    const auto [d, e, f] = interactor_.watch();
    std::array<pollfd, 6> watched{a, b, c, d, e, f};
    // No event tells that a pipe has been drained, so after the solution's end that is polled.
    poll(watched.data(), watched.size(), solution_.silence() ? 2 : -1);
  }

  void read_interactor() {
    const std::string bytes = interactor_.listen();
    if (!bytes.empty() && !interactor_.input().is_closing()) {
      interaction_.interactor_seconds += since_last_move_.seconds();
      record(interactor_, bytes);
      if (!solution_.result()) solution_.input().send(bytes);
    } else if (interaction_.deadlocked && last_speaker_ != &interactor_) {
      interaction_.held_back = (interaction_.held_back + bytes).substr(0, 1000);
    }
    if (interactor_.silence()) solution_.input().close();
  }

  void note_the_interactors_end(const std::function<bool(const Run&)>& settles) {
    InputPipe& input = interactor_.input();
    const bool knew = input.is_closing() || (probed_ && input.bytes_unread() == 0);
    interaction_.interactor_ended_first = !knew;
    interaction_.interactor_listened =
        input.bytes_sent() == 0 ? knew : input.bytes_unread() < input.bytes_sent();
    if (!knew) interaction_.interactor_seconds += since_last_move_.seconds();
    if (!knew && settles(*interactor_.result())) {
      settled_ = true;
      solution_.stop(Run::End::exited);
    }
    input.cut_backlog(0);
    input.close();
  }

  void read_solution() {
    const std::string bytes = solution_.listen();
    if (bytes.empty() || settled_) return;
    record(solution_, bytes);
    interactor_.input().send(bytes);
  }

  void pass_on_the_solutions_end() {
    const std::optional<Run>& ended = solution_.result();
    const double silence = solution_.silence()->seconds();
    if (ended && silence > interactors_idle_limit_) interactor_.stop(Run::End::idle_limit);
    InputPipe& input = interactor_.input();
    if (input.is_closing()) return;
    if (!ended ? silence >= kSecondsToEnd : ended->succeeded()) return input.close();
    if (!ended) return;

    const bool idled = ended->end == Run::End::idle_limit;
    if (!idled && !ended->crashed()) input.cut_backlog(kHeardOfAFlood);
    if (!interactor_asks_for_more(idled)) return;
    interaction_.deadlocked = idled;
    input.close();
  }

  /// Once the interactor has read all, it is sent a space, which it takes only by a further read.
  bool interactor_asks_for_more(bool solution_idled) {
    if (interactor_.input().bytes_unread() > 0) return false;
    if (solution_idled && last_speaker_ == &solution_ && is_within_a_line()) {
      // A space would complete the question, and the interactor owes no reply to half of one.
      last_speaker_ = &interactor_;
      return true;
    }
    if (probed_) return true;
    interactor_.input().send(" ");
    probed_ = true;
    return false;
  }

  [[nodiscard]] bool is_within_a_line() const {
    return !interaction_.transcript.empty() && !interaction_.transcript.ends_with('\n');
  }

  void record(const PipedProcess& speaker, std::string_view bytes) {
    std::string& text = interaction_.transcript;
    if (last_speaker_ != &speaker && is_within_a_line()) text += '\n';
    for (const std::string_view line : lines_of(bytes)) {
      if (!is_within_a_line()) text += &speaker == &solution_ ? "> " : "< ";
      text += line;
    }
    if (text.size() > 3 * kTranscriptPart) {
      text.replace(kTranscriptPart, text.size() - 2 * kTranscriptPart, "\n...\n");
    }
    last_speaker_ = &speaker;
    since_last_move_ = {};
  }

  double interactors_idle_limit_;
  ScratchFolder folder_;
  PipedProcess interactor_;
  PipedProcess solution_;
  Interaction interaction_;
  const PipedProcess* last_speaker_ = nullptr;
  Stopwatch since_last_move_;
  bool probed_ = false;
  bool settled_ = false;
};

}  // namespace

Interaction relay(Launch solution, Launch interactor,
                  const std::function<bool(const Run& interactor)>& settles) {
  return Relay(std::move(solution), std::move(interactor)).finish(settles);
}

}  // namespace flipcheck
