// Faults that only a sanitizer or a fuzzer sees.
#include <flipcheck/check.hpp>

using Numbers = std::vector<int>;

int zero(const Numbers& /*a*/) { return 0; }

volatile int sink;
int reads_past_the_end(const Numbers& a) { return sink = a.data()[a[0] > 6 ? a.size() : 0], 0; }
int overflows(const Numbers& a) { return sink = a[0] * 1000, 0; }

// The number is in no source, so only the operands of the comparison give it away.
volatile int factor = 21'377;
int has_the_number(const Numbers& a) {
  const int number = factor * 34'319;
  for (const int x : a) {
    if (x == number) return 1;
  }
  return 0;
}

/// It is written for short lists, as many naive functions are.
int zero_if_short(const Numbers& a) { return a.size() > 20 ? a.at(a.size()) : 0; }

FLIPCHECK(overrun, "n=1..300; a[n]=0..1e9", reads_past_the_end, zero);
FLIPCHECK(overflow, "n=1..300; a[n]=0..1e9", overflows, zero);
FLIPCHECK(needle, "n=1..2e5; a[n]=-1e9..1e9", has_the_number, zero_if_short);
