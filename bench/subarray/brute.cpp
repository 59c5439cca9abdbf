// The greatest sum of a subarray, by trying each.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> a(n);
  for (int& item : a) std::cin >> item;
  int best = a[0];
  for (auto first = a.begin(); first != a.end(); ++first) {
    for (auto last = first; last != a.end(); ++last) {
      best = std::max(best, std::accumulate(first, last + 1, 0));
    }
  }
  std::cout << best << '\n';
}
