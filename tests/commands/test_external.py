"""stress on a user's own problem: its files, comparing, checkers, validators and blame."""
import shlex
import sys
import unittest

from support import CommandTest, slow

# The problem: the largest of n numbers. The wrong solution takes 0 to be the least that it can be.
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(max(a))\n"
WRONG = READ + "print(max(a + [0]))\n"
GENERATOR = "import random\nn = random.randint(1, 4)\nprint(n)\nprint(*(random.randint(-9, 4) for _ in range(n)))\n"
VALIDATOR = """import re, sys
text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\\n-?\\d( -?\\d)*\\n", text), "bad layout"
n, *a = map(int, text.split())
assert len(a) == n
"""
# These accept any number as near to the largest as 0.5, so they are seen to be used.
TESTLIB_CHECKER = """import sys
given, output, answer = (open(path).read().split() for path in sys.argv[1:4])
if len(output) != 1 or abs(float(output[0]) - float(answer[0])) > 0.5:
    sys.exit("not near")
"""
ICPC_CHECKER = """import sys
output, answer = sys.stdin.read().split(), open(sys.argv[2]).read()
if len(output) != 1 or abs(float(output[0]) - float(answer)) > 0.5:
    open(sys.argv[3] + "judgemessage.txt", "w").write("not near")
    sys.exit(43)
sys.exit(42)
"""


class QuickPython(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHON"] = sys.executable  # A version manager's shim is slow to start.


class OwnProblem(QuickPython):
    def setUp(self):
        super().setUp()
        for name, text in {"right.py": RIGHT, "wrong.py": WRONG, "brute.py": RIGHT + "#", "gen.py": GENERATOR}.items():
            self.write(name, text)

    def keep_to_tests(self, *inputs):
        """In place of the generator, which takes time to start and to shrink through."""
        (self.folder / "gen.py").unlink()
        for number, text in enumerate(inputs, 1):
            self.write(f"test/{number}.in", text)

    def stress(self, *words, code=0, cases=3):
        return self.report("stress", "--cases", cases, "--jobs", 1, *words, code=code)

    def refused(self, *words):
        return self.refusal("stress", "--cases", 3, "--jobs", 1, *words)


class Files(OwnProblem):
    def test_files_beside_the_source_are_taken_and_named(self):
        self.write("brute.exe", b"\0")
        report = self.stress("right.py")
        self.assertEqual(report["verdict"], "AC")
        self.assertIn("Took brute.py as the reference, gen.py as the generator.", report["notes"])

    def test_a_failure_is_shrunk_and_its_rerun_fails_too(self):
        self.write("other place/slow one.py", RIGHT)
        self.write("brute.py", "crash")
        report = self.stress("wrong.py", "--brute", "other place/slow one.py", code=1, cases=50)
        self.assertRegex(report["input"], r"\A1\n-\d\n\Z")
        self.assertTrue(self.call(*shlex.split(report["rerun"]), code=1).stdout.startswith("WA"))

    def test_a_command_stands_for_the_source(self):
        flags = ["--reference", "brute.py", "--input", self.write("mine.in", "2\n0 1\n"), "--", "awk"]
        self.stress(*flags, "NR == 2 { m = $1; for (i = 2; i <= NF; i++) if ($i > m) m = $i; print m }")
        self.call(*shlex.split(self.stress(*flags, "NR == 2 { print $1 }", code=1)["rerun"]), code=1)

    def test_two_candidates_are_ambiguous(self):
        self.write("brute.c", "")
        self.assertIn(
            "the reference could be brute.c or brute.py: choose one with --reference", self.refused("right.py")
        )

    def test_the_source_is_not_its_own_reference(self):
        self.assertIn("nothing to compare with", self.refused("brute.py"))

    def test_flags_that_make_no_sense_are_refused(self):
        self.assertIn("--gen", self.refused("uva220", "right.py", "--gen", "gen.py"))
        self.assertIn("--subtask", self.refused("right.py", "--subtask", 2))
        self.assertIn("--exact", self.refused("right.py", "--tolerance", 0.5, "--exact"))
        self.assertIn("missing.py", self.refused("right.py", "--reference", "missing.py"))

    def test_tests_are_read_however_they_were_saved(self):
        self.keep_to_tests()
        self.write("validator.py", VALIDATOR)
        for number, encoding in enumerate(["utf-8", "utf-8-sig", "utf-16"]):
            self.write(f"test/{number}.in", f"2 \r\n{number} 5".encode(encoding))
            self.write(f"test/{number}.out", "5\r\n".encode(encoding))
        self.assertEqual(self.stress("right.py", "--exact")["cases"], 3)

    def test_an_input_past_the_limit_is_refused(self):
        self.write("test/1.in", "")
        with open(self.folder / "test/1.in", "w") as file:
            file.write("1\n0\n")
            file.truncate(2**26 + 1)
        self.assertIn("test/1.in is too large: expected at most 64", self.refused("right.py"))
        self.assertIn("too large", self.refused("--reference", "brute.py", "--input", "test/1.in", "--", "cat"))

    @slow
    def test_the_last_failure_is_replayed_only_for_its_own_problem(self):
        # Here the answer is the input, and the solution fails only 0, which leaves nothing to shrink.
        self.write("brute.py", "print(input())")
        self.write("wrong.py", "print(int(input()) or 1)")
        self.write("gen.py", "import sys\nprint(open(sys.argv[1]).read())")
        words = ["wrong.py", "--gen-args", self.folder / self.write("digit", "0")]
        self.stress(*words, code=1, cases=1)
        self.write("digit", "1")
        self.stress(*words, code=1, cases=1)
        self.write("gen.py", "print(1)")
        self.stress("wrong.py", cases=1)
        self.stress("wrong.py", "--validator", self.write("v.sh", "grep -qx [01]"), code=1, cases=1)

    def test_a_guess_is_what_reruns_and_the_valid_failure_stays(self):
        self.keep_to_tests("1\n2\n", "2\n-1 3\n", "4\n-5 -3 -4 -2\n", "5\n1 2 3 4 5\n")
        report = self.stress("wrong.py", code=1)
        rerun = shlex.split(report["rerun"])
        self.assertEqual(self.read(rerun[rerun.index("--input") + 1]), report["input"])
        self.call(*rerun, code=1)
        self.assertEqual(self.read("flipcheck-out/failure.in"), report["valid_input"])

    def test_the_default_jobs_fit_in_memory(self):
        self.keep_to_tests("1\n0\n", "1\n00\n")
        script = "mkdir lock || touch overlap; sleep 0.2; rmdir lock; echo 0"
        self.report("stress", ".", "--tolerance", 0, "--memory-limit", 1 << 20, "--", "sh", "-c", script)
        self.assertFalse((self.folder / "overlap").exists())


class Comparing(OwnProblem):
    def verdict(self, output, answer, *flags):
        self.write("p/test/1.in", "1\n")
        self.write("p/test/1.out", answer)
        return self.stress("p", *flags, "--", "printf", output, code=None)["verdict"]

    def test_each_way_to_compare(self):
        self.assertEqual(self.verdict("1  2 \n\n", "1 2\n"), "AC")
        self.assertEqual(self.verdict("yes\n", "YES\n"), "WA")
        self.assertEqual(self.verdict("1 2 \n", "1 2\n", "--exact"), "PE")
        self.assertEqual(self.verdict("1.0001\n", "1\n", "--tolerance", "1e-3"), "AC")
        self.assertEqual(self.verdict("1.01\n", "1\n", "--tolerance", "1e-3"), "WA")
        self.assertEqual(self.verdict("nan\n", "1\n", "--tolerance", "0.9"), "WA")

    def test_an_answer_of_nan_is_no_verdict(self):
        self.keep_to_tests("1\n0\n")
        self.write("nan.py", "print('nan')")
        self.assertIn("holds NaN", self.refused("nan.py", "--reference", "nan.py", "--tolerance", 0.5))

    def test_checkers_are_told_apart_by_a_trial(self):
        self.keep_to_tests("1\n0\n")
        self.write("near.py", READ + "print(max(a) + 0.25)\n")
        self.write("far.py", READ + "print(max(a) + 1)\n")
        for checker in TESTLIB_CHECKER, ICPC_CHECKER:
            self.write("checker.py", checker)
            self.stress("near.py")
            self.assertIn("not near", self.stress("far.py", code=1)["summary"])

    def test_a_checker_needs_no_reference_unless_it_reads_the_answer(self):
        self.keep_to_tests("1\n-1\n")
        (self.folder / "brute.py").unlink()
        start = "import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
        self.write("checker.py", start + "assert output == [max(given[1:], key=int)]\n")
        self.stress("right.py")
        self.assertIn("The checker accepted no output", str(self.stress("wrong.py", code=1)["notes"]))
        self.write("checker.py", start + "assert output == answer\n")
        self.assertIn("needs an answer, and so --reference", self.refused("right.py"))

    def test_a_checker_that_only_prints_its_verdict_passes_no_wrong_output(self):
        self.keep_to_tests("1\n-1\n")
        start = "import sys\noutput, answer = (int(open(path).read()) for path in sys.argv[2:4])\n"
        for right, wrong in ("OK", "WA"), ("Correct", "Wrong answer: too large"):
            self.write("checker.py", start + f"print('{right}' if output == answer else '{wrong}')\n")
            self.assertIn(f'It says "{wrong}" and exits with 0', self.refused("wrong.py"))
        self.write("checker.py", start + "print(output - answer)\nsys.exit(output != answer)\n")
        self.stress("right.py")

    def test_a_checker_is_not_believed_blindly(self):
        self.keep_to_tests("1\n0\n", "3\n1 2 3\n")
        for text, complaint in [
            ("pass", "accepts garbage"),
            ("exit(42)", "accepts garbage"),
            ("exit(1)", "neither the testlib nor the ICPC convention"),
            ("exit(43)", "rejects the expected answer"),
            (TESTLIB_CHECKER + "if len(given) == 4: exit(1)", "rejects the expected answer"),
            (TESTLIB_CHECKER + "if len(given) == 4: exit(3)", "exits with code 3"),
            (TESTLIB_CHECKER + "if len(given) == 4: 1 / 0", "ZeroDivisionError"),
        ]:
            self.write("checker.py", text)
            self.assertRegex(self.refused("right.py"), rf"(?s)the checker checker.py .*{complaint}")


READ_BOTH = "import sys\noutput, answer = (int(open(path).read()) for path in sys.argv[2:4])\n"


class Conventions(OwnProblem):
    """The one test has the answer -1, and wrong.py prints 0."""

    def setUp(self):
        super().setUp()
        self.keep_to_tests("1\n-1\n")

    def test_an_exception_is_a_crash_whatever_its_kind(self):
        self.write("checker.py", READ_BOTH + "[][0] if output == 0 else sys.exit(output != answer)\n")
        self.assertRegex(self.refused("wrong.py"), r"(?s)checker.py crashes.*IndexError.*judged:\s+0.*input:\s+1\s+-1")

    def test_a_message_is_no_crash_whatever_it_looks_like(self):
        self.write("checker.py", READ_BOTH + "if output != answer: sys.exit('IndexError\\n    at token 1')\n")
        report = self.stress("wrong.py", code=1)
        self.assertIn("IndexError at token 1", report["summary"])
        self.assertEqual((report["output"], report["expected"]), ("0\n", "-1\n"))

    def test_a_checker_must_reject_a_near_miss_by_its_exit_code(self):
        self.write("checker.py", READ_BOTH + "print('Good' if output == answer else 'Off by', output - answer)\n")
        self.assertRegex(self.refused("wrong.py"), 'rejects no wrong output that is well-formed.*says "Off by')

    def test_a_checker_that_prints_a_score_gets_the_answer_first(self):
        self.write(
            "checker.py", READ_BOTH.replace("output, answer", "answer, output") + "print(1 / (1 + (output > answer)))"
        )
        self.assertIn("as CMS does", str(self.stress("right.py")["notes"]))
        self.assertIn("it scores 0.5 of 1", self.stress("wrong.py", code=1)["summary"])

    def test_points_are_compared_with_the_answers(self):
        # These end as testlib's quitp() and _pc() do.
        quit = "def quit(code, words): print(words, file=sys.stderr); sys.exit(code)\n"
        for ending, summary in [
            ("quit(7, f'points {100 if output == answer else 2.5} scored')", "2.5 points, and a right output 100"),
            (
                "quit(0, 'ok' if output == answer else 'partially correct (0) ')",
                "0 points, and a right output the full",
            ),
        ]:
            self.write("checker.py", READ_BOTH + quit + ending)
            self.stress("right.py")
            self.assertIn(summary, self.stress("wrong.py", code=1)["summary"])


class Validators(OwnProblem):
    def test_a_validator_that_crashes_has_not_refused(self):
        self.keep_to_tests()
        self.write("fragile.py", "x = int(input())\nassert x > 0\n1 / (x - 3)\n")
        self.write("same.py", "print(input())")
        words = ["stress", "--jobs", 1, "same.py", "--brute", "same.py", "--validator", "fragile.py"]
        for cases in ["--spec", "x=1..4"], ["--input", self.write("three.in", "3\n")]:
            self.assertRegex(self.refusal(*words, *cases), r"(?s)validator fragile.py crashes.*ZeroDivisionError")

    def test_trailing_spaces_are_forgiven_in_both_conventions(self):
        self.write("gen.py", GENERATOR.replace("range(n)))", "range(n)), end=' ')"))
        for ending in "", "sys.exit(42)":
            self.write("validator.py", VALIDATOR + ending)
            self.assertEqual(self.stress("right.py")["verdict"], "AC")
        self.assertRegex(self.stress("wrong.py", code=1, cases=50)["input"], r"\A1\n-\d\n\Z")

    def test_a_generator_that_breaks_the_validator_is_named(self):
        self.write("validator.py", VALIDATOR)
        self.write("gen.py", "print(1)\nprint(77)\n")
        self.assertRegex(self.refused("right.py"), r"(?s)validator.py refuses .*gen.py.*bad layout.*77")

    def test_an_own_input_is_validated_and_shrunk(self):
        self.keep_to_tests()
        self.write("validator.py", VALIDATOR)
        self.assertIn("refuses bad.in", self.refused("wrong.py", "--input", self.write("bad.in", "2\n-1\n")))
        report = self.stress("wrong.py", "--input", self.write("good.in", "2\n-1 -2\n"), code=1)
        self.assertRegex(report["input"], r"\A1\n-\d\n\Z")

    def test_a_validator_that_accepts_garbage_is_not_trusted(self):
        self.keep_to_tests("1\n0\n")
        self.write("validator.py", "pass")
        self.assertIn("Garbage gets past the validator", str(self.stress("right.py")["notes"]))


class Blame(OwnProblem):
    def test_a_role_that_does_not_build_is_named(self):
        self.keep_to_tests("1\n0\n")
        self.write("broken.py", "def (")
        for flag in "reference", "validator", "checker", "interactor":
            self.assertIn(f"the {flag} broken.py does not build", self.refused("right.py", f"--{flag}", "broken.py"))

    def test_a_reference_that_crashes_is_named_and_its_large_input_saved(self):
        self.write("brute.py", "raise KeyError('lost')")
        self.keep_to_tests("1000\n" + "1 " * 1000)
        self.assertRegex(
            self.refused("right.py"), r"(?s)the reference brute.py exits with code 1.*lost.*1000.*blamed.in"
        )
        self.assertEqual(self.read("flipcheck-out/blamed.in").split(), ["1000"] + ["1"] * 1000)

    def test_a_reference_that_fails_a_test_is_named(self):
        self.keep_to_tests("1\n-3\n")
        self.write("test/1.out", "-3\n")
        self.assertRegex(
            self.refused("right.py", "--reference", "wrong.py"), "the reference wrong.py fails .* test/1.in"
        )

    def test_a_reference_that_never_prints_is_named(self):
        self.write("brute.py", "def main(): pass")
        self.assertIn("brute.py prints nothing for any case", self.refused(self.write("silent.py", "")))
        self.write("brute.py", RIGHT.replace("print", "if n == 4: print"))
        self.stress(self.write("seldom.py", self.read("brute.py") + "#"), cases=1)

    def test_a_reference_whose_answer_varies_is_named(self):
        self.keep_to_tests("1\n0\n")
        self.write("brute.py", "import random\nprint(random.randint(1, 10**9))")
        self.assertIn("the reference brute.py gives different answers", self.refused("right.py"))

    def test_a_slow_reference_skips_its_case(self):
        self.keep_to_tests("1\n7\n", "1\n8\n")
        self.write("brute.py", RIGHT + "if a == [7]: __import__('time').sleep(99)")
        self.assertEqual(self.stress("right.py")["cases"], 1)


if __name__ == "__main__":
    unittest.main()
