"""FLIPCHECK, as a project that has installed flipcheck uses it. The faults are in programs/checks/faults.cpp."""
import json
import re
import shlex
import unittest

from library_support import EXAMPLE, ProjectTest
from support import ROOT

SMALLEST = "On\n    n = 2\n    a = [10, 10]\n  "


class Library(ProjectTest):
    more = "flipcheck_add_checks(faults faults.cpp)\n"
    targets = ("fenwick", "faults")

    def failure(self, name, *words):
        return self.check(name, *words, code=1).stdout

    def no_verdict(self, name, *words):
        done = self.check(name, *words, code=2)
        self.assertEqual(done.stdout, "")
        self.assertFalse((self.folder / "flipcheck-out").exists())
        return done.stderr

    def test_the_example_is_a_ctest_test_that_says_what_it_compared(self):
        listed = json.loads(self.call("ctest", "--show-only=json-v1", cwd=self.built).stdout)
        self.assertIn("fenwick", [test["name"] for test in listed["tests"]])
        printed = self.check("fenwick", program="fenwick").stdout
        self.assertRegex(printed, r"fenwick: passed with seed 1\n  drive<Fenwick> agrees with drive<PlainArray> on \d+")

    def test_the_manual_quotes_the_example(self):
        sources = "".join(path.read_text() for path in EXAMPLE.iterdir())
        blocks = re.findall(r"```(?:cpp|cmake)\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.S)
        self.assertGreater(len(blocks), 3)
        for line in "".join(blocks).splitlines():
            self.assertIn(line.strip(), sources)

    def test_a_pass_accounts_for_its_cases_and_hides_what_the_functions_print(self):
        printed = self.check("right").stdout
        self.assertRegex(printed, r"on \d{3} inputs of up to 301 items")
        self.assertNotIn("chatter\n", printed)
        self.assertIn("on 7 inputs of up to 1 item.\n  The spec has no other inputs.", self.check("few_inputs").stdout)

    def test_two_results_that_are_nan_agree(self):
        self.assertIn("on 5 inputs", self.check("not_a_number").stdout)

    def test_a_wrong_result_is_shrunk_saved_and_tried_first(self):
        printed = self.failure("wrong")
        self.assertIn(SMALLEST + "off_by_one returns 21\n  sum returns 20\n", printed)
        self.assertEqual(self.read("flipcheck-out/wrong.in"), "2\n10 10\n")
        self.assertIn("FAILED on its last failure", self.failure("wrong", "--seed", 2))
        self.write("flipcheck-out/wrong.in", "of an earlier spec\n")
        again = shlex.split(re.search("To repeat the run: (.*)", printed)[1])
        self.assertEqual(self.call(*again, code=1).stdout, printed)

    def test_each_way_to_die_is_shrunk(self):
        for name, words in (
            ("crashes", "faulty<complain> is killed by SIGABRT (Aborted)\n  sum returns 20\n    last words\n"),
            ("throws", "faulty<throw_it> throws std::out_of_range: no such item\n"),
            ("exits", "faulty<leave> exits with code 0\n"),
        ):
            with self.subTest(name):
                self.assertIn(SMALLEST + words, self.failure(name))

    def test_a_hang_is_shrunk_whether_it_spins_or_sleeps(self):
        for name, words in (("hangs", "does not return within 0.05 s"), ("sleeps", "waits and does not return")):
            with self.subTest(name):
                given = self.write("given.in", "3\n10 0 10\n")
                self.assertRegex(self.failure(name, "--time-limit", 0.05, given), rf"n = 2\n.*\n.*> {words}")

    def test_a_fault_of_the_naive_function_is_no_verdict(self):
        for name, words in (
            ("naive_crashes", "naive function is at fault.*faulty<complain> is killed by SIGABRT.*last words"),
            ("naive_fails_once", r"naive function is at fault.*a = \[1, 1, 1\]"),
            ("naive_throws", "naive function is at fault.*throws std::out_of_range"),
            ("naive_keeps_state", "tires does not repeat its result"),
            ("naive_is_random", "gambles does not repeat its result"),
            ("naive_crashes_later", "runs_out is killed by SIGABRT.*keeps state or damages memory"),
        ):
            with self.subTest(name):
                self.assertRegex(self.no_verdict(name), rf"(?s)faults.cpp:\d+: {name}: .*{words}")

    def test_a_failure_that_needs_earlier_calls_is_never_a_pass(self):
        self.assertIn("keeps state or damages memory", self.no_verdict("crashes_later"))
        self.assertIn("keeps state between calls", self.failure("keeps_state"))

    def test_cases_that_are_too_large_for_the_naive_function_are_counted(self):
        self.assertRegex(self.check("naive_is_slow").stdout, r"<spin> was too slow for \d+ larger inputs")
        self.assertRegex(self.check("naive_is_small").stdout, r"SIGABRT \(Aborted\) on \d+ larger inputs")
        long = self.write("long.in", "21\n" + "1 " * 21)
        self.assertIn("no verdict", self.no_verdict("naive_is_small", long))
        self.assertIn("n = 300\n", self.failure("beyond_naive"))

    def test_results_are_compared_as_asked(self):
        self.assertRegex(self.failure("exactly"), r"x = 0\.\d+\n  third returns 0\.\d{9}")
        self.check("nearly")
        self.assertIn("fast returns -1\n  naive returns 4294967295\n", self.failure("signs"))
        self.assertIn("half_sort returns [1, 0]\n  whole_sort returns [0, 1]\n", self.failure("in_place"))

    def test_a_data_structure_fails_on_a_short_list_of_operations(self):
        rows = re.findall(r"^ {6}(push x = [01]|pop)$", self.failure("stack"), re.M)
        self.assertEqual([row.split()[0] for row in rows], ["push", "push", "push", "pop"])

    def test_a_function_that_does_not_fit_its_spec_is_named_with_the_spec(self):
        for name, words in (
            ("too_wide", "a[n]=0..1e10 does not fit int: it may be 10000000000"),
            ("too_many", "it has the values (n, k, a), or just (k, a)"),
            ("no_list", "x=1..9 does not fit std::vector<int>"),
            ("no_such_word", 'starts with "psuh"'),
        ):
            with self.subTest(name):
                self.assertIn(words, self.no_verdict(name))

    def test_files_and_folders_are_replayed(self):
        self.write("corpus/a", "1\n5\n")
        self.write("corpus/b", "\ufeff2\r\n1  50 \r\n")
        self.assertIn("on 2 inputs", self.check("wrong", "corpus").stdout)
        self.write("corpus/c", "2\n1\n")
        self.assertIn("corpus/c:2: wrong: ", self.no_verdict("wrong", "corpus"))
        self.write("corpus/c", "4\n1 70 3 900\n")
        self.assertIn("FAILED on corpus/c\n  " + SMALLEST, self.failure("wrong", "corpus"))
        self.assertIn("FAILED", self.failure("wrong", "flipcheck-out/wrong.in"))

    def test_bad_options_are_refused(self):
        self.assertIn("The checks are: right, wrong", self.no_verdict("rihgt"))
        self.assertIn('--cases takes a whole number from 1 up, not "1e3"', self.no_verdict("right", "--cases", "1e3"))
        self.assertIn("--sead", self.no_verdict("right", "--sead", 1))
        self.assertIn("absent.in", self.no_verdict("right", "absent.in"))
        self.assertIn("--time-limit", self.check("right", "--help").stdout)

    def test_a_build_without_clang_or_google_benchmark_says_what_it_left_out(self):
        options = [f"-DCMAKE_PREFIX_PATH={self.prefix}", "-DCMAKE_CXX_COMPILER=g++", "-S", self.project, "-B", "build"]
        printed = self.call("cmake", *options, "-DCMAKE_DISABLE_FIND_PACKAGE_benchmark=ON").stdout
        self.assertIn("gap_fuzz is left out, as it needs clang", printed)
        self.assertIn("gap_bench is left out, as it needs Google Benchmark", printed)
        self.assertIn("libfmt-dev", self.call("cmake", *options, "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON", code=1).stderr)


if __name__ == "__main__":
    unittest.main()
