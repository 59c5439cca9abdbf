"""The fuzzer, the benchmark and the sanitizers of flipcheck_add_checks, and the whole example project."""
import json
import re
import shutil
import unittest

from library_support import ProjectTest, copy_example
from support import CommandTest
from test_clusterfuzzlite import FLAGS

HIDDEN = "flipcheck_add_checks(hidden hidden.cpp)\n"
NEEDLE = 21_377 * 34_319
# These runs take less than a minute.
FUZZING = ("--check=needle", "-seed=1", "-runs=500000")
needs_clang = unittest.skipUnless(shutil.which("clang++"), "clang++ is not on PATH")


class Example(ProjectTest):
    more = """
        flipcheck_add_checks(faults faults.cpp)
        flipcheck_add_checks(hidden hidden.cpp)
        target_compile_options(hidden PRIVATE -fsanitize=address,undefined -g)
        target_link_options(hidden PRIVATE -fsanitize=address,undefined)
    """
    targets = ("gap", "gap_bench", "gap_property", "fenwick", "hidden", "faults_bench")

    def test_it_passes_under_ctest(self):
        self.assertIn("out of 3", self.call("ctest", "-R", "gap|fenwick", cwd=self.built).stdout)

    def test_a_finding_of_a_sanitizer_is_shrunk_and_quoted(self):
        for name, smallest, words in (
            ("overrun", 7, "heap-buffer-overflow"),
            ("overflow", 2147484, "signed integer overflow"),
        ):
            with self.subTest(name):
                printed = self.check(name, program="hidden", code=1).stdout
                self.assertRegex(printed, rf"(?s)a = \[{smallest}\].*{words}")

    def test_the_benchmark_gives_the_ratio_and_the_growth_and_stops_the_naive_function(self):
        done = self.call(self.built / "gap_bench", "--benchmark_min_time=0.02", "--benchmark_format=json")
        rows = {row["name"]: row for row in json.loads(done.stdout)["benchmarks"]}
        self.assertIn("gap/fast_gap/200000", rows)
        self.assertNotIn("gap/naive_gap/200000", rows)
        self.assertIn("naive_gap does not return within 0.5 s", done.stderr)
        self.assertGreater(rows["gap/naive_gap/4096"]["ratio"], 5)
        self.assertIn("big_o", rows["gap/naive_gap_BigO"])

    def test_the_benchmark_times_no_wrong_result(self):
        done = self.call(self.built / "faults_bench", "--check=wrong", code=1)
        self.assertIn("a = [10, 10]\noff_by_one returns 21", done.stderr)
        self.assertEqual(done.stdout, "")


@needs_clang
class Fuzzer(ProjectTest):
    more = HIDDEN
    targets = ("hidden", "hidden_fuzz", "fenwick", "fenwick_fuzz")
    options = ("-DCMAKE_CXX_COMPILER=clang++",)

    def test_it_finds_one_number_and_the_test_shrinks_its_finding(self):
        self.assertIn("needle: FAILED", self.call(self.built / "hidden_fuzz", *FUZZING, code=77).stderr)
        [finding] = self.folder.glob("crash-*")
        self.assertIn(f"a = [{NEEDLE}]", self.check("needle", finding, program="hidden", code=1).stdout)

    def test_its_corpus_is_valid_inputs(self):
        (self.folder / "corpus").mkdir()
        said = self.call(self.built / "fenwick_fuzz", "corpus", "-seed=1", "-runs=3000").stderr
        self.assertGreater(int(re.search(r"fenwick: compared ([\d,]+)", said)[1].replace(",", "")), 2900)
        self.assertRegex(self.check("fenwick", "corpus", program="fenwick").stdout, r"on \d\d+ inputs")


@needs_clang
class Fetched(CommandTest):
    def test_the_fuzzer_builds_from_a_git_url_under_the_variables_of_clusterfuzzlite(self):
        self.environment.update(CXX="clang++", CXXFLAGS=FLAGS, LIB_FUZZING_ENGINE="-fsanitize=fuzzer")
        options = [f"-DFLIPCHECK_URL={self.copy_project().as_uri()}", "-DFLIPCHECK_HEADER_ONLY_FMT=ON"]
        options += [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("CLI11", "nlohmann_json")]
        self.call("cmake", "-S", copy_example(self.folder / "user", HIDDEN), "-B", "build", *options)
        self.call("cmake", "--build", "build", "--parallel", 2, "--target", "hidden_fuzz", "gap")
        self.assertNotIn("libfmt", self.call("ldd", "build/hidden_fuzz").stdout)
        self.assertIn(str(NEEDLE), self.call("build/hidden_fuzz", *FUZZING, code=77).stderr)
        self.call("build/gap", "--seed", 1, "--cases", 200)


if __name__ == "__main__":
    unittest.main()
