"""stress on an interactive problem: the conventions, who failed first, and dialogues that do not end."""
import sys
import unittest

from support import CommandTest

# The problem: the interactor says a number, and wants to hear its double.
DOUBLER = "print(2 * int(input()), flush=True)\n"
WRONG = "print(int(input()) + 1)\n"
ASKING = (
    "import sys, time\nx = int(open(sys.argv[1]).read())\nprint(x, flush=True)\nsaid = sys.stdin.readline().strip()\n"
)
TESTLIB_INTERACTOR = ASKING + "sys.exit(None if said == str(2 * x) else 'not the double')\n"
ICPC_INTERACTOR = ASKING + "sys.exit(42 if said == str(2 * x) else 43)\n"


class Dialogue(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHON"] = sys.executable  # A version manager's shim is slow to start.
        self.environment["PYTHONUNBUFFERED"] = ""
        self.test = self.write("test/1.in", "0\n")

    def stress(self, solution, interactor=TESTLIB_INTERACTOR, *flags, code=1, seconds=0.5):
        self.write("interactor.py", interactor)
        words = ["stress", self.write("mine.py", solution), "--time-limit", seconds, "--jobs", 1, *flags]
        return self.refusal(*words) if code == 2 else self.report(*words, code=code)


class Conventions(Dialogue):
    def test_both_conventions_and_the_dialogue(self):
        for interactor in TESTLIB_INTERACTOR, ICPC_INTERACTOR:
            self.stress(DOUBLER, interactor, code=0)
            report = self.stress(WRONG, interactor)
            self.assertEqual((report["verdict"], report["output"]), ("WA", "< 0\n> 1\n"))

    def test_an_interactor_that_takes_the_end_of_the_dialogue_for_success_is_not_trusted(self):
        lax = ASKING + "assert said in ('', str(2 * x))\n"
        self.assertIn("a solution that says nothing", self.stress(DOUBLER, lax, code=2))

    def test_a_judge_that_draws_its_own_tests_gets_no_arguments(self):
        (self.folder / self.test).unlink()
        judge = "import sys\n[_] = sys.argv\nprint(4, flush=True)\nassert input() == '8'\n"
        self.assertEqual(self.stress(DOUBLER, judge, "--cases", 3, code=0)["cases"], 3)
        self.assertEqual(self.stress(WRONG, judge)["output"], "< 4\n> 5\n")
        self.assertIn("before it has read anything", self.stress(DOUBLER, "exit('usage: INPUT LOG')", code=2))

    def test_the_references_log_is_the_checkers_answer(self):
        logger = ASKING + "open(sys.argv[2], 'w').write(said)\n"
        self.write("checker.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
        self.write("brute.py", DOUBLER + "#")
        self.stress(DOUBLER, logger, code=0)
        self.assertIn("The checker rejects it", self.stress(WRONG, logger)["summary"])

    def test_points_are_compared_with_the_references(self):
        scorer = ASKING + "print('points', 100 if said == str(2 * x) else 3, file=sys.stderr)\nsys.exit(7)\n"
        self.assertIn("gives points, and only a reference", self.stress(DOUBLER, scorer, code=2))
        self.write("brute.py", DOUBLER + "#")
        self.stress(DOUBLER, scorer, code=0)
        self.assertIn("3 points, and a right output 100", self.stress(WRONG, scorer)["summary"])

    def test_an_interactor_must_reject_by_its_exit_code(self):
        self.assertIn("accepts garbage", self.stress(DOUBLER, "pass", code=2))
        talker = ASKING + "print('Good' if int(said) == 2 * x else 'Off', file=sys.stderr)\n"
        self.assertIn("rejects no wrong output that is well-formed", self.stress(WRONG, talker, code=2))


class Endings(Dialogue):
    def test_whoever_fails_first_is_at_fault(self):
        self.assertEqual(self.stress("print(9, flush=True)\nwhile True: input()")["verdict"], "WA")
        self.assertEqual(self.stress("input()\n1 / 0")["verdict"], "RE")
        self.assertRegex(self.stress(DOUBLER, "1 / 0", code=2), r"(?s)interactor.py crashes.*ZeroDivision")
        self.assertIn("ends before the dialogue", self.stress("", ASKING + "input()")["summary"])

    def test_the_interactors_speed_does_not_change_who_was_first(self):
        for pause in 0, 0.2:
            interactor = ICPC_INTERACTOR.replace("sys.exit", f"time.sleep({pause})\nsys.exit")
            self.assertEqual(self.stress("print(9, flush=True)\nexit(3)", interactor)["verdict"], "WA")

    def test_a_rejection_stops_the_solution(self):
        # Left to run, it would outlast the test's own timeout.
        sleeper = "import time\nprint(9, flush=True)\ntime.sleep(9999)"
        self.assertEqual(self.stress(sleeper, seconds=3000)["verdict"], "WA")

    def test_a_flood_need_not_be_read_to_its_end(self):
        counter = "import sys\nfor count, line in enumerate(sys.stdin):\n  if line != 'a' * 99 + '\\n': exit(43)\n"
        counter += "  assert count < 9999\n  __import__('time').sleep(0.003)\nexit(43)"
        flood = "import sys\nsys.stdout.write(('a' * 99 + '\\n') * 10**4)\nwhile True: pass"
        self.assertEqual(self.stress(flood, counter, seconds=0.1)["verdict"], "TLE")

    def test_a_missing_flush_is_named_on_either_side(self):
        report = self.stress("import os\nprint(2 * int(os.read(0, 99)))\nos.read(0, 99)")
        self.assertEqual(report["verdict"], "TLE")
        self.assertIn("flush", report["summary"])
        silent = TESTLIB_INTERACTOR.replace(", flush=True", "")
        self.assertIn("interactor.py does not flush", self.stress(DOUBLER, silent, code=2))

    def test_a_slow_interactor_is_not_the_solutions_fault(self):
        self.stress(DOUBLER, ICPC_INTERACTOR.replace("print(", "time.sleep(2)\nprint("), code=0)


if __name__ == "__main__":
    unittest.main()
