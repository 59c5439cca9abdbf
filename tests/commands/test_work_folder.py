"""`flipcheck stress b.py` in a contestant's own folder: editors' samples, many problems, and what the report shows."""
import json
import os
import shlex
import sys
import unittest

from support import CommandTest

DOUBLE = "import sys\nprint(2 * int(sys.stdin.readline()[:-1]))"
WRONG_ON_7 = "n = int(input())\nprint(2 * n + (n == 7))"
GENERATOR = "import random\nprint(random.randint(1, 9))"


def cph(*tests, **members):
    return json.dumps({"tests": [{"input": given, "output": answer} for given, answer in tests], **members}, indent=1)


class WorkFolderTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHON"] = sys.executable

    def lay_out(self, files, folder=""):
        for name, text in files.items():
            self.write(os.path.join(folder, name), text)

    def shown(self, *words, code=0):
        return self.flipcheck("stress", "--jobs", 1, *words, code=code).stdout


class Samples(WorkFolderTest):
    def test_each_editors_samples_are_found_and_left_alone(self):
        layouts = {
            "CPH": {".cph/.A.py_0123abcd.prob": cph(("3", "6"), ("7\r\n", "14\r\n"), ("", ""))},
            "CP Editor": {"A_1.in": "3", "A_1.ans": "6", "A_4.in": "7\n", "A_4.ans": "14\n"},
            "competitest": {"A_input0.txt": "3", "A_output0.txt": "6", "A_input1.txt": "7", "A_output1.txt": "14"},
            "cf-tool": {"in1.txt": "3\n", "ans1.txt": "6\n", "in2.txt": "7\n", "ans2.txt": "14\n"},
            "atcoder-cli": {"tests/s-1.in": "3\n", "tests/s-1.out": "6\n", "tests/s-2.in": "7", "tests/s-2.out": "14"},
            "atcoder-tools": {"in_1.txt": "3\n", "out_1.txt": "6\n", "in_2.txt": "7\n", "out_2.txt": "14\n"},
            "nested": {"test/1.IN": "3\n", "test/1.OUT": "6\n", "test/big/2.in": "7\n", "test/big/2.ans": "14\n"},
        }
        for editor, files in layouts.items():
            with self.subTest(editor):
                self.lay_out({**files, "A.py": DOUBLE}, editor)
                before = sorted((self.folder / editor).rglob("*"))
                self.assertRegex(self.shown(f"{editor}/A.py"), r"\n\n(  AC .*\n){2}\nOnly samples ran.*A_brute\.py")
                self.assertEqual(sorted((self.folder / editor).rglob("*")), before)
                self.assertEqual({name: (self.folder / editor / name).read_bytes().decode() for name in files}, files)
        self.assertRegex(self.shown(self.write("CPH/A.py", WRONG_ON_7), code=1), r"\n  AC .*\n  WA .* CPH's test 2 of")

    def test_limits_are_taken_and_a_flag_wins(self):
        greedy = "memory = b'x' * (100 << 20)\nprint(6)"
        header = "# Problem: A\n# Memory Limit: 64 MB\n# Time Limit: 5000 ms\n"
        self.lay_out({"a.py": header + greedy, "a_1.in": "3", "a_1.ans": "6"})
        self.lay_out({"b.py": greedy, ".cph/.b.py_1.prob": cph(("3", "6"), memoryLimit=64, timeLimit=5000)})
        self.lay_out({"c.py": greedy, ".cph/.c.py_1.prob": cph(("3", "6"), memoryLimit=64, local=True)})
        for source in ("a.py", "b.py"):
            self.assertIn("more than 64 MiB", self.shown(source, code=1))
        self.shown("b.py", "--memory-limit", 256)
        self.shown("c.py")

    def test_atcoder_tools_gives_a_time_limit_and_a_tolerance(self):
        self.lay_out({"main.py": "print(0.3334)", "in_1.txt": "3\n", "out_1.txt": "0.3333\n"})
        self.write("metadata.json", json.dumps({"timeout_ms": None, "judge": {"judge_type": "normal"}}))
        self.shown("main.py", code=1)
        self.write("metadata.json", json.dumps({"timeout_ms": None, "judge": {"judge_type": "decimal", "diff": 1e-3}}))
        self.shown("main.py")
        self.write("metadata.json", json.dumps({"timeout_ms": 10}))
        self.assertIn("more than 0.01 s", self.shown(self.write("main.py", "while True: pass"), code=1))

    def test_the_newest_cph_file_is_taken_and_it_may_name_the_judges_files(self):
        self.write("a.py", "print(2 * int(open('paint.in').read()), file=open('paint.out', 'w'))")
        os.utime(self.folder / self.write(".cph/.a.py_ff.prob", cph(("3", "5"))), (1, 1))
        self.write(".cph/.a.py_00.prob", cph(("3", "6"), input={"type": "file", "fileName": "paint.in"}))
        self.shown("a.py")

    def test_a_sample_with_no_answer_is_run_and_not_compared(self):
        self.lay_out({"a.py": DOUBLE, "a_1.in": "3", "a_1.ans": "6", "a_2.in": "4", "a_2.ans": "\n"})
        self.assertRegex(self.shown("a.py"), r"  ran .* a_2.in, which has no answer")

    def test_a_damaged_file_is_named(self):
        self.write("a.py", DOUBLE)
        for text, message in {
            cph(("3", "6")).replace('"6"', "6,"): r"\.cph/\.a\.py_1\.prob:6: expected a problem that CPH saved",
            "": r"\.prob:1: expected",
            '{"tests": [{"output": "6"}]}': r"\.prob: expected .*'input' not found",
            '{"tests": [], "timeLimit": "fast"}': r"\.prob: expected .*timeLimit. should be a number",
        }.items():
            self.write(".cph/.a.py_1.prob", text)
            self.assertRegex(self.refusal("stress", "a.py"), message)

    def test_an_input_takes_the_answer_beside_it(self):
        self.lay_out({"a.py": WRONG_ON_7, "x.in": "7\n", "x.out": "14\n", "y.in": "3\n", "y.ans": "6\n"})
        self.shown("a.py", "--input", "y.in")
        self.shown("a.py", "--input", "x.in", code=1)
        # Neither a wrong output that was saved nor a compiler's a.out is an answer.
        (self.folder / "flipcheck-out/failure.ans").unlink()
        self.lay_out({"a.in": "3\n", "a.out": b"\x7fELF\x02"})
        for name in ("flipcheck-out/failure.in", "a.in"):
            self.assertIn("nothing to compare with", self.refusal("stress", "a.py", "--input", name))


class ManyProblems(WorkFolderTest):
    def test_another_sources_samples_are_never_taken(self):
        self.lay_out({"a.py": "", "b.py": DOUBLE, "b2.py": ""})
        for stem in ("a_1", "a", "b2_1", "test/a_1", "test/a/1"):
            self.lay_out({f"{stem}.in": "1\n", f"{stem}.ans": "no\n"})
        self.assertIn("no cases to try", self.refusal("stress", "b.py"))
        self.assertIn("Passed over", self.refusal("stress", ".", "b.py"))
        for stem in ("test/b/1", "b_1"):
            self.lay_out({f"{stem}.in": "1\n", f"{stem}.ans": "2\n"})
            for words in (["b.py"], [".", "b.py"]):
                self.assertRegex(self.shown(*words), rf"\n\n  AC .*{stem}.in\n\n")

    def test_files_named_for_the_source_win(self):
        self.lay_out({"brute.py": "print('no')", "gen.py": "print('x')", "input.spec": "n=100..200", "b.py": DOUBLE})
        self.lay_out({"checker.py": "exit(1)", "a_brute.py": "", "b_brute.py": DOUBLE, "b_gen.py": GENERATOR})
        self.write("b_checker.py", "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
        took = "Took b_brute.py as the reference, {}, b_checker.py as the checker."
        self.assertIn(took.format("b_gen.py as the generator"), self.shown("b.py", "--cases", 5))
        (self.folder / "b_gen.py").unlink()
        self.write("b.spec", "n=1..9")
        self.assertIn(took.format("b.spec as the spec"), self.shown("b.py", "--cases", 5))

    def test_each_source_keeps_its_last_failure_and_its_rerun_command(self):
        reports = {}
        for folder, wrong_on in (("A", "7"), ("B", "4")):
            wrong = WRONG_ON_7.replace("7", wrong_on)
            self.lay_out({"main.py": wrong, "brute.py": DOUBLE, "main.spec": "n=1..9"}, folder)
            reports[folder] = self.report("stress", f"{folder}/main.py", "--jobs", 1, code=1)
        self.assertEqual(self.read("flipcheck-out/failure.in"), "4\n")
        self.assertIn("from the last failure:\n  7\n", self.shown("A/main.py", code=1))
        for report in reports.values():
            again = json.loads(self.call(*shlex.split(report["rerun"]), "--json", code=1).stdout)
            self.assertEqual(again["input"], report["input"])

    def test_an_edited_failure_is_not_taken_for_the_generators(self):
        self.lay_out({"a.py": WRONG_ON_7, "brute.py": DOUBLE, "gen.py": GENERATOR})
        self.shown("a.py", code=1)
        self.lay_out({"flipcheck-out/failure.in": "70\n", "flipcheck-out/last/a.py/failure.in": "70\n"})
        self.shown(self.write("a.py", WRONG_ON_7.replace("7", "70")), "--cases", 5)
        self.write("flipcheck-out/flipcheck.json", "{\n?")
        self.assertIn("flipcheck-out/flipcheck.json:2: expected", self.refusal("stress", "a.py"))


class Reports(WorkFolderTest):
    def setUp(self):
        super().setUp()
        self.lay_out({"test/1.in": "3\n", "test/1.out": "6\n"})

    def test_a_checker_shows_both_outputs(self):
        self.write("checker.py", "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
        self.assertIn("Its output:\n  5\nThe answer:\n  6\n", self.shown(self.write("a.py", "print(5)"), code=1))

    def test_an_interactor_shows_the_end_of_the_dialogue(self):
        self.write("interactor.py", "for n in range(30):\n    print(n, flush=True)\n    if input() != str(n): exit(1)")
        self.write("a.py", "for n in range(30): print(input().replace('25', 'oops'), flush=True)")
        self.assertRegex(self.shown("a.py", code=1), r"The dialogue.*\n  \.\.\. \d+ earlier lines\n(.*\n)*  > oops\n")

    def test_the_innermost_line_of_the_users_files_is_named(self):
        self.lay_out(
            {"a.py": "import lib\nlib.half(0)", "lib.py": "import statistics\ndef half(n):\n  statistics.mean([])"}
        )
        self.assertIn("lib.py:3: it stops here\n  3 | statistics.mean([])", self.shown("a.py", code=1))
        self.write("lib.h", "int at(int* a, int i) {\n  return a[i];\n}")
        self.write(
            "b.c",
            '#include "lib.h"\nint puts(const char*);\nint main(int n, char** v) {\n'
            '  int a[1] = {0};\n  volatile int x = at(a, n);\n  puts("6");\n}',
        )
        self.assertRegex(self.shown("b.c", code=1), r"\nlib.h:2: .*\n(.*\n)*  2 \| return a\[i\];")

    def test_named_files_are_a_cause_and_their_freopen_is_not(self):
        self.write(
            "a.py", "name = 'paint'\nn = int(open(name + '.in').read())\nprint(n, file=open(name + '.out', 'w'))"
        )
        self.write(
            "b.c",
            '#include <stdio.h>\n#define TASK "paint"\nint main() {\n'
            '  freopen(TASK ".in", "r", stdin); freopen(TASK ".out", "w", stdout); puts("6");\n}',
        )
        for source in ("a.py", "b.c"):
            [cause] = self.report("stress", source, "--no-sanitize", code=1)["causes"]
            self.assertRegex(cause, "give --files paint$")
        self.shown("b.c", "--no-sanitize", "--files", "paint")
        self.assertEqual(self.report("stress", "a.py", "--files", "paint", code=1)["causes"], [])

    def test_letter_case_is_a_cause_only_if_it_is_the_whole_fault(self):
        self.write("test/1.out", "YES 6\n")
        self.assertIn("give --ignore-case", self.shown(self.write("a.py", "print('Yes 6')"), code=1))
        self.shown("a.py", "--ignore-case")
        self.assertNotIn("--ignore-case", self.shown(self.write("a.py", "print('Yes 5')"), code=1))


if __name__ == "__main__":
    unittest.main()
