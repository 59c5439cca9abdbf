"""The checker and the interactor that docs/contestants.md offers for copying accept and reject as they should."""
import sys
import unittest

from docs_commands import files_shown_in
from support import ROOT, CommandTest

BISECTS = """
low, high = 1, 100
while True:
    print(middle := (low + high) // 2, flush=True)
    reply = input()
    if reply == "=": break
    low, high = (low, middle - 1) if reply == "<" else (middle + 1, high)
"""


class ContestantsPage(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHON"] = sys.executable
        for name, text in files_shown_in(ROOT / "docs/contestants.md").items():
            self.write(name, text)

    def stress(self, name, source, spec, code):
        return self.report("stress", self.write(name, source), "--spec", spec, "--jobs", 1, code=code)

    def test_the_checker(self):
        self.write("c_brute.py", "print(1, int(input()) - 1)")
        self.stress("c.py", "n = int(input())\nprint(n // 2, n - n // 2)", "n=2..9", code=0)
        report = self.stress("c.py", "n = int(input())\nprint(n // 2, n // 2)", "n=2..9", code=1)
        self.assertEqual(report["input"], "3\n")
        self.assertIn("they add up to 2", report["summary"])

    def test_the_interactor(self):
        self.stress("guess.py", BISECTS, "x=91..100", code=0)
        report = self.stress("guess.py", BISECTS.replace("middle + 1", "middle"), "x=100", code=1)
        self.assertIn("more than 7 guesses", report["summary"])


if __name__ == "__main__":
    unittest.main()
