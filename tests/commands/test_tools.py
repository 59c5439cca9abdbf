"""The judgements that ./dev's scripts make."""
import re
import sys
import unittest
from collections import Counter

from bench_against import is_slowdown
from bench_results import Results
from mutants import all_mutants, listed_survivors, mutants_of
from support import ROOT, CommandTest

OLD_RESULTS = ROOT / "tests" / "commands" / "bench_results_1.0.json"


class Tools(CommandTest):
    def test_a_slowdown_must_stand_out_from_the_noise(self):
        self.assertTrue(is_slowdown([1.18, 1.2, 1.2, 1.22, 1.25, 1.1, 1.6]))
        self.assertFalse(is_slowdown([0.9, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3]))
        self.assertFalse(is_slowdown([1.02] * 7))

    def test_each_listed_survivor_is_a_mutant_of_todays_code(self):
        self.assertTrue(listed_survivors())
        self.assertEqual(listed_survivors().keys() - {mutant.key for mutant in all_mutants()}, set())

    def test_no_two_mutants_share_a_key(self):
        twins = self.folder / self.write("twins.hpp", "  ++at;\n++at;\n")
        self.assertEqual([mutant.key for mutant in mutants_of(twins)], ["twins.hpp: --at;", "twins.hpp: --at; (#2)"])
        self.assertEqual(max(Counter(mutant.key for mutant in all_mutants()).values()), 1)

    def test_examples_and_properties_reach_impl_only_through_sut(self):
        """Their own copies of inline code would not be mutated. on_threads is not inline."""
        sources = [*ROOT.glob("tests/impl/*pp"), *ROOT.glob("props/*pp"), *ROOT.glob("fuzz/*pp")]
        included = {header for source in sources for header in re.findall(r'include "(impl/.*)"', source.read_text())}
        self.assertEqual(included, {"impl/parallel.hpp"})

    def test_results_that_version_1_0_saved_still_open(self):
        self.assertEqual(len(Results(OLD_RESULTS).runs["ladder/avx2-table/16"]), 3)
        shown = self.call(sys.executable, "-B", ROOT / "tools" / "bench.py", "--show", OLD_RESULTS).stdout
        self.assertRegex(shown, r"AVX2 table / scalar table +68× +40×")
        self.assertRegex(shown, r"judge program +3.57 ms, 3.3 MiB")
        self.assertNotIn("empty program", shown)


if __name__ == "__main__":
    unittest.main()
