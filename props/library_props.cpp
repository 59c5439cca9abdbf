// flipcheck::inputs, the values that its inputs give, and the fuzzer's mutations.
#include <gtest/gtest.h>

#include <algorithm>
#include <flipcheck/detail/show.hpp>
#include <flipcheck/rapidcheck.hpp>
#include <optional>
#include <set>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/check/mutation.hpp"

namespace flipcheck::props {
namespace {

Input input_of(std::string_view spec, const std::string& text) {
  return check::InputSource(spec).read(text);
}

template <class Value>
std::string shown(const Value& value) {
  std::ostringstream text;
  check::show(text, value);
  return text.str();
}

TEST(Library, inputs_shrink_to_a_smallest_valid_counterexample) {
  const rc::Gen<Input> lists = inputs("n=1..1e5; a[n]=1..1e9 sorted distinct");
  std::string smallest;
  EXPECT_FALSE(rc::check([&] {
    const Input input = *lists;
    const std::vector<int> a = input["a"];
    EXPECT_TRUE(std::adjacent_find(a.begin(), a.end(), std::greater_equal()) == a.end());
    const bool holds = a.size() < 3 || a.back() < 1000;
    if (!holds) smallest = shown(input);
    RC_ASSERT(holds);
  }));
  EXPECT_EQ(smallest, "n = 3\na = [1, 2, 1000]");
}

TEST(Library, rows_become_tuples_structs_or_their_one_value) {
  struct Edge {
    int u;
    int v;
    double w;
  };
  const Input input =
      input_of("n=1..9; tree(n) w=0.0..9.9; n*{ k=0..9 a[k]=0..1 }; 2*{ s=[ab]{n} }",
               "3\n1 2 0.5\n3 2 7\n2 1 0\n0\n1 1\naab\nbba\n");
  EXPECT_EQ(shown(input.rows<std::tuple<int, short, double>>()), "[(1, 2, 0.5), (3, 2, 7)]");
  EXPECT_EQ(input.rows<Edge>().at(1).u, 3);
  EXPECT_EQ(shown(input.rows<std::vector<bool>>(1)), "[[true, false], [], [true]]");
  EXPECT_EQ(shown(input.rows<std::pair<int, std::vector<int>>>(1).at(0)), "(2, [1, 0])");
  EXPECT_EQ(shown(input.rows<std::string>(2)), R"(["aab", "bba"])");
  EXPECT_THROW(static_cast<void>(input.rows(3)), Error);
  EXPECT_THROW(static_cast<void>(input.rows<std::array<int, 3>>()), Error);
}

TEST(Library, a_type_must_hold_the_whole_range) {
  const Input input = input_of("x=0..2^64-1 y=-1..1 c=[xy] s=[xy]{1,2}", "5 1 y x\n");
  EXPECT_EQ(input.get<std::uint64_t>("x"), 5);
  EXPECT_EQ(shown(input.get<check::Int>("x")), "5");
  EXPECT_EQ(input.get<char>("c"), 'y');
  EXPECT_THROW(static_cast<void>(input.get<std::int64_t>("x")), Error);
  EXPECT_THROW(static_cast<void>(input.get<double>("x")), Error);
  EXPECT_THROW(static_cast<void>(input.get<unsigned>("y")), Error);
  EXPECT_THROW(static_cast<void>(input.get<char>("s")), Error);
  EXPECT_THROW(static_cast<void>(input.get<int>("z")), Error);
}

TEST(Library, a_line_that_is_tried_and_refused_leaves_no_values) {
  const Input input = input_of("2*{ 1 x=0..9 y=0..4 | 1 x=0..9 z=5..9 }", "1 3 7\n1 4 0\n");
  EXPECT_EQ(shown(input.rows().at(0)), "1 x = 3, z = 7");
  EXPECT_EQ(shown(input.rows().at(1)), "1 x = 4, y = 0");
}

TEST(Library, rows_with_no_words_are_all_there) {
  const Input input = input_of("n=0..9 m=0..9; n*{ m*{ x=0..9 } }; y=0..9", "4 0\n7\n");
  EXPECT_EQ(shown(input.rows<std::vector<int>>()), "[[], [], [], []]");
  EXPECT_EQ(input.get<int>("y"), 7);
}

TEST(Library, mutations_grow_and_cut_each_kind_of_list_and_are_mostly_valid) {
  const check::ByteMutator bump = [](std::uint8_t* bytes, std::size_t size, std::size_t /*room*/) {
    ++bytes[0];
    return size;
  };
  for (const auto& [spec, text] :
       {std::pair("n=1..9; a[n]=0..9; b[n]=0..9", "2\n1 2\n3 4\n"),
        std::pair("n=1..9; s=[ab]{n}", "2\nab\n"),
        std::pair("n=1..9; n*{ s=[.#]{n} }", "2\n..\n#.\n"),
        std::pair("q=1..9; q*{ add x=1..9 | pop }", "2\npop\nadd 3\n")}) {
    const check::Domain domain(spec, "the spec");
    const input::Document document = domain.model->read(input::Text(text)).value();
    Choices choices(1);
    std::set<char> lengths;
    int valid = 0;
    for (int turn = 0; turn < 200; ++turn) {
      const std::string mutation = check::mutation_of(document, domain, choices, bump);
      if (domain.violation_in(mutation)) continue;
      ++valid;
      lengths.insert(mutation[0]);
    }
    EXPECT_EQ(lengths, std::set({'1', '2', '3'})) << spec;
    EXPECT_GT(valid, 100) << spec;
  }
}

}  // namespace
}  // namespace flipcheck::props
