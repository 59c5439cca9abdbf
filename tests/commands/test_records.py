"""records, on public files and on flawed ones."""
import unittest

from support import FLIPCHECK, PUBLIC_DATA, CommandTest, needs_public_data

WITH_PASS = "d3c3b3b2f5a3a1c1e3"
WIPE_OUT = "d3e3f6c4b3c3f3f4g4"


class Records(CommandTest):
    @needs_public_data
    def test_the_public_files_give_their_known_counts(self):
        for name, counts in (
            ("WTH_1984.wtb", (587, 378, 36, 8)),
            ("WTH_1984.pgn", (587, 378, 36, 8)),
            ("selfplay-transcripts.txt", (333, 210, 11, 0)),
            ("ggs-2003.ggf", (12, 5, 0, 0)),
        ):
            path = PUBLIC_DATA / "records" / name
            report = self.report("records", path)
            self.assertEqual(
                tuple(report[key] for key in ("games", "games_with_pass", "finished_early", "unfinished")), counts
            )
            self.assertEqual((report["illegal"], report["wrong_scores"]), (0, 0))
            for problem in ("uva220", "replay"):
                self.write("games.in", self.flipcheck("records", path, "--to", problem).stdout)
                self.assertEqual(int(self.read("games.in").split()[0]), counts[0])
                self.flipcheck("validate", problem, "games.in")
                self.flipcheck("verify", problem, "games.in")

    def test_a_bad_game_is_named_and_the_rest_are_read(self):
        report = self.report("records", stdin="f5d6\nf5d6a1\nf5\n", code=1)
        self.assertEqual((report["games"], report["illegal"]), (3, 1))
        self.assertEqual((report["problems"][0]["game"], report["problems"][0]["move"]), (2, 3))
        done = self.flipcheck("records", self.write("a.txt", "f5\nMy games\nf5d6\n"), code=2)
        self.assertIn('a.txt:2: game 2: expected a move such as f5, found "My games"', done.stderr)
        self.assertIn("3 games", done.stdout)

    def test_a_wrong_score_exits_1_and_an_unclear_one_exits_2(self):
        report = self.report("records", stdin=f"{WIPE_OUT} 64 0\n{WIPE_OUT} -64\n", code=1)
        self.assertEqual((report["wrong_scores"], [problem["line"] for problem in report["problems"]]), (1, [2]))
        done = self.flipcheck("records", stdin=f"{WIPE_OUT} 64\n{WIPE_OUT} 26\n", code=2)
        self.assertIn("<stdin>:2: game 2: 26 may be Black's count or margin, but the game ends 64-0", done.stderr)
        self.assertIn("0 wrong scores, 1 unreadable", done.stdout)

    def test_blank_lines_take_no_memory(self):
        def peak_kib(lines):
            self.call("time", "-f", "%M", "-o", "peak", FLIPCHECK, "records", stdin="f5\n" + "\n" * lines + "f5\n")
            return int(self.read("peak"))

        self.assertLess(peak_kib(20_000_000) - peak_kib(1), 8000)

    def test_broken_games_on_one_line_are_each_counted(self):
        for game in ("(;B[d3]?;)", "(;GM[2];B[d3]?)", "(;B[d3", "[A "):
            report = self.report("records", stdin=game * 50_000, code=2)
            self.assertEqual(report["unreadable"], 1 if game == "[A " else 50_000)

    def test_a_dash_in_another_encoding_is_named_as_the_cause(self):
        for text in ("f5–d6", '[Result "64–0"]\n1. d3 c3 b3 d2 e1 d6 d7 e3 f4'):
            self.flipcheck("records", stdin=text)
            self.assertIn("not UTF-8", self.flipcheck("records", stdin=text.encode("cp1252"), code=2).stderr)

    def test_converting_says_what_it_cut_and_left_out(self):
        done = self.flipcheck("records", "--to", "replay", stdin=WITH_PASS.encode("utf-16"))
        self.assertEqual(done.stdout.split("\n")[:3], ["1", "8", "3 D"])
        self.assertIn("1 game cut before the first pass", done.stderr)
        games = "(;B[d3];)(;BO[8 *O" + "-" * 62 + " *]B[c1];)"
        self.assertIn("1 game left out", self.flipcheck("records", "--to", "replay", stdin=games).stderr)
        self.assertEqual(self.flipcheck("records", "--to", "othello", stdin=games).stdout[0], "2")
        self.assertIn("cannot express", self.refusal("records", "--to", "yinyang", stdin="f5"))

    def test_truncated_oversized_and_empty_files_are_errors(self):
        header = bytes([20, 26, 1, 1, 1] + [0] * 11)
        for content, expected in (
            (header, "truncated"),
            (header + bytes(69), "oversized"),
            (header[:9], "truncated"),
            (bytes(16), "starts with a date"),
            (header[:4] + b"\xff" * 4 + header[8:], "4,294,967,295 games"),
        ):
            self.assertIn(expected, self.refusal("records", self.write("a.wtb", content)))
        self.assertIn("a.pgn:1: expected a game", self.refusal("records", self.write("a.pgn", "")))
        self.assertIn("too large", self.refusal("records", "/dev/zero"))


if __name__ == "__main__":
    unittest.main()
