"""`stress --watch`. Each step waits for a line of output, and never for a time."""
import os
import signal
import subprocess
import unittest

from support import FLIPCHECK, CommandTest


class Watch(CommandTest):
    def start(self, *words):
        command = [FLIPCHECK, "stress", "--watch", "--seed", "1", "--jobs", "1", *words]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.watcher = subprocess.Popen(command, cwd=self.folder, env=self.environment, **options)
        self.addCleanup(self.watcher.communicate)
        self.addCleanup(self.watcher.terminate)
        signal.alarm(600)  # This ends a test that would wait for ever.
        self.addCleanup(signal.alarm, 0)

    def next_run(self):
        shown = ""
        while "Watching" not in (line := self.watcher.stdout.readline()):
            self.assertTrue(line, shown)
            shown += line
        return shown

    def save_by_renaming(self, name, text):
        os.replace(self.folder / self.write(".draft", text), self.folder / name)

    def test_a_save_of_a_source_a_module_or_a_new_helper_runs_it_again(self):
        self.write("lib.py", "def double(n): return 2 * n + (n == 7)")
        self.write("a.py", "from lib import double\nprint(double(int(input())))")
        self.write("a.spec", "n=1..9")
        self.write("other.py", "")
        self.start("a.py")
        self.assertIn("flipcheck:", self.next_run())
        self.save_by_renaming("a_brute.py", "print(2 * int(input()))")
        self.assertRegex(self.next_run(), r"^a_brute.py has changed.\s+WA")
        self.write("other.py", "# Another problem.")
        self.write("a.py", self.read("a.py") + "\n")
        self.assertRegex(self.next_run(), r"(?s)^a.py has changed.*from the last failure")
        self.save_by_renaming("lib.py", "def double(n): return 2 * n")
        self.assertRegex(self.next_run(), r"^lib.py has changed.\s+AC")

    def test_a_newer_save_cancels_the_run_and_an_interrupt_leaves_nothing(self):
        os.mkfifo(started := self.root / "started")
        self.write("test/1.in", "1\n")
        self.write("test/1.out", "1\n")
        self.write("a.py", f"import os, time\nopen({str(started)!r}, 'w').write(str(os.getpid()))\ntime.sleep(3000)")
        self.start("a.py", "--time-limit", "3000")
        sleeper = started.read_text()
        self.save_by_renaming("a.py", "print(1)")
        self.assertRegex(self.next_run(), r"^a.py has changed.\s+AC")
        self.assertFalse(os.path.exists(f"/proc/{sleeper}"))
        self.watcher.send_signal(signal.SIGINT)
        self.assertEqual(self.watcher.wait(), -signal.SIGINT)
        self.assertEqual(list(self.temporary.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
