// Othello's kernels, perft, whole games, and parsing and printing.
#include <fmt/format.h>

#include <sstream>

#include "bench/bench.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "impl/othello.hpp"
#include "reference/othello.hpp"

namespace flipcheck::bench {
namespace {

constexpr int kBlock = 1000;

class Discard : public std::streambuf {
 public:
  Discard() { rewind(); }

 protected:
  int_type overflow(int_type byte) override {
    rewind();
    return byte;
  }

 private:
  void rewind() { setp(room_.data(), room_.data() + room_.size()); }

  std::vector<char> room_ = std::vector<char>(65536);
};

/// An input of `games` games, made by serving one block of generated games again and again.
class ManyGames : public std::streambuf {
 public:
  ManyGames(std::string& block, int games)
      : count_(fmt::format("{}\n", games)), block_(block), left_(games / kBlock) {
    setg(count_.data(), count_.data(), count_.data() + count_.size());
  }

 protected:
  int_type underflow() override {
    if (left_-- <= 0) return traits_type::eof();
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return traits_type::to_int_type(block_[0]);
  }

 private:
  std::string count_;
  std::string& block_;
  int left_;
};

void add_games(const std::string& name, const Problem& problem, const Solver& solver, int games) {
  add(fmt::format("{}/{}/{}", name, problem.id, solver.name),
      [&problem, solver, games](State& state) {
        Choices choices(1);
        std::string block = generate(problem, choices, {.games = kBlock});
        block.erase(0, block.find('\n') + 1);
        Discard nowhere;
        std::ostream out(&nowhere);
        while (state.KeepRunning()) {
          ManyGames source(block, games);
          std::istream in(&source);
          solver.solve(in, out);
        }
        state.SetItemsProcessed(state.iterations() * games);
      });
}

std::vector<Query> some_queries() {
  Choices choices(1);
  std::vector<Query> queries(kBlock);
  for (Query& query : queries) query = any_query(choices);
  return queries;
}

void add_calls(const std::string& name, const auto& call) {
  add(name, [call](State& state) {
    const std::vector<Query> queries = some_queries();
    while (state.KeepRunning()) {
      for (const Query& query : queries) benchmark::DoNotOptimize(call(query));
    }
    state.SetItemsProcessed(state.iterations() * kBlock);
  });
}

void add_perft(const std::string& name, int depth, const std::function<std::uint64_t(int)>& count) {
  add(name, [=](State& state) {
    while (state.KeepRunning()) require(state, count(depth) == published_perft()[depth]);
    state.SetItemsProcessed(state.iterations() *
                            static_cast<std::int64_t>(published_perft()[depth]));
  });
}

void add_implementation(const Implementation& implementation) {
  add_calls("moves/" + implementation.name,
            [&side](const Query& at) { return implementation.moves(at.mover, at.opponent); });
  add_calls("flips/" + implementation.name, [&side](const Query& at) {
    return implementation.flips(at.mover, at.opponent, at.square);
  });
  add_perft("perft/" + implementation.name, &implementation == &reference_implementation() ? 7 : 10,
            [&side](int depth) {
              return implementation.perft(kOpening.mover, kOpening.opponent, depth);
            });
}

/// `pass` reads or writes a thousand simulator boards.
void add_text(const std::string& name,
              const std::function<void(std::istream&, std::ostream&)>& pass) {
  add(name, [name, pass](State& state) {
    std::stringstream boards;
    for (const Query& query : some_queries()) {
      reference::simulator::print_board(boards, game_of(query.mover, query.opponent).board);
      boards << "B\n";
    }
    Discard nowhere;
    std::ostream out(&nowhere);
    while (state.KeepRunning()) pass(boards.seekg(0), out);
    state.SetBytesProcessed(state.iterations() * kBlock * (name.starts_with("parse") ? 74 : 72));
  });
}

void add_parsing_and_printing() {
  const impl::Kernel kernel = impl::default_kernel();
  add_text("parse/impl", [kernel](std::istream& in, std::ostream&) {
    impl::LineReader reader(in);
    for (int n = 0; n < kBlock; ++n) {
      benchmark::DoNotOptimize(impl::simulator::read_game(reader, kernel));
    }
  });
  add_text("parse/reference", [](std::istream& in, std::ostream&) {
    reference::Lines lines(in);
    for (int n = 0; n < kBlock; ++n) {
      benchmark::DoNotOptimize(reference::simulator::read_game(lines));
    }
  });
  add_text("print/impl", [kernel, queries = some_queries()](std::istream&, std::ostream& out) {
    impl::Writer writer(out);
    for (const Query& at : queries) {
      impl::simulator::print_board(writer, {kernel, at.mover, at.opponent, true});
    }
    writer.flush();
  });
  std::vector<reference::Board> boards;
  for (const Query& query : some_queries()) {
    boards.push_back(game_of(query.mover, query.opponent).board);
  }
  add_text("print/reference", [boards](std::istream&, std::ostream& out) {
    for (const reference::Board& board : boards) reference::simulator::print_board(out, board);
  });
}

}  // namespace

void add_othello_benchmarks() {
  add_implementation(reference_implementation());
  for (const Implementation& implementation : kernel_implementations())
    add_implementation(implementation);
  add_perft("perft12/baseline", 12, baseline_perft);
  for (const int jobs : {1, 2}) {
    add_perft(fmt::format("perft12/threads:{}", jobs), 12, [jobs](int depth) {
      return impl::perft(kOpening.mover, kOpening.opponent, depth, impl::default_kernel(), jobs);
    });
  }
  for (const char* const id : {"othello", "replay"}) {
    const Problem& problem = find_problem(id);
    for (const Solver& solver : problem.solvers) add_games("games", problem, solver, kBlock);
    add_games("games", problem, {"reference", problem.reference}, kBlock);
    add_games("slow/million", problem, {"impl", default_solver(problem)}, 1'000'000);
    add_games("slow/million", problem, {"reference", problem.reference}, 1'000'000);
  }
  add_parsing_and_printing();
}

}  // namespace flipcheck::bench
