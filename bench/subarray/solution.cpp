// The greatest sum of a subarray, in one pass.
#include <bits/stdc++.h>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<long long> a(n);
  for (long long& item : a) std::cin >> item;
  long long best = a[0];
  long long ending_here = 0;
  for (const long long item : a) {
    ending_here = std::max(ending_here + item, item);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
