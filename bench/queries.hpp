// The boards that the Othello benchmarks share.
#pragma once

#include <vector>

#include "harness/builtin/verify/queries.hpp"

namespace flipcheck::bench {

constexpr int kBlock = 1000;

inline std::vector<Query> some_queries() {
  Choices choices(1);
  std::vector<Query> queries(kBlock);
  for (Query& query : queries) query = any_query(choices);
  return queries;
}

}  // namespace flipcheck::bench
