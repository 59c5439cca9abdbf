"""The judgements that ./dev's scripts make."""
import unittest

from bench_against import is_slowdown
from mutants import all_mutants, listed_equivalents


class Tools(unittest.TestCase):
    def test_a_slowdown_must_stand_out_from_the_noise(self):
        self.assertTrue(is_slowdown([1.18, 1.2, 1.2, 1.22, 1.25, 1.1, 1.6]))
        self.assertFalse(is_slowdown([0.9, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3]))
        self.assertFalse(is_slowdown([1.02] * 7))

    def test_each_listed_equivalent_is_a_mutant_of_todays_code(self):
        self.assertTrue(listed_equivalents())
        self.assertEqual(listed_equivalents().keys() - {mutant.key for mutant in all_mutants()}, set())


if __name__ == "__main__":
    unittest.main()
