"""The quick part of the self-test."""
import unittest

import self_test

# These need no slow build.
QUICK = [problem for problem in self_test.PROBLEMS if problem.name in ("brackets", "increasing")]


class Quick(self_test.SelfTest):
    def test_disturbances_change_no_verdict(self):
        for seed in range(5):
            self.disturb(seed, QUICK, but=["busy"])

    def test_a_broken_helper_gives_no_false_verdict(self):
        self.break_each_helper(1, QUICK)


if __name__ == "__main__":
    unittest.main()
