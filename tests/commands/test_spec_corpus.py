"""Every problem in corpus/external that a spec describes, with no generator and no validator."""
import shutil
import sys
import unittest

from support import ROOT, CommandTest

PROBLEMS = sorted(path.parent for path in ROOT.glob("corpus/external/*/input.spec"))


class SpecCorpus(CommandTest):
    def stress(self, problem, stem, *words, code):
        folder = self.folder / problem.name
        ignored = shutil.ignore_patterns("gen.*", "valid.py", "smallest.in")
        shutil.copytree(problem, folder, ignore=ignored, dirs_exist_ok=True)
        flags = (folder / "flags").read_text().split() if (folder / "flags").exists() else []
        (source,) = folder.glob(f"{stem}.*")
        return self.report("stress", source.name, *flags, *words, "--no-sanitize", "--jobs", 1, code=code, cwd=folder)

    def test_each_wrong_solution_is_shrunk_to_within_a_quarter_of_the_smallest_failure(self):
        self.assertGreaterEqual(len(PROBLEMS), 15)
        for problem in PROBLEMS:
            with self.subTest(problem=problem.name):
                found = self.stress(problem, "wrong", "--cases", 1000, code=1)["input"]
                smallest = (problem / "smallest.in").read_text()
                print(f"{problem.name}: {len(found)} bytes, and the smallest has {len(smallest)}")
                self.call(sys.executable, problem / "valid.py", stdin=found)
                self.assertLessEqual(len(found), 1.25 * len(smallest), found)

    def test_no_right_solution_is_accused(self):
        for problem in PROBLEMS:
            with self.subTest(problem=problem.name):
                self.assertEqual(self.stress(problem, "right", "--cases", 40, code=0)["verdict"], "AC")


if __name__ == "__main__":
    unittest.main()
