"""--spec in gen, validate and stress, and the ready lines of docs/spec.md."""
import hashlib
import re
import unittest

from support import ROOT, CommandTest, slow

ARRAY = "n=1..2e5; a[n]=1..20000"
SUM = "input()\nprint(sum(map(int, input().split())))\n"
SHORT_SUM = "assert int(input()) <= 9\nprint(sum(map(int, input().split())))\n"
C_SUM = """#include <stdio.h>
int a[%s];
int main(void) {
  int n;
  %s total = 0;
  scanf("%%d", &n);
  for (int i = 1; i <= n; i++) {
    scanf("%%d", &a[i]);
    total += a[i];
    %s
  }
  printf("%%lld\\n", (long long)total);
}
"""


def ready_lines():
    """(spec, example) for each row of the manual's table."""
    table = (ROOT / "docs" / "spec.md").read_text().split("## Ready lines")[1].split("\n## ")[0]
    for spec, example in re.findall(r"^\| [^`]+ \| `(.+)` \| `(.+)` \|$", table, re.M):
        yield spec.replace("\\|", "|"), example.replace(" / ", "\n") + "\n"


class GenAndValidate(CommandTest):
    def gen(self, spec, seed, *words):
        return self.flipcheck("gen", "--spec", spec, "--seed", seed, *words).stdout

    def test_each_ready_line_takes_its_example_and_its_own_cases_whose_bytes_never_change(self):
        digest = hashlib.sha256()
        lines = list(ready_lines())
        self.assertGreaterEqual(len(lines), 20)
        for spec, example in lines:
            with self.subTest(spec):
                cases = [self.gen(spec, seed) for seed in range(8)]
                digest.update("".join(cases).encode())
                files = [self.write(f"{number}.in", text) for number, text in enumerate([example, *cases])]
                self.flipcheck("validate", "--spec", spec, *files)
                self.flipcheck("validate", "--spec", spec, stdin=example + "1\n", code=1)
        self.assertEqual(digest.hexdigest()[:16], "d51798fb510a1822")

    def test_validate_reports_each_file(self):
        files = [self.write("good.in", "5 5\n"), self.write("bad.in", "5 7\n")]
        done = self.flipcheck("validate", "--spec", "n=1..9 k=0..n", *files, code=1)
        self.assertEqual(done.stdout, "good.in: valid\nbad.in:1: k = 7 breaks k=0..n, where n = 5\n")
        report = self.report("validate", "--spec", "n=1..9 k=0..n", *files, "missing.in", code=2)
        self.assertEqual([file.get("line", "none") for file in report["files"]], ["none", 1, None])

    def test_a_spec_file_may_be_saved_in_any_way(self):
        text = "# The limits\nn = 1..2·10⁵ \n\na[n] = 1..20000\n"
        for saved in text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"):
            self.assertEqual(self.gen(self.write("input.spec", saved), 2), self.gen(ARRAY, 2))

    def test_refusals(self):
        self.write("wrong.spec", "n=1..5\na[m]=1..5\n")
        self.assertIn("wrong.spec:2:3: m has no range", self.refusal("gen", "--spec", "wrong.spec"))
        self.assertIn("missing.spec", self.refusal("validate", "--spec", "missing.spec"))
        self.assertIn("periodic", self.refusal("gen", "--spec", ARRAY, "--shape", "round"))
        self.assertIn("--spec", self.refusal("gen", "othello", "--spec", ARRAY))
        self.assertIn("--spec", self.refusal("gen"))
        self.assertIn("--spec", self.refusal("validate"))


class Stress(CommandTest):
    def stress(self, solution, *words, reference=SUM, spec=ARRAY, cases=8, code=1):
        source = self.write("sol.c" if "#include" in solution else "sol.py", solution)
        words = (source, "--spec", spec, "--reference", self.write("ref.py", reference), "--cases", cases, *words)
        return self.refusal("stress", *words) if code == 2 else self.report("stress", *words, code=code)

    def test_extremes_find_an_overflow_that_the_reference_cannot_reach(self):
        report = self.stress(C_SUM % (200001, "int", ""), reference=SHORT_SUM, spec="n=1..300; a[n]=1e7")
        self.assertEqual(report["verdict"], "UB")
        self.assertGreater(int(report["input"].split()[0]), 2**31 // 10**7 - 1)

    def test_extremes_find_an_array_that_is_one_short(self):
        report = self.stress(C_SUM % (300, "long long", ""), spec="n=1..300; a[n]=1")
        self.assertEqual((report["verdict"], report["input"].split()[0]), ("UB", "300"))

    def test_extremes_are_compared_if_the_reference_can_answer_them(self):
        narrow = "input()\nprint(sum(map(int, input().split())) % 2**31)\n"
        report = self.stress(narrow, spec="n=1..220; a[n]=1e7")
        self.assertEqual((report["verdict"], report["input"].split()[0]), ("WA", "215"))

    @slow
    def test_an_extreme_that_the_reference_answers_slowly_is_still_confirmed(self):
        reference = "import time\nif int(input()) == 99: time.sleep(1)\nprint(0)\n"
        report = self.stress("print(int(input()) // 99)\n", reference=reference, spec="n=1..99; a[n]=1")
        self.assertEqual((report["verdict"], report["input"].split()[0]), ("WA", "99"))

    def test_extremes_find_a_quadratic_solution(self):
        quadratic = C_SUM % (200001, "long long", "for (volatile int j = 0; j < i; j++) {}")
        report = self.stress(quadratic, "--time-limit", 0.3, "--no-sanitize")
        self.assertEqual(report["verdict"], "TLE")

    def test_a_reference_that_crashes_on_long_lists_is_only_used_on_short_ones(self):
        report = self.stress(SUM, reference=SHORT_SUM, spec="n=1..99; a[n]=1..9", cases=400, code=0)
        self.assertIn("The reference crashes on large cases", " ".join(report["notes"]))
        self.assertIn("up to 9 items", " ".join(report["notes"]))

    def test_a_last_failure_that_had_no_answer_is_not_given_to_the_reference(self):
        self.write("flipcheck-out/failure.in", "10\n" + "1 " * 9 + "1\n")
        self.write("flipcheck-out/failure.out", "")
        self.stress(SUM, reference=SHORT_SUM, spec="n=1..10; a[n]=1..9", cases=1, code=0)

    def test_a_reference_that_crashes_on_a_tiny_case_is_blamed(self):
        self.assertIn("ref.py", self.stress(SUM, reference=f"{SUM}raise SystemExit(3)\n", code=2))

    def test_a_given_input_is_shrunk_or_refused(self):
        wrong = "input()\nprint(sum(x for x in map(int, input().split()) if x != 777))\n"
        self.write("big.in", "3000 \r\n" + " ".join(map(str, range(1, 3001))) + " \r\n")
        self.assertEqual(self.stress(wrong, "--input", "big.in")["input"], "1\n777\n")
        self.write("bad.in", "2\n5 0\n")
        self.assertIn("Line 2: a[2] = 0 breaks a[n]=1..20000", self.stress(wrong, "--input", "bad.in", code=2))

    def test_a_sample_beyond_a_narrowed_spec_is_judged_unless_it_breaks_the_layout(self):
        narrow = "1<=n<=2; a[n]={1,2}"
        self.write("tests/1.in", "3\n70 5 9\n")
        self.write("tests/1.ans", "84\n")
        self.stress(SUM, spec=narrow, code=0)
        wrong = "input()\nprint(sum(map(int, input().split()[:2])))\n"
        report = self.stress(wrong, spec=narrow)
        self.assertEqual((report["verdict"], report["input"]), ("WA", "3\n70 5 9\n"))
        self.write("tests/1.in", "3\n70 5\n")
        self.assertIn("Line 2: expected a[3]", self.stress(SUM, spec=narrow, code=2))

    def test_it_validates_a_generator_but_for_trailing_spaces(self):
        self.stress(SUM, "--gen", self.write("spaces.py", "print(2)\nprint(4, 5, '')\n"), code=0)
        refusal = self.stress(SUM, "--gen", self.write("zero.py", "print(0)\nprint()\n"), code=2)
        self.assertIn("Line 1: n = 0 breaks n=1..2e5", refusal)

    def test_says_that_a_validator_kept_the_extremes_from_running(self):
        small = self.write("small.py", "assert int(input()) < 9\n")
        report = self.stress(SUM, "--validator", small, spec="n=1..9; a[n]=1..9", code=0)
        self.assertIn("of the spec's extreme cases", str(report))

    def test_a_validator_narrows_it(self):
        even = self.write("even.py", "raise SystemExit(int(input()) % 2)\n")
        report = self.stress("print(0)\n", "--validator", even, spec="n=1..9; a[n]=1..9")
        self.assertEqual(report["input"], "2\n1 1\n")


if __name__ == "__main__":
    unittest.main()
