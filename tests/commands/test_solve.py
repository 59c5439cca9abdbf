"""list, solve, gen and validate, and the command line itself."""
import subprocess
import unittest

from support import BUILD, FLIPCHECK, PROBLEMS, PUBLIC_DATA, CommandTest, needs_public_data, sample

SIDES = ("impl", "reference")


class Solve(CommandTest):
    def test_reads_utf16_as_powershell_writes_it(self):
        text = sample("uva220").replace("\n", "\r\n")
        for side in SIDES:
            for encoding in ("utf-16-le", "utf-16-be"):
                done = self.flipcheck("solve", "uva220", "--with", side, stdin=("\ufeff" + text).encode(encoding))
                self.assertEqual(done.stdout, sample("uva220", ".ans"))

    @needs_public_data
    def test_answers_the_public_pairs(self):
        pairs = sorted(PUBLIC_DATA.glob("uva220/*.in"))
        self.assertTrue(pairs)
        for given in pairs:
            for command in (
                [BUILD / "judge" / "uva220"],
                *([FLIPCHECK, "solve", "uva220", "--with", side] for side in SIDES),
            ):
                self.assertEqual(
                    self.call(*command, stdin=given.read_bytes()).stdout, given.with_suffix(".ans").read_text()
                )

    def test_names_the_file_and_line_and_prints_no_partial_answer(self):
        self.write("games.in", sample("uva220").replace("M25", "M11"))
        for side in SIDES:
            self.assertRegex(
                self.refusal("solve", "uva220", "games.in", "--with", side),
                r"^games.in:25: M11 is not legal for White: the square is taken. Legal moves: \(1,6\) ",
            )

    def test_refuses_an_endless_line_at_once(self):
        for words in (
            ["solve", "replay"],
            ["solve", "replay", "--with", "reference"],
            ["verify", "replay"],
            ["verify", "yinyang"],
            ["analyse"],
            ["stress", "replay", "x.cpp", "--input"],
        ):
            self.assertIn("/dev/zero:1: expected a line of at most 4096 bytes", self.refusal(*words, "/dev/zero"))
        self.assertIn("/dev/zero:1: ", self.flipcheck("validate", "replay", "/dev/zero", code=1).stdout)

    def test_reports_files_that_cannot_be_read_or_written(self):
        self.assertIn("cannot read nowhere.in", self.refusal("solve", "replay", "nowhere.in"))
        self.assertIn("Is a directory", self.refusal("solve", "replay", "."))
        with open("/dev/full", "w") as full:
            done = subprocess.run([FLIPCHECK, "solve", "replay"], input=b"1\n0\n", stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 2)

    def test_memory_is_flat_in_the_number_of_games(self):
        for problem, game in (("othello", "--------\n" * 8 + "B\nL\nQ\n"), ("replay", "2\n5 F\n4 F\n")):
            self.write("many.in", "1000000\n" + game * 1_000_000)
            for command in ([BUILD / "judge" / problem], [FLIPCHECK, "solve", problem]):
                with open(self.folder / "many.in") as games:
                    done = subprocess.run(
                        ["time", "-f", "%M", *command],
                        stdin=games,
                        stdout=subprocess.DEVNULL,
                        stderr=subprocess.PIPE,
                        check=True,
                    )
                self.assertLess(int(done.stderr), 32 * 1024)


class GenAndValidate(CommandTest):
    def test_every_listed_shape_and_subtask_gives_a_valid_repeatable_input(self):
        listed = self.report("list")["problems"]
        self.assertEqual(sorted(problem["id"] for problem in listed), PROBLEMS)
        for problem in listed:
            for shape in problem["shapes"]:
                for limit in [[], *(["--subtask", subtask["subtask"]] for subtask in problem["subtasks"])]:
                    words = ["gen", problem["id"], "--seed", 7, "--shape", shape["name"], *limit]
                    made = self.flipcheck(*words).stdout
                    self.assertEqual(made, self.flipcheck(*words).stdout)
                    self.flipcheck("validate", problem["id"], *limit, stdin=made)

    def test_validate_reports_every_file(self):
        files = self.write("crlf.in", sample("replay").replace("\n", "\r\n")), self.write("good.in", sample("replay"))
        self.assertRegex(
            self.flipcheck("validate", "replay", *files, code=1).stdout, r"^crlf.in:1: .*CR.*\ngood.in: valid\n$"
        )
        report = self.report("validate", "replay", "missing.in", *files, code=2)
        self.assertEqual([file["valid"] for file in report["files"]], [False, False, True])


class Usage(CommandTest):
    def test_mistakes_exit_with_2_and_say_what_was_expected(self):
        for words, expected in (
            ("solve chess", "expected one of othello"),
            ("gen replay --shape x", "expected one of random"),
            ("gen replay --seed -1", "expected a number"),
            ("gen yinyang --subtask 5", "subtasks 1 to 4"),
            ("verify --cases 0", "from 1"),
            ("verify --seconds nan", "expected a number"),
            ("verify --cases 1 --seconds 1", "excludes"),
            ("stress replay", "either a SOURCE"),
            ("perft 21", "0 to 20"),
            ("frobnicate", "not expected"),
            ("", "flipcheck [OPTIONS] [SUBCOMMAND]"),
        ):
            self.assertIn(expected, self.refusal(*words.split()))

    def test_a_kernel_can_be_forced_but_not_invented(self):
        self.environment["FLIPCHECK_KERNEL"] = "portable"
        self.assertEqual(self.report("list")["default_kernel"], "portable")
        self.environment["FLIPCHECK_KERNEL"] = "quantum"
        self.assertIn("this CPU runs: portable", self.refusal("list"))

    def test_every_command_has_examples(self):
        self.assertRegex(self.flipcheck("--version").stdout, r"^flipcheck \d+\.\d+\.\d+\n$")
        for command in "list solve verify emit stress gen validate package records perft analyse kernel".split():
            self.assertIn(f"Examples:\n  flipcheck {command}", self.flipcheck(command, "--help").stdout)


if __name__ == "__main__":
    unittest.main()
