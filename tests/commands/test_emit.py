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

    def test_prints_the_source_that_the_judge_program_is_built_from(self):
        for problem in PROBLEMS:
            source = self.flipcheck("emit", problem).stdout
            self.assertEqual(source, (BUILD / "judge" / f"{problem}.cpp").read_text())
            self.assertNotIn("immintrin", source)

    def test_sources_compile_strictly_and_answer_the_corpus(self):
        for problem in PROBLEMS:
            cases = [(case.read_text(), self.answer(problem, case)) for case in ROOT.glob(f"corpus/{problem}/*/*.in")]
            self.assertTrue(cases)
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
