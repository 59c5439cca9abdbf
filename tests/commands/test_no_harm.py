"""The user's own processes, files and streams are left as they were."""
import unittest

from one_case import CASE, PRINT_IN_SHELL, OneCaseTest, in_c
from support import sample


class NoHarm(OneCaseTest):
    def test_the_users_processes_live_on(self):
        self.write("right.sh", "sleep 0.1; " + PRINT_IN_SHELL)
        self.assertRegex(self.shell("$STRESS -- sh right.sh > >(sed s/^/piped:/)").stdout, "^piped:AC")
        jobs = "exec >/dev/null 2>&1; sleep 900 & echo $! > pids; (setsid sleep 900 & echo $! >> pids; sleep 0.05) &"
        self.shell(f"{jobs} exec $STRESS -- sh right.sh")
        self.assertEqual(len(self.read("pids").split()), 2)
        for each in self.read("pids").split():
            self.assertRegex(self.call("cat", f"/proc/{each}/stat").stdout, r"\(sleep\) [RS]")
            self.shell(f"kill {each}")

    def test_a_stream_is_appended_to(self):
        for command in (
            f"{self.program} emit replay -o /dev/stdout >> log",
            f"{self.program} emit replay -o /dev/fd/7 7>> log",
            "$STRESS --junit /dev/stderr -- true 2>> log || true",
            "$STRESS --junit log -- true >> log || true",
        ):
            self.write("log", "earlier\n")
            self.shell(command)
            self.assertRegex(self.read("log"), r"(?s)^earlier\n.*(namespace|</testsuites>)", command)
        self.assertIn("earlier\nWA", self.read("log"))

    def test_a_report_never_replaces_an_input(self):
        files = {"a.c": in_c(before='#include "a.h"'), "a.h": "// Mine.\n", "case.in": CASE}
        for name, text in files.items():
            self.write(name, text)
        (self.folder / "link").symlink_to("a.c")
        for name in (*files, "link"):
            self.assertIn("is an input", self.refusal(*self.stress, "a.c", "--no-sanitize", "--junit", name))
        self.assertIn("is an input", self.refusal(*self.stress, "--junit", "a.h", "--", "cat", "a.h"))
        self.assertIn("is saved", self.refusal(*self.stress, "a.c", "--junit", "flipcheck-out/failure.in"))
        self.assertEqual({name: self.read(name) for name in files}, files)

    def test_a_failure_never_replaces_its_input(self):
        self.write("flipcheck-out/failure.in", sample("yinyang"))
        report = self.report("stress", "yinyang", "--input", "flipcheck-out/failure.in", "--", "echo", "?", code=1)
        self.assertEqual(self.read("flipcheck-out/failure.in"), sample("yinyang"))
        self.assertEqual(self.read("flipcheck-out/failure-2.in"), report["input"])
        self.assertNotEqual(report["input"], sample("yinyang"))
        self.assertEqual(self.read(report["rerun"].split("--input ")[1].split()[0]), report["input"])

    def test_the_users_files_in_the_output_folder_are_kept(self):
        files = {"report.html": "<h1>Mine</h1>", "smaller.in": "1 2\n", "smaller.out": "3\n"}
        for name, text in files.items():
            self.write(name, text)
        for _ in range(2):
            self.assertIn("report-2.html", self.shell("$STRESS --out . -- true", code=1).stdout)
        self.assertEqual({name: self.read(name) for name in files}, files)

    def test_a_replaced_file_keeps_its_mode(self):
        (self.folder / self.write("mine.cpp", "")).chmod(0o600)
        self.flipcheck("emit", "replay", "-o", "mine.cpp")
        self.assertEqual((self.folder / "mine.cpp").stat().st_mode & 0o777, 0o600)

    def test_closed_and_full_streams_give_exit_codes(self):
        for redirection in ("2>&-", "2>/dev/full"):
            self.shell(f"$STRESS missing.cpp {redirection}", code=2)
            self.shell(f"{self.program} gen replay {redirection}")
        self.shell("$STRESS -- true <&- 2>&-", code=1)
        self.shell("$STRESS -- true >&-", code=2)


if __name__ == "__main__":
    unittest.main()
