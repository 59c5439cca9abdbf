"""perft from a position, and divided by the first move."""
import unittest

from support import CommandTest


class Perft(CommandTest):
    def test_the_opening_divides_into_four_equal_parts(self):
        report = self.report("perft", 5, "--divide")
        self.assertEqual(report["moves"], {"d3": 349, "c4": 349, "f5": 349, "e6": 349})
        self.assertEqual((report["leaves"], report["published"]), (1396, 1396))

    def test_a_transcript_and_its_board_give_the_count_that_divide_does(self):
        board = "-" * 27 + "OX------XXX" + "-" * 26 + " O;"
        for position in ("f5", board):
            report = self.report("perft", 4, position)
            self.assertEqual((report["leaves"], report["published"]), (349, None))
        said = self.flipcheck("perft", 1, "--position", "f5", "--divide").stdout
        self.assertRegex(said, r"^f4: 1\nd6: 1\nf6: 1\nperft 1 = 3\n")

    def test_a_pass_is_a_branch_and_a_finished_game_has_none(self):
        self.assertEqual(self.report("perft", 2, "OX" + "-" * 62 + " X", "--divide")["moves"], {"pass": 1})
        report = self.report("perft", 2, "XX" + "-" * 62 + " X", "--divide")
        self.assertEqual((report["moves"], report["leaves"]), ({}, 1))

    def test_bitboards_are_taken_as_kernel_prints_them(self):
        mover, opponent = "0x0000000810000000", "0x0000001008000000"
        for words in (
            [f"{mover} {opponent}"],
            [mover, opponent],
            ["0X810000000ULL,", "0x1008000000ull"],
            [f"  flipcheck_moves({mover}, {opponent})"],
            [f"flipcheck_flips({mover}, {opponent}, 19)"],
        ):
            self.assertEqual(list(self.report("perft", 1, *words, "--divide")["moves"]), ["d3", "c4", "f5", "e6"])
        self.assertEqual(list(self.report("perft", 1, mover, opponent, "f5", "--divide")["moves"]), ["f4", "d6", "f6"])

    def test_bad_bitboards_are_an_error(self):
        for position, message in (
            ("0x1", "expected two bitboards"),
            ("0x3 0x2", "both bitboards hold b1"),
            ("0x1 2", 'found "2"'),
            ("0x1 0x", 'found "0x"'),
            ("0x1 0x10000000000000000", "up to 16 hex digits"),
        ):
            self.assertIn(message, self.refusal("perft", 1, position))

    def test_an_illegal_transcript_is_an_error(self):
        self.assertIn("a1", self.refusal("perft", 2, "f5a1").lower())


if __name__ == "__main__":
    unittest.main()
