"""The self-test on every problem. FLIPCHECK_SEED starts it elsewhere."""
import os
import unittest

import self_test

FIRST = int(os.environ.get("FLIPCHECK_SEED", 100))


class Full(self_test.SelfTest):
    def test_disturbances_change_no_verdict(self):
        for seed in range(FIRST, FIRST + 30):
            self.disturb(seed)

    def test_a_broken_helper_gives_no_false_verdict(self):
        for seed in range(FIRST, FIRST + 2):
            self.break_each_helper(seed)


if __name__ == "__main__":
    unittest.main()
