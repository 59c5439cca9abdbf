// A C++ generator finds this in place of <random>. Each shim has the range of the real thing,
// and takes its numbers from draws.c. It keeps to C++11.
#pragma once

#include_next <random>

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>

extern "C" {
std::uint64_t flipcheck_draw(std::uint64_t* place, std::uint64_t most);
std::uint64_t flipcheck_stream(std::uint64_t seed);
std::uint64_t flipcheck_device(std::uint64_t most);
}

namespace std {

template <class Real>
class flipcheck_engine {
 public:
  using result_type = typename Real::result_type;
  static constexpr result_type default_seed = 5489;

  flipcheck_engine() { seed(); }
  explicit flipcheck_engine(result_type value) { seed(value); }
  explicit flipcheck_engine(seed_seq& values) { seed(values); }

  // Engines of two kinds are unrelated, though they share a seed.
  void seed(result_type value = default_seed) {
    place_ = flipcheck_stream(value ^ uint64_t(sizeof(Real)) << 40);
  }
  void seed(seed_seq& values) {
    uint32_t words[1];
    values.generate(words, words + 1);
    seed(words[0]);
  }

  static constexpr result_type min() { return Real::min(); }
  static constexpr result_type max() { return Real::max(); }
  uint64_t up_to(uint64_t most) { return flipcheck_draw(&place_, most); }
  result_type operator()() { return min() + up_to(max() - min()); }
  void discard(unsigned long long count) { place_ += count; }

 private:
  uint64_t place_;
};

class flipcheck_random_device {
 public:
  using result_type = unsigned;

  flipcheck_random_device() {}
  explicit flipcheck_random_device(const string&) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~0U; }
  double entropy() const { return 32; }
  uint64_t up_to(uint64_t most) { return flipcheck_device(most); }
  result_type operator()() { return up_to(max()); }
};

// The real distributions scale and reject, so a small draw would not be a small value.

template <class Int, class Engine>
auto flipcheck_take(uniform_int_distribution<Int> range, Engine& engine, int) ->
    typename enable_if<sizeof(Int) <= 8, decltype(Int(engine.up_to(0)))>::type {
  return Int(uint64_t(range.a()) + engine.up_to(uint64_t(range.b()) - uint64_t(range.a())));
}

template <class Float, class Engine>
auto flipcheck_take(uniform_real_distribution<Float> range, Engine& engine, int)
    -> decltype(Float(engine.up_to(0))) {
  const Float fraction = Float(engine.up_to((1ULL << 53) - 1)) / Float(1ULL << 53);
  const Float value = range.a() + fraction * (range.b() - range.a());
  return value == range.b() ? range.a() : value;
}

// For an engine of the generator's own.
template <class Range, class Engine>
typename Range::result_type flipcheck_take(Range range, Engine& engine, long) {
  return range(engine);
}

template <class Real>
struct flipcheck_distribution : Real {
  using Real::Real;

  template <class Engine>
  typename Real::result_type operator()(Engine& engine) {
    return flipcheck_take(Real(*this), engine, 0);
  }
  template <class Engine>
  typename Real::result_type operator()(Engine& engine, const typename Real::param_type& range) {
    return flipcheck_take(Real(range), engine, 0);
  }
};

template <class Int = int>
struct flipcheck_uniform_int : flipcheck_distribution<uniform_int_distribution<Int>> {
  using flipcheck_distribution<uniform_int_distribution<Int>>::flipcheck_distribution;
};

template <class Float = double>
struct flipcheck_uniform_real : flipcheck_distribution<uniform_real_distribution<Float>> {
  using flipcheck_distribution<uniform_real_distribution<Float>>::flipcheck_distribution;
};

#ifdef __cpp_deduction_guides
template <class Int>
flipcheck_uniform_int(Int, Int = Int()) -> flipcheck_uniform_int<Int>;
template <class Float>
flipcheck_uniform_real(Float, Float = Float()) -> flipcheck_uniform_real<Float>;
#endif

// Draws of zero leave the order as it is.
template <class Iterator, class Real>
void shuffle(Iterator first, Iterator last, flipcheck_engine<Real>& engine) {
  for (; last - first > 1; ++first) std::iter_swap(first, first + engine.up_to(last - first - 1));
}

template <class Iterator, class Real>
void shuffle(Iterator first, Iterator last, flipcheck_engine<Real>&& engine) {
  std::shuffle(first, last, engine);
}

using flipcheck_mt19937 = flipcheck_engine<mt19937>;
using flipcheck_mt19937_64 = flipcheck_engine<mt19937_64>;
using flipcheck_minstd_rand = flipcheck_engine<minstd_rand>;
using flipcheck_minstd_rand0 = flipcheck_engine<minstd_rand0>;
using flipcheck_ranlux24 = flipcheck_engine<ranlux24>;
using flipcheck_ranlux48 = flipcheck_engine<ranlux48>;
using flipcheck_knuth_b = flipcheck_engine<knuth_b>;
using flipcheck_default_engine = flipcheck_engine<default_random_engine>;

}  // namespace std

#define mt19937 flipcheck_mt19937
#define mt19937_64 flipcheck_mt19937_64
#define minstd_rand flipcheck_minstd_rand
#define minstd_rand0 flipcheck_minstd_rand0
#define ranlux24 flipcheck_ranlux24
#define ranlux48 flipcheck_ranlux48
#define knuth_b flipcheck_knuth_b
#define default_random_engine flipcheck_default_engine
#define random_device flipcheck_random_device
#define uniform_int_distribution flipcheck_uniform_int
#define uniform_real_distribution flipcheck_uniform_real
