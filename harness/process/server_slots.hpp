// What flipcheck knows of a supervisor's servers, and so when to use a worker or replace a server.
#pragma once

#include <array>
#include <cstdint>

#include "harness/process/process.hpp"
#include "harness/process/supervisor.hpp"

namespace flipcheck {

class ServerSlot {
 public:
  [[nodiscard]] const ServerState& state() const { return state_; }
  /// Whether the server must be replaced before the next case.
  [[nodiscard]] bool is_due() const;
  [[nodiscard]] bool should_ask_worker() const;

  /// `cost` is in seconds.
  void note_forked(const ServerState& state, double cost);
  void note_reused(double cost);
  void note_declined(double cost);
  void note_lost_worker();

  /// Where the worker is pinned.
  int worker_core = -1;

 private:
  friend class ServerSlots;

  Launch launch_{};
  std::uint64_t last_use_ = 0;
  ServerState state_;
  bool must_restart_ = true;
  int cases_ = 0;
  double start_cost_ = 0;
  double cases_cost_ = 0;
  /// The seconds that may still be spent on cases that the worker declines.
  double credit_ = 0.05;
};

class ServerSlots {
 public:
  /// The slot of the server that can run `launch`. If there is none, it takes the longest unused.
  int number_for(const Launch& launch);
  ServerSlot& operator[](int number) { return slots_.at(number); }

 private:
  std::array<ServerSlot, kServerSlots> slots_;
  std::uint64_t uses_ = 0;
};

}  // namespace flipcheck
