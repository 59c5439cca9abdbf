// A spec's large cases, made and validated, beside the Python generator that it replaces.
#include <fmt/format.h>
#include <malloc.h>

#include "bench/bench.hpp"
#include "harness/process/process.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::bench {
namespace {

struct Layout {
  const char* name;
  /// Each has the count in place of {0}.
  const char* spec;
  const char* python;
  int count_for_10_mb;
};

constexpr Layout kLayouts[]{{"array", "n={0}; a[n]=1..1e9",
                             "import random\n"
                             "print({0})\n"
                             "print(*[random.randint(1, 10**9) for _ in range({0})])\n",
                             1'011'000},
                            {"queries", "n=1..1e5 q={0}; q*{{ l=1..n r=l..n x=1..1e9 }}",
                             "import random\n"
                             "print(10**5, {0})\n"
                             "for _ in range({0}):\n"
                             "    l = random.randint(1, 10**5)\n"
                             "    print(l, random.randint(l, 10**5), random.randint(1, 10**9))\n",
                             459'000}};

/// Bytes count as items, so the rates of 10 MB and 100 MB are equal if the growth is linear.
void make_and_validate(State& state, const Layout& layout, int count) {
  std::int64_t bytes = 0;
  while (state.KeepRunning()) {
    malloc_trim(0);  // Or only the smaller case would find its pages ready, from the last round.
    const spec::Spec parsed = spec::parse(fmt::format(fmt::runtime(layout.spec), count));
    Choices choices(1);
    const std::string input =
        spec::Generator(parsed).generate(choices, spec::find_extreme("random").plan);
    require(state, !violation_in(parsed, input, spec::Spacing::strict));
    bytes += std::ssize(input);
  }
  state.SetItemsProcessed(bytes);
}

void print_with_python(State& state, const Layout& layout) {
  const Launch launch{.words = {require_program("python3", "python3"), "-c",
                                fmt::format(fmt::runtime(layout.python), layout.count_for_10_mb)},
                      .environment = {"PYTHONUNBUFFERED="}};
  std::int64_t bytes = 0;
  while (state.KeepRunning()) {
    const Run python = run(launch);
    require(state, python.succeeded());
    bytes += std::ssize(python.output);
  }
  state.SetItemsProcessed(bytes);
}

}  // namespace

void add_spec_benchmarks() {
  for (const Layout& layout : kLayouts) {
    for (const int megabytes : {10, 100}) {
      add(fmt::format("spec/{}/{}MB", layout.name, megabytes), [&layout, megabytes](State& state) {
        make_and_validate(state, layout, layout.count_for_10_mb * (megabytes / 10));
      });
    }
    add(fmt::format("python-generator/{}/10MB", layout.name),
        [&layout](State& state) { print_with_python(state, layout); });
  }
}

}  // namespace flipcheck::bench
