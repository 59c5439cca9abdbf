// Declarations with one planted fault each, or none, for test_library.py to run by name.
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <flipcheck/check.hpp>
#include <numeric>
#include <stdexcept>

using Numbers = std::vector<int>;
constexpr const char* kList = "n=1..300; a[n]=0..1e9";

bool has_large_pair(const Numbers& a) {
  return std::count_if(a.begin(), a.end(), [](int x) { return x >= 10; }) >= 2;
}
long long sum(const Numbers& a) { return std::accumulate(a.begin(), a.end(), 0LL); }

/// It does `kFault` if two numbers are 10 or more, and is otherwise right.
template <void (*kFault)()>
long long faulty(const Numbers& a) {
  if (has_large_pair(a)) kFault();
  return sum(a);
}
void throw_it() { throw std::out_of_range("no such item"); }
void leave() { std::exit(0); }
void nap() { pause(); }
void chatter() { std::puts("chatter"); }
void complain() { std::fputs("last words\n", stderr), std::abort(); }
void spin() {
  for (volatile bool spinning = true; spinning;) {
  }
}

long long off_by_one(int /*n*/, const Numbers& a) { return sum(a) + (has_large_pair(a) ? 1 : 0); }

FLIPCHECK(right, kList, faulty<chatter>, sum);
FLIPCHECK(wrong, kList, off_by_one, sum);
FLIPCHECK(crashes, kList, faulty<complain>, sum);
FLIPCHECK(throws, kList, faulty<throw_it>, sum);
FLIPCHECK(exits, kList, faulty<leave>, sum);
FLIPCHECK(hangs, kList, faulty<spin>, sum);
FLIPCHECK(sleeps, kList, faulty<nap>, sum);
FLIPCHECK(naive_crashes, kList, sum, faulty<complain>);
FLIPCHECK(naive_throws, kList, sum, faulty<throw_it>);

long long tires(const Numbers& a) {
  static int calls = 0;
  return sum(a) + (++calls > 50 ? 1 : 0);
}
long long runs_out(const Numbers& a) {
  static int calls = 0;
  if (++calls > 50) std::abort();
  return sum(a);
}
long long gambles(const Numbers& a) { return sum(a) + std::rand(); }
FLIPCHECK(keeps_state, kList, tires, sum);
FLIPCHECK(crashes_later, kList, runs_out, sum);
FLIPCHECK(naive_keeps_state, kList, sum, tires);
FLIPCHECK(naive_crashes_later, kList, sum, runs_out);
FLIPCHECK(naive_is_random, kList, sum, gambles);

/// It does `kFault` on more than 20 numbers.
template <void (*kFault)()>
long long for_short_lists(const Numbers& a) {
  if (a.size() > 20) kFault();
  return sum(a);
}
FLIPCHECK(naive_is_slow, kList, sum, for_short_lists<spin>);
FLIPCHECK(naive_is_small, kList, sum, for_short_lists<complain>);
long long fails_at_the_limit(const Numbers& a) { return a.size() < 300 ? sum(a) : a.at(300); }
FLIPCHECK(beyond_naive, kList, fails_at_the_limit, for_short_lists<complain>);

/// It fails on a case no larger than many that it has answered, and so inside the search's process.
long long aborts_on_one(const Numbers& a) {
  if (a == Numbers{1, 1, 1}) std::abort();
  return sum(a);
}
FLIPCHECK(naive_fails_once, kList, sum, aborts_on_one);

int twice(int x) { return 2 * x; }
FLIPCHECK(few_inputs, "x=1..7", twice, [](int x) { return x + x; });

double root(int x) { return std::sqrt(x); }
FLIPCHECK(not_a_number, "x=-2..2", root, [](int x) { return std::sqrt(x); });

void half_sort(Numbers& a) { std::sort(a.begin() + 1, a.end()); }
void whole_sort(Numbers& a) { std::sort(a.begin(), a.end()); }
FLIPCHECK(in_place, kList, half_sort, whole_sort);

double third(double x) { return x * (1 / 3.0); }
double exact_third(double x) { return x / 3; }
FLIPCHECK(exactly, "x=0.00..9.99", third, exact_third);
FLIPCHECK(nearly, "x=0.00..9.99", third, exact_third,
          [](double got, double expected) { return std::abs(got - expected) < 1e-9; });
// Versions 14 and 22 of the formatter lay out two lambdas differently.
// clang-format off
FLIPCHECK(signs, "x=0..1", [](int x) { return -x; }, [](unsigned x) { return -x; });
// clang-format on

/// A stack that forgets its third item.
template <std::size_t kRoom>
Numbers drive(const flipcheck::Input& input) {
  Numbers stack;
  Numbers popped;
  for (const flipcheck::Input& op : input.rows()) {
    if (op.is("push") && stack.size() < kRoom) stack.push_back(op["x"]);
    if (!op.is("pop") || stack.empty()) continue;
    popped.push_back(stack.back());
    stack.pop_back();
  }
  return popped;
}
constexpr const char* kStack = "q=1..300; q*{ push x=0..99 | pop }";
FLIPCHECK(stack, kStack, drive<2>, drive<300>);

int misspelt(const flipcheck::Input& input) try {
  return input.rows()[0].is("psuh") ? 1 : 0;
} catch (const std::exception&) {
  return 0;
}
FLIPCHECK(no_such_word, kStack, misspelt, misspelt);
FLIPCHECK(too_wide, "n=1..9; a[n]=0..1e10", sum, sum);
FLIPCHECK(too_many, "n=1..9 k=1..9; a[n]=0..9", sum, sum);
FLIPCHECK(no_list, "x=1..9", sum, sum);
