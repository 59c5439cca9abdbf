// The widest gap between two numbers that have no other between them.
#pragma once

#include <algorithm>
#include <vector>

inline long long fast_gap(int n, const std::vector<long long>& a) {
  std::vector<long long> sorted = a;
  std::sort(sorted.begin(), sorted.end());
  long long widest = 0;
  for (int i = 1; i < n; ++i) widest = std::max(widest, sorted[i] - sorted[i - 1]);
  return widest;
}

inline long long naive_gap(int /*n*/, const std::vector<long long>& a) {
  long long widest = 0;
  for (const long long low : a) {
    long long next = low;
    for (const long long x : a) {
      if (x > low && (next == low || x < next)) next = x;
    }
    widest = std::max(widest, next - low);
  }
  return widest;
}
