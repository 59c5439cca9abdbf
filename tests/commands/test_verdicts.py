"""Each exit code of stress needs its own evidence."""
import json
import unittest

from support import CommandTest, slow

ECHO = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n); }\n'
SUM = "input()\nprint(sum(map(int, input().split())))\n"
LIST = "n=1..1000; a[n]=1..9"


def in_c(body, before=""):
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "time", "unistd"))
    return f'{headers}{before}\nint main(void) {{\nint n;\nscanf("%d", &n);\n{body};\nprintf("%d\\n", n);\n}}\n'


class VerdictTest(CommandTest):
    def stress(self, solution, reference, spec, *words, code=0, sanitize=False):
        """The report, or for exit 2 the message."""
        sources = [
            self.write(stem + (".c" if "#include" in text else ".py"), text)
            for stem, text in (("sol", solution), ("ref", reference))
            if text is not None
        ]
        words = [sources[0], *(["--reference", sources[1]] if reference else []), "--jobs", 1, *words]
        words += (["--spec", spec] if spec else []) + ([] if sanitize else ["--no-sanitize"])
        return self.refusal("stress", *words) if code == 2 else self.report("stress", *words, code=code)


class Accepted(VerdictTest):
    def test_every_case_is_in_one_count(self):
        odd = self.write("odd.py", "raise SystemExit(int(input()) % 3 == 0)\n")
        small = "n = int(input())\nassert n < 30\nprint(n)\n"
        report = self.stress(ECHO, small, "n=1..60", "--validator", odd, "--cases", 150)
        totals = [report[f"{kind}cases"] for kind in ("", "skipped_", "repeated_", "invalid_", "left_out_")]
        self.assertEqual(totals[:2], [20, 20])
        self.assertNotIn(0, totals[:4])
        self.assertEqual({sum(totals), sum(report["counts"].values())}, {report["total_cases"]})
        self.assertFalse(report["every_input"])
        self.assertIn("AssertionError", " ".join(report["notes"]))

    def test_a_spec_with_few_inputs_is_tried_whole(self):
        report = self.stress(ECHO, ECHO + "\n", "x=-40..40")
        self.assertEqual((report["cases"], report["every_input"], report["notes"]), (81, True, []))

    def test_a_default_run_needs_a_hundred_comparisons(self):
        small = in_c("if (n > 20) abort()")
        self.assertRegex(self.stress(ECHO, small, "n=1..60", code=2), r"(?s)only 20 generated cases.*--cases N")
        self.stress(ECHO, small, "n=1..60", "--cases", 60)

    def test_a_generator_that_runs_dry_has_given_all_unless_it_gave_one(self):
        three = self.write("three.py", "import random\nprint(random.randint(1, 3))\n")
        self.assertEqual(self.stress(ECHO, ECHO, None, "--gen", three)["cases"], 3)
        self.assertIn("same input", self.stress(ECHO, ECHO, None, "--gen", self.write("one.py", "print(1)"), code=2))

    @slow
    def test_a_generator_that_moves_on_slowly_has_not_run_dry(self):
        ticks = self.write("gen.sh", f"echo >> {self.folder}/ticks; echo $(($(wc -l < {self.folder}/ticks) / 999))")
        self.assertIn("If the clock seeds it", self.stress(ECHO, ECHO, None, "--gen", ticks, code=2))

    def test_it_says_if_the_validator_kept_every_extreme_from_running(self):
        small = self.write("small.py", "assert int(input()) < 9\n")
        report = self.stress(SUM, SUM, "n=1..99; a[n]=1..9", "--validator", small, "--cases", 20)
        self.assertIn("refused all of the spec's extreme cases", str(report["notes"]))
        self.assertIn("if the validator accepts it", report["exhaustive"])

    def test_a_validator_that_lacks_a_command_has_not_refused(self):
        validator = self.write("valid.sh", 'read n\n[ "$n" -lt 15 ] || no-such-tool\n')
        self.assertIn("no-such-tool", self.stress(ECHO, ECHO, "n=1..20", "--validator", validator, code=2))

    def test_a_dead_end_in_an_extreme_does_not_end_the_run(self):
        spec = "h=1..2e5 w=1..2e5 n=0..2e5; n*{ x=1..h y=1..w x+y>2 } distinct"
        self.assertGreater(self.stress(ECHO, ECHO, spec, "--cases", 4)["cases"], 10)

    def test_without_a_reference_it_says_so(self):
        self.assertRegex(self.stress(ECHO, None, "n=1..1e9", "--cases", 9, code=2), "slowest.*no reference was given")
        self.write("test/1.in", "5\n")
        self.write("test/1.out", "5\n")
        report = self.stress(ECHO, None, "n=1..1e9", "--cases", 9)
        self.assertEqual(report["cases"], 1)
        self.assertEqual([note for note in report["notes"][1:] if "no reference" not in note], [])


class Reference(VerdictTest):
    def test_neither_its_start_up_nor_a_pause_is_blamed_on_size(self):
        for prelude in ("sum(range(2000000))\n", "import time\ntime.sleep(0.02)\n"):
            with self.subTest(prelude):
                report = self.stress(SUM, prelude + SUM, "n=1..30; a[n]=1..9", "--cases", 8)
                self.assertEqual(report["skipped_cases"], 0)

    def test_a_crash_that_size_does_not_explain_is_its_fault(self):
        reference = (
            "n = int(input())\na = list(map(int, input().split()))\nif n > 7 and a[0] == 1: 1 / 0\nprint(sum(a))\n"
        )
        self.assertIn("ZeroDivisionError", self.stress(SUM, reference, LIST, "--cases", 400, code=2))

    def test_a_crash_that_leaves_the_exit_code_at_0_is_no_answer(self):
        threaded = "import threading\ndef main(n): print(n // (n != 7))\n"
        threaded += "threading.Thread(target=main, args=[int(input())]).start()\n"
        self.assertIn("ZeroDivisionError", self.stress(ECHO, threaded, "n=1..20", code=2))
        piped = self.write("piped.sh", 'read n\n{ [ "$n" = 7 ] && no-such-tool || echo "$n"; } | grep -vx 7 | cat\n')
        self.assertIn("no-such-tool", self.stress(ECHO, None, "n=1..20", "--reference", piped, code=2))

    def test_one_crash_is_not_enough_to_blame_size(self):
        self.assertIn("ref.c", self.stress(ECHO, in_c("if (n == 200) abort()"), "n=1..200", code=2))

    def test_a_hang_on_one_case_does_not_bar_larger_ones(self):
        hangs = in_c("while (n % 16 == 9) n += 0 * getpid()")
        report = self.stress(in_c("n += n > 600 && n < 900"), hangs, "n=9..1000", "--cases", 100, code=1)
        self.assertEqual(report["verdict"], "WA")

    def test_its_overrun_accuses_no_one(self):
        overrun = in_c("for (int i = 0; i < n; i++) it.a[i] = 1; n += it.b", "struct { int a[9]; volatile int b; } it;")
        self.assertIn("ref.c has undefined", self.stress(ECHO, overrun, "n=1..10", code=2, sanitize=True))

    def test_a_slow_one_still_gets_hundreds_of_cases(self):
        report = self.stress(ECHO, in_c("usleep(15000)"), "n=1..1e9")
        self.assertGreaterEqual(report["cases"], 500)

    def test_a_slow_one_leaves_large_cases_to_the_limits(self):
        slow = in_c("for (volatile long i = 0; n > 500 && i < 1L << 40; i++) continue")
        report = self.stress(ECHO, slow, "n=1..1e9")
        self.assertGreaterEqual(report["cases"], 100)
        self.assertGreater(report["counts"]["reference_too_slow"], 0)


class Chance(VerdictTest):
    def test_a_wrong_output_that_was_seen_rules_out_ac(self):
        once = in_c(f'n += n == 7 && mkdir("{self.folder}/seen", 0700) == 0', "#include <sys/stat.h>")
        self.assertIn("got WA once", self.stress(once, ECHO, "n=1..9", code=2))
        self.assertEqual(self.read("flipcheck-out/failure.in"), "7\n")

    def test_a_program_that_fails_now_and_then_is_told_how_often(self):
        count = f'FILE* log = fopen("{self.folder}/log", "a"); fputc(0, log); n += ftell(log) % 5 == 0; fclose(log)'
        report = self.stress(
            in_c(count), ECHO, "n=1..1", "--gen", self.write("one.py", "print(1)"), "--cases", 40, code=1
        )
        self.assertLess(report["failing_runs"], report["runs"] / 2)
        self.assertIn("only now and then", " ".join(report["notes"]))

    def test_what_a_fresh_process_draws_anew_is_tested(self):
        by_hash = "print(int(input()) + hash('seed') % 3 // 2)\n"
        for seed in range(3):
            self.stress(by_hash, ECHO, "n=1..1e9", "--cases", 200, "--seed", seed, "--out", seed, code=1)


class Failure(VerdictTest):
    def test_it_is_saved_before_it_is_shrunk(self):
        saved = self.folder / "flipcheck-out/failure.in"
        looks = in_c(f'if (n < 1000 && access("{saved}", F_OK) != 0) return 0; n += n > 4')
        report = self.stress(looks, ECHO, "n=1..1e9", "--input", self.write("big.in", "5000\n"), code=1)
        self.assertEqual(report["input"], "5\n")

    def test_unset_memory_is_proved_by_a_control(self):
        hangs = in_c("volatile int sum = 0; for (int i; i < n; i++) sum++; n = sum")
        report = self.stress(hangs, ECHO, "n=1..2", code=1, sanitize=True)
        self.assertEqual((report["verdict"], report["source_line"]), ("UB", 9))

    def test_to_be_slower_under_sanitizers_is_no_finding(self):
        gives_up = in_c("\n#ifdef __SANITIZE_ADDRESS__\nn = 0;\n#endif\n")
        self.assertIn("did not finish well", str(self.stress(gives_up, ECHO, "n=1..2", sanitize=True)["notes"]))

    def test_an_overrun_is_not_called_a_timeout(self):
        loops = in_c("for (it.i = 0; it.i < n; it.i++) it.a[it.i] = 0", "volatile struct { int a[9], i; } it;")
        report = self.stress(loops, ECHO, "n=1..10", "--time-limit", 0.1, code=1, sanitize=True)
        self.assertEqual((report["verdict"], report["input"]), ("UB", "10\n"))

    def test_a_timeout_does_not_end_the_search_of_small_cases(self):
        self.write("test/1.in", "900000\n")
        both = in_c("for (volatile int i = 0; n > 5000;) i++; n += n == 3")
        report = self.stress(both, ECHO, "n=1..1e6", "--time-limit", 0.1, "--cases", 40, code=1)
        self.assertEqual((report["verdict"], report["input"]), ("WA", "3\n"))
        self.assertIn("also gets TLE, on test/1.in", " ".join(report["notes"]))

    def test_a_mended_generator_leaves_its_last_failure_behind(self):
        self.write("gen.py", "import random\nfrom limits import LOWEST\nprint(random.randint(LOWEST, 9))\n")
        for lowest, code in ((-9, 1), (1, 0)):
            self.write("limits.py", f"LOWEST = {lowest}\n")
            self.stress(in_c("n = abs(n)"), ECHO, None, "--cases", 30, code=code)


class NoVerdict(VerdictTest):
    def test_a_file_of_the_users_in_the_output_folder_stays(self):
        self.write("failure.in", "mine\n")
        self.stress(in_c("n++"), ECHO, "n=1..9", "--out", ".", code=1)
        self.assertEqual((self.read("failure.in"), self.read("failure-2.in")), ("mine\n", "1\n"))

    def test_no_earlier_junit_file_says_that_all_is_well(self):
        for reference, words in (("1 / 0", []), (ECHO, ["--tolerance", "1e6"]), (ECHO, ["--no-such-option"])):
            with self.subTest(reference=reference, words=words):
                self.stress(ECHO, ECHO, "n=1..3", "--junit", "j.xml")
                self.assertIn('errors="0"', self.read("j.xml"))
                self.stress(ECHO, reference, "n=1..3", "--junit", "j.xml", *words, code=2)
                self.assertIn('errors="1"', self.read("j.xml"))


class Options(VerdictTest):
    def test_letter_case(self):
        self.assertIn("--ignore-case", json.dumps(self.stress("print('Yes')", "print('YES')", "n=1..2", code=1)))
        self.stress("print('Yes')", "print('YES')", "n=1..2", "--ignore-case")
        self.stress("print('No')", "print('YES')", "n=1..2", "--ignore-case", code=1)

    def test_each_program_may_use_the_files_or_the_streams(self):
        files = "print(open('paint.in').read(), file=open('paint.out', 'w'))\n"
        reopens = ECHO.replace("int n;", 'int n; freopen("paint.in", "r", stdin); freopen("paint.out", "w", stdout);')
        for solution, reference in ((files, ECHO), (ECHO, files), (reopens, reopens)):
            self.stress(solution, reference, "n=1..5", "--files", "paint")
        self.stress(files.replace(".read()", ".read() * 2"), ECHO, "n=1..5", "--files", "paint", code=1)
        self.assertIn("--files", json.dumps(self.stress(files, ECHO, "n=1..5", code=1)["causes"]))
        self.assertIn("paint for paint.in", self.stress(files, ECHO, "n=1..5", "--files", "paint.in", code=2))

    def test_a_grader_and_include_folders_serve_both_programs(self):
        self.write("lib/task.h", "int solve(int n);\n")
        self.write("grader.c", in_c("n = solve(n)", "#include <task.h>"))
        twice = "#include <task.h>\nint solve(int n) { return 2 * n; }\n"
        words = "--grader", "grader.c", "-I", "lib"
        self.stress(twice, twice.replace("2 * n", "n + n"), "n=1..5", *words)
        report = self.stress(twice, twice.replace("2 * n", "n * n"), "n=2..5", *words, code=1)
        self.assertEqual(report["input"], "3\n")
        self.call("bash", "-c", report["rerun"], code=1)


if __name__ == "__main__":
    unittest.main()
