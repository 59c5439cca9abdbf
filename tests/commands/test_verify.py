"""verify, on the real code and with a bug planted in each part of impl/."""
import json
import shlex
import tempfile
import unittest
from pathlib import Path

from relink import Build, Variant, copy_impl
from support import BUILD, PROBLEMS, CommandTest, sample


class Verify(CommandTest):
    def test_says_what_it_compared(self):
        report = self.report("verify", "--cases", 200, "--seed", 5)
        self.assertEqual((report["ok"], report["seed"]), (True, 5))
        self.assertEqual(sorted(problem["problem"] for problem in report["problems"]), PROBLEMS)
        for problem in report["problems"]:
            self.assertGreater(problem["cases"], 200)
            self.assertIn("portable", problem["kernels"])

    def test_takes_files_and_refuses_malformed_ones(self):
        self.write("good.in", sample("replay").lower())
        self.assertEqual(self.report("verify", "replay", "good.in")["cases"], 1)
        self.assertIn(
            "bad.in:1: expected the number of games", self.refusal("verify", "replay", self.write("bad.in", "Games\n"))
        )


class PlantedBugs(CommandTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.build = Build(BUILD, Path(scratch.name))

    def plant(self, file, right, wrong):
        source = copy_impl(self.root) / file
        self.assertEqual(source.read_text().count(right), 1)
        source.write_text(source.read_text().replace(right, wrong))
        self.variant = Variant(self.build, self.root, file)
        return self.variant.program("flipcheck")

    def found(self, problem, *bug):
        """The shrunk difference, which must not depend on the jobs, and must rerun."""
        self.program = self.plant(*bug)
        words = [self.program, "verify", problem, "--json", "--seed", 1, "--cases", 5000]
        reports = [json.loads(self.call(*words, "--jobs", jobs, code=1).stdout) for jobs in (1, 3)]
        found = [report["problems"][0]["difference"] for report in reports]
        self.assertEqual(found[0], found[1])
        self.rerun = self.call(*shlex.split(found[0]["rerun"]), code=1).stdout
        # The real code agrees on that file, or refuses it as malformed.
        unplanted = self.flipcheck("verify", problem, found[0]["file"], code=None)
        self.assertRegex(f"{unplanted.returncode} {unplanted.stdout}{unplanted.stderr}", r"^0 ok|^2 \S+:\d+: expected")
        return found[0]

    def assert_one_move(self, text, most_discs):
        lines = text.splitlines()
        self.assertEqual((lines[0], len(lines)), ("1", 12), text)
        self.assertLessEqual(sum(row.count("B") + row.count("W") for row in lines[1:9]), most_discs, text)

    def test_in_a_parser(self):
        found = self.found("replay", "line_reader.hpp", "c == ',' || c == ';'", "c == ','")
        self.assertIn(";", found["input"])
        self.assertLessEqual(len(found["input"]), 8, found["input"])

    def test_in_a_flip_kernel(self):
        found = self.found("othello", "flips_portable.hpp", "spared_westward(rays.west, mover, stops)", "rays.west")
        self.assert_one_move(found["input"], 4)

    def test_that_both_sides_answer_is_drawn_side_by_side(self):
        found = self.found("othello", "game.hpp", "mover_ |= flipped | bit(square);", "mover_ |= flipped;")
        self.assert_one_move(found["input"], 2)
        self.assertRegex(self.rerun, r"before: .* expected +got\n")

    def test_that_makes_a_kernel_refuse_a_legal_move(self):
        found = self.found("othello", "flips_portable.hpp", "spared(rays.south_east, mover, stops)", "rays.south_east")
        self.assert_one_move(found["input"], 4)
        self.assertRegex(self.rerun, r"portable +refuses line 11: ")
        self.assertRegex(self.rerun, r"before: .* expected\n")

    def test_in_a_printer(self):
        self.assert_one_move(self.found("uva220", "writer.hpp", "value >= 10", "value > 10")["input"], 10)

    def test_in_the_solver(self):
        found = self.found("yinyang", "table_portable.hpp", "std::max(best,", "std::max(best == 0 ? -1 : best,")
        self.assertEqual(found["solver"], "portable")
        self.assertLessEqual(found["input"].count("0"), 4)

    def test_that_crashes(self):
        found = self.found(
            "othello",
            "game.hpp",
            "if (flipped == 0) return false;",
            "if (flipped == 0) return false; if (count(flipped) == 2) std::abort();",
        )
        self.assertIn("SIGABRT", found["got"])
        self.assert_one_move(found["input"], 4)

    def test_that_only_the_sweep_finds(self):
        program = self.plant(
            "flips_portable.hpp",
            "const Bitboard stops = ~opponent;",
            "const Bitboard stops = ~opponent; if (opponent == 0x7e && mover == 1 && square == 7) return 0x7c;",
        )
        self.assertRegex(
            self.call(program, "verify", "othello", "--cases", 1, "--seed", 1, "--exhaustive", code=1).stdout,
            r"ok +othello.*\nFAIL lines",
        )

    def test_that_breaks_a_property(self):
        self.plant("game.hpp", "opponent_ ^= flipped;", "opponent_ ^= without_lowest(flipped);")
        name = "a_move_adds_exactly_one_disc"
        self.call(self.variant.program("flipcheck_props"), f"--gtest_filter=*{name}", code=1)
        self.assert_one_move(self.read(f"flipcheck-out/{name}.in"), 2)


if __name__ == "__main__":
    unittest.main()
