// Gives a program its verdict on one input.
#pragma once

#include <string>
#include <string_view>

#include "harness/builtin/problem.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

enum class Verdict { AC, WA, PE, TLE, MLE, OLE, RE, CE, UB };

std::string code_of(Verdict verdict);
std::string meaning_of(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::AC;
  std::string input;
  std::string expected;
  Run run;

  [[nodiscard]] bool same_way_as(const Judgement& other) const {
    return verdict == other.verdict && (verdict != Verdict::RE || run.code == other.run.code);
  }
};

class Judge {
 public:
  /// A sanitized program gets UB or AC, and nothing else.
  Judge(const Problem& problem, Program program, const Limits& limits, int jobs,
        Variant variant = Variant::plain);

  struct Request {
    /// Calls that overlap in time must come from different jobs.
    int job = 0;
    /// Of the time limit.
    double share = 1;
    /// Whether a sanitizer names source lines, which is slow.
    bool symbolize = false;
  };
  [[nodiscard]] Judgement judge(const std::string& input, const Request& request) const;
  [[nodiscard]] Judgement judge(const std::string& input) const { return judge(input, Request{}); }

  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] double wall_seconds() const;

 private:
  [[nodiscard]] Launch launch_for(const Request& request) const;
  [[nodiscard]] bool ran_out_of_memory(Launch launch, const Judgement& crashed) const;
  [[nodiscard]] Verdict verdict_of(const Launch& launch, const Judgement& judgement) const;
  [[nodiscard]] bool reserves_address_space() const;

  SolveFunction solver_;
  Program program_;
  Limits limits_;
  int jobs_;
  Variant variant_;
  ScratchFolder scratch_;
};

/// The line in which a sanitizer says what it found; empty if it found no undefined behaviour.
std::string sanitizer_finding(std::string_view errors);

}  // namespace flipcheck
