// A few small numbers, from the seed that is the argument.
#include <iostream>
#include <random>

int main(int /*argc*/, char** argv) {
  std::mt19937 engine(std::stoi(argv[1]));
  const int n = std::uniform_int_distribution<int>(1, 20)(engine);
  std::cout << n << '\n';
  for (int i = 1; i <= n; ++i) {
    std::cout << std::uniform_int_distribution<int>(-100, 100)(engine) << " \n"[i == n];
  }
}
