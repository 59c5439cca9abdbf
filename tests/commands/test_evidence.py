"""What a stress report rests on, and how it explains a failure."""
import json
import signal
import subprocess
import time
import unittest

from one_case import CASE, HEADERS, OneCaseTest, in_c
from support import ROOT, sample


class Evidence(OneCaseTest):
    def edited(self, problem, edit):
        """A command that gives the right answer, after sed's `edit`."""
        return ["--", "sh", "-c", f"{self.program} solve {problem} | sed '{edit}'"]

    def test_a_short_run_says_that_it_is_thin_and_what_it_left_out(self):
        report = self.report("stress", "yinyang", "--seconds", 0.001, "--jobs", 1, *self.edited("yinyang", ""))
        self.assertRegex(" ".join(report["notes"]), r"no time for \d+ stored cases.*thin evidence")

    def test_the_last_failure_goes_first_if_it_is_this_problems(self):
        self.write("flipcheck-out/failure.in", CASE)
        shown = self.flipcheck("stress", "yinyang", *self.edited("yinyang", "s/10 6/9 7/"), code=1).stdout
        self.assertIn("from the last failure", shown)
        self.flipcheck("stress", "replay", "--cases", 1, *self.edited("replay", ""))

    def test_the_newest_saved_failure_goes_first_whatever_its_number(self):
        self.write("flipcheck-out/failure.in", sample("yinyang"))
        self.write("flipcheck-out/failure-2.in", CASE)
        shown = self.flipcheck("stress", "yinyang", "--cases", 1, *self.edited("yinyang", "s/10 6/9 7/"), code=1).stdout
        self.assertIn("from the last failure:\n  " + CASE[:8], shown)

    def test_a_repaired_input_that_fails_as_saved_gets_a_note(self):
        self.write("cut.in", CASE.rstrip())
        script = f'while read -r line; do echo "$line"; done | {self.program} solve yinyang'
        report = self.report("stress", "yinyang", "--input", "cut.in", "--", "sh", "-c", script)
        self.assertIn("as it is saved, the solution fails", report["notes"][0])

    def test_other_tokens_are_a_wrong_answer(self):
        self.assertEqual(self.verdict(*self.edited("yinyang", "s/10 6/1 06/")), "WA")
        self.assertEqual(self.verdict(*self.edited("yinyang", "s/10 6/10  6/")), "PE")

    def test_shrinking_keeps_to_the_subtask(self):
        report = self.report("stress", "yinyang", "--subtask", 1, "--", "sh", "-c", "echo DEBUG >&2", code=1)
        self.assertIn(report["input"], [path.read_text() for path in ROOT.glob("corpus/yinyang/samples/*.in")])
        self.assertEqual(report["messages"], "DEBUG\n")

    def test_a_crash_has_its_line(self):
        report = self.judged(self.write("a.c", in_c("return *nowhere", "int* volatile nowhere;")), sanitize=True)
        self.assertEqual((report["verdict"], report["source_line"]), ("RE", HEADERS.count("\n") + 3))
        self.assertEqual(self.judged(self.write("a.py", "def last():\n    return [][0]\nlast()"))["source_line"], 2)

    def test_a_late_difference_in_a_long_line_is_marked(self):
        shown = self.flipcheck("stress", "uva220", *self.edited("uva220", r"/.\{200\}/s/)$/]/"), code=1).stdout
        expected, got, caret = shown.split("differs")[1].splitlines()[1:4]
        self.assertEqual((expected[caret.index("^")], got[caret.index("^")]), (")", "]"))
        self.assertLess(len(got), 100)

    def test_a_right_answer_that_never_ends_is_a_proved_cause(self):
        right = in_c().replace("return 0;", 'for (int n; scanf("%d", &n) != 0;) continue;')
        for source, causes in ((right, 1), (right.replace("Meruem", "Nobody"), 0)):
            report = self.judged(self.write("a.c", source), "--time-limit", 0.02)
            self.assertEqual(report["verdict"], "TLE")
            self.assertEqual(sum("waits for more input" in cause for cause in report["causes"]), causes)

    def test_passing_inside_list_is_a_proved_cause(self):
        for problem, name, causes in (("uva220", "list-passes-turn", 1), ("othello", "never-passes", 0)):
            report = self.report("stress", problem, self.solution(problem, name), code=1)
            self.assertEqual(sum("inside L, and not inside M" in cause for cause in report["causes"]), causes)

    def test_ctrl_c_keeps_the_smallest_failure_so_far(self):
        big = self.flipcheck("gen", "replay", "--seed", 1, "--games", 40).stdout
        script = "read -r games; [ $games -ge 15 ] && exit 1; touch waiting; sleep 60"
        words = [self.program, "stress", "replay", "--json", "--time-limit", "60", "--input", self.write("big.in", big)]
        with subprocess.Popen(
            [*words, "--", "sh", "-c", script], cwd=self.folder, env=self.environment, stdout=subprocess.PIPE
        ) as running:
            while not (self.folder / "waiting").exists():
                self.assertIsNone(running.poll())
                time.sleep(0.02)
            running.send_signal(signal.SIGINT)
            report = json.loads(running.stdout.read())
            self.assertEqual(running.wait(), -signal.SIGINT)
        self.assertEqual((report["fully_shrunk"], report["input"].split()[0]), (False, "20"))
        self.assertEqual(report["input"], self.read("flipcheck-out/failure.in"))


if __name__ == "__main__":
    unittest.main()
