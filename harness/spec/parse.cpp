// Blocks, repeats and graphs.
#include <fmt/format.h>

#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/spec/generate/constraints.hpp"
#include "harness/spec/parsing.hpp"

namespace flipcheck::spec {
namespace {

constexpr std::size_t kMostSpecBytes = 16384;
constexpr int kMostNesting = 8;
constexpr int kMostVertices = 1'000'000'000;
constexpr std::string_view kRepeatExample = "t=1..1e4; t*{ n=1..2e5; a[n]=0..n }";
constexpr std::string_view kOrderExample = "n*{ x=1..9 y=1..9 } sorted(x) distinct(y)";
constexpr std::string_view kGraphExample = "graph(n,m,simple,connected) w=1..1e9";

Block parse_block(Parsing& parsing, int depth);

bool is_single_number(const Field& field) {
  return field.kind == Field::Kind::number && !field.count;
}

/// Reads a repeat's body, in which `i` counts its rows.
void parse_body(Parsing& parsing, Repeat& repeat, const auto& parse) {
  Counter rows{repeat.count};
  Counter* const outer = std::exchange(parsing.counter, &rows);
  repeat.body = parse();
  parsing.counter = outer;
  repeat.index_slot = rows.slot;
}

/// Reads the (x,y) of distinct(x,y), and returns their slots. With no brackets, it returns none.
std::vector<int> parse_columns(Parsing& parsing, const Repeat& repeat) {
  Scanner& in = parsing.in;
  std::vector<int> slots;
  if (in.next() != '(') return slots;
  for (in.skip(); slots.empty() || in.takes(",");) {
    Scanner name = in;
    const std::optional<int> slot = parsing.find(in.name());
    if (!slot || *slot < repeat.first_slot || !is_single_number(parsing.spec.fields[*slot])) {
      name.expected("a number of the repeat", kOrderExample);
    }
    slots.push_back(*slot);
  }
  in.expect(")", kOrderExample);
  return slots;
}

/// Returns the slots of all the numbers in a row, which may have nothing else.
std::vector<int> all_columns(const Parsing& parsing, const Repeat& repeat, std::size_t place) {
  std::vector<int> slots;
  for (int slot = repeat.first_slot; slot < parsing.next_slot(); ++slot) {
    const Field& field = parsing.spec.fields[slot];
    if (field.kind == Field::Kind::tally) continue;
    if (!is_single_number(field) || field.scope_end != kMostSlots) {
      parsing.spec.fail(place, "say which numbers these rows are in order of", kOrderExample);
    }
    slots.push_back(slot);
  }
  return slots;
}

void parse_order_of_rows(Parsing& parsing, Repeat& repeat) {
  Scanner& in = parsing.in;
  for (std::size_t place = in.place(); const auto order = take_order(in); place = in.place()) {
    const std::vector<int> columns = parse_columns(parsing, repeat);
    if ((order->sorted && !repeat.sorted_by.empty()) || (order->distinct && repeat.distinct)) {
      parsing.spec.fail(place, "rows may be sorted in one way and distinct in one", kOrderExample);
    }
    if (order->sorted && repeat.index_slot) {
      parsing.spec.fail(place, "rows that use i cannot be sorted");
    }
    if (order->sorted) {
      repeat.sorted_by = columns.empty() ? all_columns(parsing, repeat, place) : columns;
      repeat.descending = order->descending;
    }
    if (order->distinct) repeat.distinct_by = columns;
    repeat.distinct = repeat.distinct || order->distinct;
    repeat.text += " " + in.since(place);
  }
}

void parse_rows(Parsing& parsing, Repeat& repeat, int depth) {
  Scanner& in = parsing.in;
  if (depth == kMostNesting) {
    parsing.spec.fail(repeat.place, fmt::format("repeats may nest at most {} deep", kMostNesting));
  }
  repeat.count = parse_count(parsing);
  // The count may have given a slot to the i of the rows around it.
  parsing.block_start = repeat.first_slot = parsing.next_slot();
  in.expect("*", kRepeatExample);
  in.expect("{", kRepeatExample);
  repeat.text = in.since(repeat.place) + " ... }";
  parse_body(parsing, repeat, [&] { return parse_block(parsing, depth + 1); });
  if (!prints(repeat.body)) in.expected("a line to repeat", kRepeatExample);
  in.expect("}", kRepeatExample);
  parse_order_of_rows(parsing, repeat);
}

void parse_graph_kind(Scanner& in, Graph& graph) {
  if (in.takes_word("simple")) {
    graph.simple = graph.loopless = true;
  } else if (in.takes_word("connected")) {
    graph.connected = true;
  } else if (in.takes_word("dag")) {
    graph.acyclic = graph.directed = graph.loopless = true;
  } else if (in.takes_word("directed")) {
    graph.directed = true;
  } else {
    in.expected("simple, connected, dag or directed", kGraphExample);
  }
}

bool takes_between_ends(Scanner& in, std::string_view sign) {
  Scanner ahead = in;
  if (!ahead.takes_word("u") || !ahead.takes(sign) || !ahead.takes_word("v")) return false;
  in = ahead;
  return true;
}

void parse_edges(Parsing& parsing, Repeat& repeat) {
  Scanner& in = parsing.in;
  const bool tree = in.name() == "tree";
  in.skip();
  const Labels labels = parse_labels(parsing);
  if (labels.count.range(parsing.spec.widest).most > kMostVertices) {
    parsing.spec.fail(repeat.place, "a graph may have at most 1e9 vertices", "m*{ u=1..n v=1..n }");
  }
  Graph graph{labels.count, labels.first};
  graph.tree = graph.connected = graph.loopless = tree;
  if (!tree) in.expect(",", kGraphExample);
  repeat.count = tree ? labels.count - constant(1) : parse_count(parsing);
  while (!tree && in.takes(",")) parse_graph_kind(in, graph);
  in.expect(")", tree ? "tree(n) w=1..1e9" : kGraphExample);
  graph.ascending = takes_between_ends(in, "<");
  if (graph.ascending || takes_between_ends(in, "!=")) graph.loopless = true;
  repeat.graph = graph;
  repeat.text = in.since(repeat.place);

  parsing.block_start = repeat.first_slot = parsing.next_slot();
  Block ends;
  for (const char* const name : {"u", "v"}) {
    add_step(ends, FieldAt{parsing.declare({.name = name,
                                            .text = repeat.text,
                                            .place = repeat.place,
                                            .least = constant(labels.first),
                                            .most = labels.last,
                                            .is_vertex = true})});
  }
  parsing.close_scope(repeat.first_slot);
  parse_body(parsing, repeat, [&] { return parse_items(parsing, std::move(ends)); });
}

Block parse_statement(Parsing& parsing, int depth) {
  Scanner& in = parsing.in;
  const bool is_graph = in.sees("tree(") || in.sees("graph(");
  if (!is_graph && !past_expression(in).sees_repeat()) return parse_line(parsing);

  Repeat repeat{.count = {}, .body = {}, .place = in.place()};
  const int outer_start = parsing.block_start;
  if (is_graph) {
    parse_edges(parsing, repeat);
  } else {
    parse_rows(parsing, repeat, depth);
  }
  repeat.end_slot = parsing.next_slot();
  parsing.close_scope(repeat.first_slot);
  parsing.block_start = outer_start;
  return {Step{std::move(repeat)}};
}

Block parse_block(Parsing& parsing, int depth) {
  Scanner& in = parsing.in;
  const auto sees_end = [&] { return in.peek() == '}' || in.rest().empty(); };
  Block block;
  while (!sees_end()) {
    for (Step& step : parse_statement(parsing, depth)) block.push_back(std::move(step));
    if (!in.takes(";") && !in.takes("\n") && !sees_end()) in.expected("\";\"", kRepeatExample);
  }
  return block;
}

}  // namespace

Spec parse(std::string_view text, const std::string& origin) {
  if (text.size() > kMostSpecBytes) {
    throw Error(fmt::format("{}: a spec may have at most {} bytes", origin, kMostSpecBytes));
  }
  Spec spec{origin, plainly_typed(text)};
  Parsing parsing{spec};
  parsing.declare({.kind = Field::Kind::tally});  // kByteBudgetSlot
  spec.block = parse_block(parsing, 0);
  if (!parsing.in.rest().empty() || !prints(spec.block)) {
    parsing.in.expected("a line of the input", "n=1..2e5 k=0..n; a[n]=-1e9..1e9");
  }
  assign_roles(spec);
  refuse_impossible(spec);
  return spec;
}

Spec load(const std::string& text_or_file) {
  std::error_code ignored;
  const bool is_file = fs::exists(text_or_file, ignored) || text_or_file.ends_with(".spec") ||
                       text_or_file.ends_with(".txt");
  if (!is_file) return parse(text_or_file);
  return parse(read_file(text_or_file, Decoding::text, kMebibyte), text_or_file);
}

}  // namespace flipcheck::spec
