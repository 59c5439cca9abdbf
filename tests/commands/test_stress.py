"""stress on ordinary solutions: the corpus's wrong ones, right ones, and the reports."""
import codecs
import shlex
import shutil
import unittest
import xml.etree.ElementTree as ElementTree

from support import FLIPCHECK, PROBLEMS, CommandTest, sample, wrong_solutions

ONE_MOVE_BUGS = {
    "missing-direction",
    "wraps-at-edge",
    "chained-flips",
    "runs-cut-at-five",
    "no-closing-disc",
    "never-passes",
}


class Corpus(CommandTest):
    def test_each_wrong_solution_gets_its_verdict_and_a_small_valid_input(self):
        self.assertGreaterEqual(len(list(wrong_solutions())), 30)
        for problem, name, verdict, score in wrong_solutions():
            with self.subTest(problem=problem, name=name):
                # Each must be found by a search of its own, and not by the last one's failure.
                shutil.rmtree(self.folder / "flipcheck-out", ignore_errors=True)
                options = ["--cases", 60, "--time-limit", 0.5 if verdict == "TLE" else 10]
                report = self.report("stress", problem, self.solution(problem, name), *options, code=1)
                self.assertEqual(report["verdict"], verdict)
                self.assertEqual(report["score"], score if problem == "yinyang" else None)
                self.assertEqual(report["input"], self.read("flipcheck-out/failure.in"))
                self.flipcheck("validate", problem, "flipcheck-out/failure.in")
                lines = report["input"].splitlines()
                if problem != "yinyang":
                    self.assertEqual(lines[0], "2" if "between-games" in name else "1")
                if problem != "replay" and problem != "yinyang" and name in ONE_MOVE_BUGS:
                    self.assertLessEqual(len(lines) - 10, 3)
                    self.assertLessEqual(sum(8 - row.count("-") for row in lines[1:9]), 10)

    def test_right_solutions_pass_and_leave_nothing(self):
        for problem in PROBLEMS:
            report = self.report("stress", problem, self.solution(problem), "--cases", 20)
            self.assertEqual((report["verdict"], report["input"], report["notes"]), ("AC", None, []))
            self.assertGreater(min(report["cases"], report["sanitized_cases"] + 20), 20)
        self.assertEqual([*self.folder.iterdir(), *self.temporary.iterdir()], [])


class Explaining(CommandTest):
    def test_names_proven_causes(self):
        for name, cause in (
            ("bare-counts", "pads each to two columns"),
            ("trailing-space", "trailing space"),
            ("blank-line-after-last", "after the last game"),
            ("leftover-freopen", "freopen"),
        ):
            [named] = self.report("stress", "uva220", self.solution("uva220", name), code=1)["causes"]
            self.assertIn(cause, named)

    def test_does_not_blame_a_guarded_freopen(self):
        source = self.solution("uva220", "missing-direction").read_text()
        guarded = '\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n'
        self.write("a.cpp", source.replace("int games = 0;", guarded + "int games = 0;"))
        self.assertEqual(self.report("stress", "uva220", "a.cpp", code=1)["causes"], [])

    def test_draws_the_boards_and_its_rerun_command_works(self):
        name = self.write("my 解法's.cpp", self.solution("uva220", "missing-direction").read_text())
        text = self.flipcheck("stress", "uva220", name, "--out", "the failure", code=1).stdout
        self.assertRegex(text, r"before: \w+ plays +expected +got\n")
        self.assertRegex(text, r"\[B\].*\[W\]|\[W\].*\[B\]")
        self.assertEqual(
            self.read("the failure/failure.ans"), self.flipcheck("solve", "uva220", "the failure/failure.in").stdout
        )
        self.call(*shlex.split(text.split("Rerun: ")[1]), code=1)

    def test_undefined_behaviour_has_its_line_unless_sanitizers_are_off(self):
        source = self.solution("replay", "reads-past-array")
        report = self.report("stress", "replay", source, "--cases", 5, code=1)
        self.assertIn("!= own) return;", source.read_text().splitlines()[report["source_line"] - 1])
        self.assertIn("plain build was right", report["summary"])
        self.assertEqual(self.report("stress", "replay", source, "--cases", 5, "--no-sanitize")["sanitized_cases"], 0)

    def test_a_leak_is_no_finding_and_crlf_only_a_note(self):
        loop = "while (games-- > 0) {"
        leaky = f"if (getchar() != 10) return 1;\n{loop} char* volatile leak = new char[9]; leak = nullptr;"
        self.write("a.cpp", self.solution("replay").read_text().replace(loop, leaky))
        report = self.report("stress", "replay", "a.cpp", "--cases", 3)
        self.assertIn("CRLF", report["notes"][0])

    def test_says_when_answers_vary(self):
        self.assertIn("different answers", self.report("stress", "replay", "--", "date", "+%N", code=1)["notes"][0])

    def test_a_compile_error_is_a_verdict_and_a_missing_file_is_not(self):
        for name, text in (("a.cpp", "int main() { return oops; }"), ("a.py", "def oops(:\n")):
            report = self.report("stress", "replay", self.write(name, text), code=1)
            self.assertEqual(report["verdict"], "CE")
            self.assertIn("oops", report["messages"])
        self.assertIn("cannot read b.cpp", self.refusal("stress", "replay", "b.cpp"))
        self.assertIn("put its command after --", self.refusal("stress", "replay", self.write("a.hs", "")))
        self.assertIn("no such program", self.refusal("stress", "replay", "--", "./nothing"))
        self.environment["PATH"] = str(self.temporary)
        self.assertIn("apt-get install g++", self.refusal("stress", "replay", "a.cpp"))

    def test_any_bytes_stay_text_in_every_report(self):
        words = ["--junit", "j.xml", "replay", "--", "printf", r"</pre><script>x</script>]]>\033[2J\377\000"]
        self.assertIn("<script>", self.report("stress", *words, code=1)["output"])
        self.assertNotRegex(self.flipcheck("stress", *words, code=1).stdout, "[\x00\x1b]")
        self.assertNotIn("<script", self.read("flipcheck-out/report.html"))
        self.assertEqual(ElementTree.parse(self.folder / "j.xml").find(".//failure").get("type"), "WA")


class Running(CommandTest):
    def test_the_result_does_not_depend_on_the_jobs(self):
        source = self.solution("uva220", "state-between-games")
        reports = [self.report("stress", "uva220", source, "--jobs", jobs, "--out", jobs, code=1) for jobs in (1, 4)]
        self.assertEqual(*[(report["input"], report["cases"]) for report in reports])

    def test_judges_the_users_own_case_however_it_is_typed(self):
        wrong = self.solution("yinyang", "tie-to-black")
        self.assertEqual(
            self.report("stress", "yinyang", wrong, "--input", self.write("a.in", "1120211120121211"))["cases"], 1
        )
        self.assertIn(
            "b.in:2: play cannot reach",
            self.refusal("stress", "yinyang", wrong, "--input", self.write("b.in", "\r\n2" + "0" * 15)),
        )
        self.write("c.in", sample("uva220").lower())
        self.assertEqual(
            self.report("stress", "uva220", self.solution("othello"), "--input", "c.in", code=1)["verdict"], "PE"
        )

    def test_keeps_to_a_subtask(self):
        report = self.report("stress", "yinyang", self.solution("yinyang", "too-slow"), "--subtask", 2, "--cases", 30)
        self.assertEqual((report["score"], report["full_score"]), (3, 3))

    def test_the_cache_follows_the_source_and_its_headers(self):
        self.write("a.cpp", '#include "real.h"\n')
        for name, code in (("solution", 0), ("missing-direction", 1)):
            self.write("real.h", self.solution("replay", name).read_text())
            self.flipcheck("stress", "replay", "a.cpp", "--cases", 3, "--no-sanitize", code=code)

    def test_builds_c_and_old_cpp_with_gets(self):
        source = f"""#include <stdio.h>
            #include <unistd.h>
            int main() {{
              char line[99];
              gets(line);
              execl("/bin/sh", "sh", "-c", "{FLIPCHECK} solve yinyang </proc/self/fd/0", (char*)0);
            }}"""
        for name in ("old.c", "old.cpp"):
            self.write(name, codecs.BOM_UTF8 + ("/* 黑白 */\n" + source).encode("gbk"))
            self.flipcheck("stress", "yinyang", name, "--cases", 3, "--no-sanitize")

    def test_a_sanitized_command_starts_under_the_memory_limit(self):
        self.call("g++", "-fsanitize=address", self.solution("replay"), "-o", "sanitized")
        self.flipcheck("stress", "replay", "--cases", 3, "--", "./sanitized")


if __name__ == "__main__":
    unittest.main()
