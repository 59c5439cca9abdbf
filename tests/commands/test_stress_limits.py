"""stress on programs that misbehave: each gets a verdict, and leaves nothing behind."""
import signal
import subprocess
import time
import unittest
from pathlib import Path

from support import FLIPCHECK, CommandTest, sample

ANSWER = f"exec {FLIPCHECK} solve replay"
# Each stray writes its process id to a file, so that the test can see that it is gone.
STRAYS = "sleep 600 & echo $! >> pids; setsid sleep 600 & echo $! >> pids; "


class Limits(CommandTest):
    def judge(self, *words, code=1):
        self.write("case.in", sample("replay"))
        report = self.report(
            "stress", "replay", "--input", "case.in", "--time-limit", 0.3, "--output-limit", 1, *words, code=code
        )
        self.assertEqual(list(self.temporary.iterdir()), [])
        return report

    def assert_strays_are_gone(self):
        ids = self.read("pids").split()
        self.assertTrue(ids)
        self.assertEqual([each for each in ids if Path("/proc", each).exists()], [])

    def test_verdicts(self):
        for script, verdict in (
            ("while :; do :; done", "TLE"),
            ("sleep 600", "TLE"),
            ("exec >&- 2>&-; sleep 600", "TLE"),
            ("yes", "OLE"),
            ("yes >&2", "TLE"),
            ("true", "WA"),
            ("exec <&-; echo 1", "WA"),
            ("kill -STOP $$", "TLE"),
            ("exit 3", "RE"),
        ):
            with self.subTest(script):
                self.assertEqual(self.judge("--", "sh", "-c", script)["verdict"], verdict)

    def test_a_crash_has_its_signal_and_the_end_of_its_errors(self):
        report = self.judge("--", "sh", "-c", "seq 100000 >&2; kill -SEGV $$")
        self.assertEqual((report["verdict"], report["signal"]), ("RE", signal.SIGSEGV))
        self.assertTrue(report["messages"].endswith("99999\n100000\n"))

    def test_much_chatter_on_standard_error_is_no_fault(self):
        self.judge("--", "sh", "-c", "head -c 3000000 /dev/zero >&2; " + ANSWER, code=0)

    def test_children_are_not_waited_for_and_are_ended(self):
        self.judge("--", "sh", "-c", STRAYS + ANSWER, code=0)
        self.assert_strays_are_gone()

    def test_files_that_a_solution_writes_are_removed(self):
        self.judge(self.write("a.py", "open('litter', 'w')"))
        self.assertEqual(list(self.root.rglob("litter")), [])

    def test_ctrl_c_leaves_nothing(self):
        for interrupt in (signal.SIGINT, signal.SIGTERM):
            self.write("pids", "")
            words = [FLIPCHECK, *"stress replay --time-limit 100 --jobs 2 -- sh -c".split(), STRAYS + "wait"]
            with subprocess.Popen(words, cwd=self.folder, env=self.environment) as running:
                while len(self.read("pids").split()) < 4:
                    self.assertIsNone(running.poll())
                    time.sleep(0.05)
                running.send_signal(interrupt)
                self.assertEqual(running.wait(60), -interrupt)
            self.assert_strays_are_gone()
            self.assertEqual(list(self.temporary.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
