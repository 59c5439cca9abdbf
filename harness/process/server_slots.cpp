#include "harness/process/server_slots.hpp"

#include <algorithm>

namespace flipcheck {
namespace {

/// A server's cases share its addresses and Python's hash seed, so it is replaced after this many,
/// once they have cost so much that a new start adds only 2%.
constexpr int kCasesForEachServer = 1000;
constexpr double kCostForEachStart = 50;

/// A declined case is run twice. What that wastes is paid for by the forks that the worker has
/// saved, and by a twentieth of the time of other forks, so that a worker is tried now and then.
constexpr double kSecondsOfAFork = 200e-6;
constexpr double kShareForTries = 0.05;
constexpr double kMostCredit = 0.05;

bool has_same_server(const Launch& one, const Launch& other) {
  return one.server == other.server && one.environment == other.environment &&
         one.arguments == other.arguments && one.limits.memory_mib == other.limits.memory_mib &&
         one.limits.output_mib == other.limits.output_mib;
}

}  // namespace

bool ServerSlot::is_due() const {
  return must_restart_ ||
         (cases_ >= kCasesForEachServer && cases_cost_ >= kCostForEachStart * start_cost_);
}

bool ServerSlot::should_ask_worker() const {
  return state_.worker != 0 && credit_ > 0 && !is_due();
}

void ServerSlot::note_forked(const ServerState& state, double cost) {
  if (state.id != state_.id) {
    cases_ = 0;
    cases_cost_ = 0;
    start_cost_ = cost;
    worker_core = -1;
  }
  state_ = state;
  must_restart_ = false;
  ++cases_;
  cases_cost_ += cost;
  credit_ = std::min(kMostCredit, credit_ + kShareForTries * cost);
}

void ServerSlot::note_reused(double cost) {
  ++cases_;
  cases_cost_ += cost;
  credit_ = std::min(kMostCredit, credit_ + kSecondsOfAFork);
}

void ServerSlot::note_declined(double cost) { credit_ -= cost; }

void ServerSlot::note_lost_worker() {
  must_restart_ = true;
  credit_ -= 2 * kMostCredit;
}

int ServerSlots::number_for(const Launch& launch) {
  auto* slot = std::find_if(slots_.begin(), slots_.end(), [&](const ServerSlot& each) {
    return has_same_server(each.launch_, launch);
  });
  if (slot == slots_.end()) {
    slot = std::min_element(slots_.begin(), slots_.end(), [](const auto& one, const auto& other) {
      return one.last_use_ < other.last_use_;
    });
    *slot = {};
    slot->launch_ = launch;
  }
  slot->last_use_ = ++uses_;
  return static_cast<int>(slot - slots_.begin());
}

}  // namespace flipcheck
