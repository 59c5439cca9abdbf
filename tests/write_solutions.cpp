// write_solutions FOLDER: writes <problem>/solution.cpp and <problem>/<wrong solution>.cpp.
#include <cstdio>

#include "harness/base/files.hpp"
#include "harness/builtin/package/solutions.hpp"
#include "harness/builtin/problem.hpp"

int main(int argc, char** argv) try {
  using namespace flipcheck;
  if (argc != 2) throw std::invalid_argument("usage: write_solutions FOLDER");
  for (const Problem& problem : problems()) {
    const fs::path folder = fs::path(argv[1]) / problem.id;
    write_file(folder / "solution.cpp", corpus_text(problem.id, "solution", ".cpp"));
    for (const WrongSolution& wrong : wrong_solutions(problem.id)) {
      write_file(folder / (wrong.name + ".cpp"), wrong.source);
    }
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
