"""The single-file judge sources, and the wall between the two sides."""
import re
import unittest

from support import BUILD, PROBLEMS, ROOT, CommandTest

STRICT = "-O2 -std=c++11 -pedantic-errors -Wall -Wextra -Werror".split()


class Emit(CommandTest):
    def answer(self, problem, case):
        if case.with_suffix(".ans").exists():
            return case.with_suffix(".ans").read_text()
        return self.flipcheck("solve", problem, case, "--with", "reference").stdout

    def test_prints_the_sources_of_the_build(self):
        for problem in PROBLEMS:
            source = self.flipcheck("emit", problem).stdout
            self.assertEqual(source, (BUILD / "judge" / f"{problem}.cpp").read_text())
            self.assertNotIn("immintrin", source)
            simd = self.flipcheck("emit", problem, "--simd").stdout
            self.assertEqual(simd, (BUILD / "judge" / f"{problem}-simd.cpp").read_text())

    def cases(self, problem):
        cases = [(case.read_text(), self.answer(problem, case)) for case in ROOT.glob(f"corpus/{problem}/*/*.in")]
        self.assertTrue(cases)
        return cases

    def test_sources_need_neither_gcc_nor_unix(self):
        for problem in ("uva220", "yinyang"):
            source = self.flipcheck("emit", problem, "--simd").stdout
            # The standard library's own headers need the compiler's macros, so they come first.
            standard = "".join(re.findall(r"#include <\w+>\n", source))
            extensions = " ".join(set(re.findall(r"__builtin_\w+|_mm\w+|__attribute__", source)))
            foreign = f"{standard}#undef __GNUC__\n#undef __unix__\n#pragma GCC poison {extensions} read\n"
            self.write("judge.cpp", foreign + source.replace(standard, ""))
            self.call("g++", *STRICT, "-O1", "-DNDEBUG", "judge.cpp", "-o", "judge")
            for given, answer in self.cases(problem):
                self.assertEqual(self.call("./judge", stdin=given).stdout, answer)

    def test_a_judge_program_exits_with_2_on_bad_input_and_on_a_full_disk(self):
        judge = BUILD / "judge" / "replay"
        refused = self.call(judge, stdin="2\n0\nx\n", code=2)
        self.assertEqual(
            (refused.stdout, refused.stderr), ("", '<stdin>:3: expected the number of moves (at most 60), found "x"\n')
        )
        full = self.call("sh", "-c", '"$0" > /dev/full', judge, stdin="1\n0\n", code=2)
        self.assertEqual(full.stderr, "cannot write the answer\n")

    def test_sources_compile_strictly_and_answer_the_corpus(self):
        for problem in PROBLEMS:
            cases = self.cases(problem)
            for simd in ([], ["--simd"]):
                self.flipcheck("emit", problem, *simd, "-o", "judge.cpp")
                self.assertLess((self.folder / "judge.cpp").stat().st_size, 32_000)
                self.assertEqual("immintrin" in self.read("judge.cpp"), bool(simd))
                for compiler in ("g++", "clang++"):
                    with self.subTest(problem=problem, simd=simd, compiler=compiler):
                        self.call(compiler, *STRICT, "judge.cpp", "-o", "judge")
                        for given, answer in cases:
                            self.assertEqual(self.call("./judge", stdin=given).stdout, answer)


class Sides(CommandTest):
    def test_include_nothing_of_the_project_but_their_own_folder(self):
        for side in ("impl", "reference"):
            sources = sorted((ROOT / side).glob("*.?pp"))
            listed = self.call("g++", "-std=c++20", f"-I{ROOT}", "-MM", "-x", "c++", *sources).stdout
            folders = {
                (ROOT / path).resolve().parent for path in re.findall(r"\S+\.[ch]pp", listed.replace(str(ROOT), "."))
            }
            self.assertEqual(folders, {ROOT / side})


if __name__ == "__main__":
    unittest.main()
