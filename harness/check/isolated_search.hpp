// The engine's whole search in one child process, so that a case costs no more than its two calls.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/check/caller.hpp"
#include "harness/check/options.hpp"
#include "harness/engine/evidence.hpp"

namespace flipcheck::check {

struct SearchResult {
  Evidence evidence{};
  /// As the search saw it, in a process that had made all the calls before.
  std::optional<Failure> failure{};
  /// If there is no failure, these sentences say what was compared.
  std::string summary{};
};

/// `stored` are the given files, or else the last failure. Throws Error if there is no verdict.
SearchResult search_isolated(Caller& caller, const Options& options, std::vector<Case> stored);

}  // namespace flipcheck::check
