// Othello's perft, whole games, and parsing and printing.
#include <fmt/format.h>

#include <sstream>

#include "bench/bench.hpp"
#include "bench/queries.hpp"
#include "harness/builtin/cases.hpp"
#include "impl/othello.hpp"
#include "reference/othello.hpp"

namespace flipcheck::bench {
namespace {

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

/// The reference vouches for impl/, and impl/ for the reference.
bool answers_rightly(const Problem& problem, const Solver& solver, const std::string& input) {
  const bool is_reference = solver.name == "reference";
  return answer_of(solver.solve, input) ==
         answer_of(is_reference ? default_solver(problem) : problem.reference, input);
}

void add_games(const std::string& name, const Problem& problem, const Solver& solver, int games) {
  add(fmt::format("{}/{}/{}", name, problem.id, solver.name),
      [&problem, solver, games](State& state) {
        Choices choices(1);
        std::string block = generate(problem, choices, {.games = kBlock});
        require(state, answers_rightly(problem, solver, block));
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

void add_perft(const std::string& name, int depth, const std::function<std::uint64_t(int)>& count) {
  add(name, [=](State& state) {
    while (state.KeepRunning()) require(state, count(depth) == published_perft()[depth]);
    state.SetItemsProcessed(state.iterations() *
                            static_cast<std::int64_t>(published_perft()[depth]));
  });
}

void add_implementation(const Implementation& implementation) {
  add_perft("perft/" + implementation.name, &implementation == &reference_implementation() ? 7 : 10,
            [&implementation](int depth) {
              return implementation.perft(kOpening.mover, kOpening.opponent, depth);
            });
}

std::vector<reference::Board> some_boards() {
  std::vector<reference::Board> boards;
  for (const Query& at : some_queries()) boards.push_back(game_of(at.mover, at.opponent).board);
  return boards;
}

/// `read` takes kBlock simulator boards, and returns Black's discs on the last.
void add_parser(const std::string& name, const std::function<Bitboard(std::istream&)>& read) {
  add("parse/" + name, [read](State& state) {
    std::stringstream text;
    for (const reference::Board& board : some_boards()) {
      reference::simulator::print_board(text, board);
      text << "B\n";
    }
    const Bitboard last = some_queries().back().mover;
    while (state.KeepRunning()) require(state, read(text.seekg(0)) == last);
    state.SetBytesProcessed(state.iterations() * std::ssize(text.str()));
  });
}

using Printer = std::function<void(std::ostream&)>;

void add_printer(const std::string& name, const Printer& print, const Printer& witness) {
  add("print/" + name, [=](State& state) {
    std::ostringstream printed;
    std::ostringstream expected;
    print(printed);
    witness(expected);
    require(state, printed.str() == expected.str());
    Discard nowhere;
    std::ostream out(&nowhere);
    while (state.KeepRunning()) print(out);
    state.SetBytesProcessed(state.iterations() * std::ssize(printed.str()));
  });
}

void add_parsing_and_printing() {
  const impl::Kernel kernel = impl::default_kernel();
  add_parser("impl", [kernel](std::istream& in) {
    impl::LineReader reader(in);
    for (int n = 1; n < kBlock; ++n) {
      benchmark::DoNotOptimize(impl::simulator::read_game(reader, kernel));
    }
    return impl::simulator::read_game(reader, kernel).black();
  });
  add_parser("reference", [](std::istream& in) {
    reference::Lines lines(in);
    for (int n = 1; n < kBlock; ++n) {
      benchmark::DoNotOptimize(reference::simulator::read_game(lines));
    }
    return discs_of(reference::simulator::read_game(lines).board, reference::Disc::black);
  });

  const Printer by_impl = [kernel, queries = some_queries()](std::ostream& out) {
    impl::Writer writer(out);
    for (const Query& at : queries) {
      impl::simulator::print_board(writer, {kernel, at.mover, at.opponent, true});
    }
    writer.flush();
  };
  const Printer by_reference = [boards = some_boards()](std::ostream& out) {
    for (const reference::Board& board : boards) reference::simulator::print_board(out, board);
  };
  add_printer("impl", by_impl, by_reference);
  add_printer("reference", by_reference, by_impl);
}

}  // namespace

void add_othello_benchmarks() {
  add_kernel_benchmarks();
  add_implementation(reference_implementation());
  for (const Implementation& implementation : kernel_implementations()) {
    add_implementation(implementation);
  }
  add_perft("perft12/baseline", 12, baseline_perft);
  for (const impl::Kernel kernel : {impl::Kernel::avx2, impl::Kernel::avx512}) {
    if (!impl::cpu_runs(kernel)) continue;
    add_perft(fmt::format("perft12/{}", impl::name_of(kernel)), 12, [kernel](int depth) {
      return impl::perft(kOpening.mover, kOpening.opponent, depth, kernel, 1);
    });
  }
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
