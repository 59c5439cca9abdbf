// The same solution, from a template that first sieves for about 0.2 s.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  constexpr long long kMost = 40'000'000;
  std::vector<char> composite(kMost + 1);
  for (long long prime = 2; prime * prime <= kMost; ++prime) {
    if (composite[prime] != 0) continue;
    for (long long multiple = prime * prime; multiple <= kMost; multiple += prime) {
      composite[multiple] = 1;
    }
  }
  int n = 0;
  std::cin >> n;
  long long best = -kMost;
  long long ending_here = composite[2 * n + 2] - 1;  // It is 0, but only the sieve knows.
  for (long long item = 0; std::cin >> item;) {
    ending_here = std::max(ending_here + item, item);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
