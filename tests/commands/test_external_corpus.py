"""Every problem in corpus/external, with nothing but its generator and its reference."""
import os
import shutil
import subprocess
import sys
import unittest

from support import ROOT, CommandTest

PROBLEMS = sorted(path.parent for path in ROOT.glob("corpus/external/*/smallest.in"))
SEED = os.environ.get("FLIPCHECK_SEED", 1)


def tidied(text):
    return "".join(line.rstrip() + "\n" for line in text.rstrip().splitlines())


def is_valid(problem, text):
    command = [sys.executable, "-S", problem / "valid.py"]
    return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0


class ExternalCorpus(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHON"] = sys.executable

    def stress(self, problem, solution, *words, code):
        folder = self.folder / problem.name
        if not folder.exists():
            shutil.copytree(problem, folder, ignore=shutil.ignore_patterns("input.spec", "valid.py", "smallest.in"))
        flags = (problem / "flags").read_text().split() if (problem / "flags").exists() else []
        source = next(folder.glob(f"{solution}.*"))
        return self.report("stress", source.name, "--seed", SEED, *flags, *words, code=code, cwd=folder)

    def test_there_are_enough_problems(self):
        self.assertGreaterEqual(len(PROBLEMS), 15)

    def test_wrong_solutions_shrink_to_within_a_quarter_of_the_smallest_failure(self):
        print(f"\n{'bytes':16}{'smallest':>10}{'generated':>10}{'reported':>10}")
        for problem in PROBLEMS:
            with self.subTest(problem.name):
                smallest = (problem / "smallest.in").read_text()
                self.assertTrue(is_valid(problem, smallest))
                self.assertFalse(is_valid(problem, smallest + "1\n"))
                self.stress(problem, "wrong", "--input", problem / "smallest.in", "--no-sanitize", code=1)

                report = self.stress(problem, "wrong", "--cases", 2000, "--no-sanitize", code=1)
                reported = tidied(report["input"])
                generated = tidied(report["valid_input"] or reported)
                print(f"{problem.name:16}{len(smallest):10}{len(generated):10}{len(reported):10}", flush=True)
                self.assertEqual(report["verdict"], "WA")
                self.assertTrue(is_valid(problem, generated), generated)
                self.assertTrue(is_valid(problem, reported), reported)
                self.assertGreaterEqual(len(reported), len(smallest), reported)
                self.assertLessEqual(len(reported), 1.25 * len(smallest), reported)

    def test_right_solutions_pass(self):
        for problem in PROBLEMS:
            with self.subTest(problem.name):
                report = self.stress(problem, "right", "--cases", 60, "--no-sanitize", code=0)
                self.assertEqual(report["verdict"], "AC")


if __name__ == "__main__":
    unittest.main()
