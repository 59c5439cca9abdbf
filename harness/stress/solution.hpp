// The program under test, in each of the ways in which a run builds it.
#pragma once

#include <future>
#include <map>
#include <optional>
#include <stop_token>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

class Solution {
 public:
  /// A source, or else a command.
  Solution(Source source, Words command);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;
  /// Cancels the builds that the run turned out not to need.
  ~Solution();

  /// Builds these on another thread, one after another, while the caller does something else.
  void build_ahead(const std::vector<Variant>& variants);

  /// Throws CompileError if the source is at fault.
  [[nodiscard]] Program plain();
  /// Returns nothing if its language has no such variant, or if that does not build.
  [[nodiscard]] std::optional<Program> variant(Variant variant);
  /// The sanitized build, but with zero in place of a pattern in the variables that are not set.
  [[nodiscard]] std::optional<Program> zeroed();

  [[nodiscard]] bool has_variant(Variant variant) const;
  [[nodiscard]] const Source& source() const { return source_; }
  /// For how long callers have waited for builds.
  [[nodiscard]] double seconds_waited() const { return seconds_waited_; }

 private:
  using Build = std::shared_future<Program>;

  [[nodiscard]] Build start(const Source& source, Variant variant, const Build& after) const;
  Program wait_for(const Build& build);

  Source source_;
  Words command_;
  std::stop_source stop_;
  std::map<Variant, Build> builds_;
  Build zeroed_;
  double seconds_waited_ = 0;
};

}  // namespace flipcheck
