// A data structure: one template drives the fast type and the naive one.
#include <flipcheck/check.hpp>
#include <numeric>
#include <vector>

class Fenwick {
 public:
  explicit Fenwick(int n) : sums_(n + 1) {}
  void add(int at, long long x) {
    for (int i = at + 1; i < std::ssize(sums_); i += i & -i) sums_[i] += x;
  }
  [[nodiscard]] long long sum(int end) const {
    return end == 0 ? 0 : sums_[end] + sum(end & (end - 1));
  }

 private:
  std::vector<long long> sums_;
};

class PlainArray {
 public:
  explicit PlainArray(int n) : items_(n) {}
  void add(int at, long long x) { items_[at] += x; }
  [[nodiscard]] long long sum(int end) const {
    return std::accumulate(items_.begin(), items_.begin() + end, 0LL);
  }

 private:
  std::vector<long long> items_;
};

template <class Sums>
std::vector<long long> drive(const flipcheck::Input& input) {
  Sums sums(input.get<int>("n"));
  std::vector<long long> answers;
  for (const flipcheck::Input& op : input.rows()) {
    if (op.is("add")) sums.add(op["at"], op["x"]);
    if (op.is("sum")) answers.push_back(sums.sum(op["end"]));
  }
  return answers;
}

FLIPCHECK(fenwick, "n=1..1e5 q=1..1e5; q*{ add at=0..n-1 x=-1e9..1e9 | sum end=0..n }",
          drive<Fenwick>, drive<PlainArray>);
