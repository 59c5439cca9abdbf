"""stress FOLDER SOURCE: ICPC packages of both versions, Library Checker problems and oj folders."""
import shlex
import sys
import unittest

from support import FLIPCHECK, CommandTest, slow

# The problem: the sum of n numbers. The wrong solution leaves out sevens.
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(sum(a))\n"
WRONG = READ + "print(sum(x for x in a if x != 7))\n"
VALIDATOR = """import re, sys
text = sys.stdin.read()
assert re.fullmatch(r"\\d+\\n\\d( \\d)*\\n", text)
n, *a = map(int, text.split())
assert len(a) == n >= int((sys.argv + [1])[1])
sys.exit(42)
"""
PACKAGE = {
    "problem.yaml": "name: Sum\n",
    ".timelimit": "2\n",
    "data/sample/1.in": "2\n1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/group/1.in": "6\n1 2 7 3 4 5\n",
    "data/secret/group/1.ans": "22\n",
    "input_validators/valid.py": VALIDATOR,
    "submissions/accepted/sum.py": RIGHT + "# The jury's.\n",
}


class Folder(CommandTest):
    def setUp(self):
        super().setUp()
        # A version manager's shim is slow to start, and so is PyPy.
        self.environment["PYTHON"] = self.environment["PYPY"] = sys.executable
        self.write("right.py", RIGHT)
        self.write("wrong.py", WRONG)

    def lay_out(self, files, folder="sum"):
        for name, text in files.items():
            if text is not None:
                self.write(f"{folder}/{name}", text)

    def stress(self, source, *flags, code=0, folder="sum"):
        before = sorted((self.folder / folder).rglob("*"))
        words = ["stress", folder, source, "--cases", 3, "--jobs", 1, "--no-sanitize", *flags]
        result = self.refusal(*words) if code == 2 else self.report(*words, code=code)
        self.assertEqual(sorted((self.folder / folder).rglob("*")), before)
        return result


class Icpc(Folder):
    @slow
    def test_a_failing_test_is_shrunk_under_the_validator_and_its_flags(self):
        self.lay_out({**PACKAGE, "input_validators/valid.py.bak": "?", "input_validators/a.out": b"\x7fELF\0"})
        self.assertEqual(self.stress("right.py")["cases"], 2)
        report = self.stress("wrong.py", code=1)
        self.assertEqual(report["input"], "1\n7\n")
        self.assertNotIn("absent", str(report["notes"]))
        self.call(*shlex.split(report["rerun"]), code=1)
        for name, text in [
            ("testdata.yaml", "input_validator_flags: 2"),
            ("test_group.yaml", "input_validator_args:\n  valid: [2]"),
        ]:
            self.lay_out({**PACKAGE, f"data/{name}": text}, name)
            self.assertEqual(len(self.stress("wrong.py", code=1, folder=name)["input"].split()), 3)

    def test_the_default_comparison_obeys_each_groups_flags(self):
        self.write("near.py", READ + "print(sum(a) + 0.01 * (n > 2))")
        self.lay_out({**PACKAGE, "data/sample/testdata.yaml": "output_validator_flags: float_tolerance 0.1"})
        self.stress("near.py", code=1)
        self.lay_out({"data/secret/group/1.yaml": "output_validator_args: [float_absolute_tolerance, '0.1']"})
        self.stress("near.py")

    def test_a_checker_that_is_a_folder_with_scripts(self):
        self.write("plus.py", READ + "print(f'+{sum(a)}')")
        scripts = {
            "output_validator/build": "#!/bin/sh\r\ncp judge.txt judge\r\n",
            "output_validator/run": '#!/bin/sh\n. "$(dirname "$0")/judge"\n',
            "output_validator/judge.txt": '[ "$(tr -d +)" = "$(cat "$2")" ] && exit 42\nexit 43\n',
        }
        self.lay_out({**PACKAGE, "problem.yaml": "problem_format_version: 2025-09\n", **scripts})
        self.stress("plus.py")
        self.assertEqual(self.stress("wrong.py", code=1)["input"], "1\n7\n")

    @slow
    def test_a_legacy_interactor_in_two_files_of_c(self):
        main = """#include <stdio.h>
int is_right(const char* answer);
int main(int count, char** words) {
  FILE* input = fopen(words[1], "r");
  for (int c; (c = getc(input)) != EOF;) putchar(c);
  fflush(stdout);
  return is_right(words[2]) ? 42 : 43;
}"""
        other = """#include <stdio.h>
int is_right(const char* answer) {
  int said, sum;
  return scanf("%d", &said) == 1 && fscanf(fopen(answer, "r"), "%d", &sum) == 1 && said == sum;
}"""
        talk = {"output_validators/talk/a.c": other, "output_validators/talk/b.c": main}
        self.lay_out({**PACKAGE, "problem.yaml": "validation: custom interactive\n", ".timelimit": None, **talk})
        self.assertIn("so it is 10 s", str(self.stress("right.py")["notes"]))
        # A smaller input has no answer file, so the interactor would reject anything.
        self.assertEqual(self.stress("wrong.py", code=1)["output"], "< 6\n< 1 2 7 3 4 5\n> 15\n")

    def test_what_cannot_run_is_passed_over(self):
        self.lay_out({**PACKAGE, "input_validators/valid.py": None, "input_validators/format.viva": "<n>;"})
        self.lay_out({"submissions/accepted/a.hs": "main", "submissions/accepted/b.py": "print(0)"})
        notes = " ".join(self.stress("wrong.py", code=1)["notes"])
        self.assertIn("Counted as absent: the validator sum/input_validators/format.viva", notes)
        self.assertIn("Took sum/submissions/accepted/sum.py as the reference", notes)
        old = self.write("old.py", "#!/usr/bin/env python2\nraw_input()\nprint sum(map(int, raw_input().split()))")
        self.assertIn(self.flipcheck("stress", "sum", old, code=None).returncode, (0, 2))
        self.assertIn("No other accepted", str(self.stress("sum/submissions/accepted/sum.py")["notes"]))

    def test_a_time_limit_that_is_not_stored_is_measured(self):
        burn = "import time\nwhile n == 6 and time.process_time() < 0.3: pass\n"
        self.lay_out({**PACKAGE, ".timelimit": None, "problem.yaml": "limits:\n  time_multiplier: 100\n"})
        self.lay_out({"submissions/accepted/unhurried.py": RIGHT + burn})
        self.assertRegex(str(self.stress("right.py")["notes"]), r"stores no time limit, so it is [3-9]\d s")

    def test_a_time_limit_is_not_said_to_be_measured_if_nothing_ran(self):
        self.lay_out({**PACKAGE, ".timelimit": None, "submissions/accepted/sum.py": None})
        self.assertIn("so it is 10 s. --time", str(self.stress("right.py")["notes"]))

    def test_a_solution_that_lacks_what_the_judge_gives_it_is_not_accused(self):
        self.write("library.py", "import helper")
        for number, (name, text) in enumerate(
            [
                ("include/default/helper.dat", ""),
                ("data/sample/1.files/helper.py", ""),
                ("data/sample/1.yaml", "args: 1"),
            ]
        ):
            self.lay_out({"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", name: text}, str(number))
            self.assertIn("gets RE, but that is no verdict", self.stress("library.py", code=2, folder=str(number)))

    def test_a_failure_that_needs_an_invalid_test_is_no_verdict(self):
        self.lay_out({**PACKAGE, "data/secret/2.in": "1\n7 7 7 7\n", "data/secret/2.ans": "28\n"})
        self.assertIn("refuses", self.stress(self.write("first_n.py", READ + "print(sum(a[:n]))"), code=2))

    def test_a_broken_package_is_no_verdict(self):
        for number, (files, complaint) in enumerate(
            [
                ({"problem.yaml": "type: [pass-fail, multi-pass]"}, "multi-pass problem"),
                ({"problem.yaml": "name: x\nlimits:\n  memory: much"}, "problem.yaml:3: expected a number"),
                ({"problem.yaml": "a: [\n"}, "problem.yaml:2: "),
                ({".timelimit": None, "domjudge-problem.ini": "a=1\ntimelimit='x'"}, "ini:2: expected a time"),
                ({"problem.yaml": "validation: custom"}, "needs its own output validator"),
                ({"problem.yaml": "validator_flags: lax"}, 'has no flag "lax"'),
            ]
        ):
            self.lay_out({**PACKAGE, **files}, str(number))
            self.assertIn(complaint, self.stress("wrong.py", code=2, folder=str(number)))


SAME = "import sys\nsame = sys.stdin.read().split() == open(sys.argv[2]).read().split()\n"
# Without a validator or a reference nothing is shrunk, which keeps these tests quick.
BARE = {**PACKAGE, "input_validators/valid.py": None, "submissions/accepted/sum.py": None}


class IcpcSpecification(Folder):
    def test_a_test_that_every_accepted_submission_fails_is_no_verdict(self):
        self.lay_out({**BARE, "submissions/accepted/a.py": "#!/usr/bin/env python3\n" + WRONG})
        self.assertIn("every accepted submission that runs here fails", self.stress("wrong.py", code=2))
        self.assertIn("which is one of them", self.stress("sum/submissions/accepted/a.py", code=2))
        self.stress("right.py")

    def test_an_accepted_submission_in_python_2_is_neither_accused_nor_the_reference(self):
        self.lay_out({**PACKAGE, "input_validators/valid.py": None, "submissions/accepted/old.py": "raw_input()"})
        self.assertIn("may mean Python 2", self.stress("sum/submissions/accepted/old.py", code=2))
        self.assertIn("Took sum/submissions/accepted/sum.py", str(self.stress("right.py")["notes"]))

    def test_constants_are_filled_in_but_not_in_a_contestants_source(self):
        files = {
            "problem.yaml": "problem_format_version: 2025-09\nconstants:\n  yes: 42\n  no: {value: 43, word: lax}\n",
            "data/sample/test_group.yaml": "output_validator_args: [{{no.word}}]",
            "data/secret/test_group.yaml": "output_validator_args: [{{no.word}}]",
            "output_validator/c.py": SAME + "sys.exit({{yes}} if same and sys.argv[4] == 'lax' else {{no.value}})",
            "submissions/accepted/a.py": READ + "print(sum(a, {{yes}}) - 42)",
        }
        self.lay_out({**BARE, **files})
        self.stress("sum/submissions/accepted/a.py")
        self.stress(self.write("braces.py", RIGHT + "assert len('{{no}}') == 6"))

    def test_files_with_other_names_are_absent(self):
        absent = {
            "data/secret/1 (old).in": "1\n1\n",
            "data/secret/1 (old).ans": "9\n",
            "data/secret/-draft/1.in": "1\n1\n",
            "data/secret/-draft/1.ans": "9\n",
            "input_validators/old copy.py": "exit(43)",
            "output_validator/c.py": SAME + "sys.exit(42 if same else 43)",
            "output_validator/b (old).py": "if __name__ == '__main__': exit(43)",
        }
        self.lay_out({**BARE, **absent})
        self.assertIn("Left out sum/data/secret/-draft and 1 more", str(self.stress("right.py")["notes"]))

    def test_included_code_goes_to_its_own_language(self):
        self.lay_out({**BARE, "include/java/Helper.java": "", "include/default/total.py": "of = sum"})
        self.stress(self.write("uses.py", READ + "import total\nprint(total.of(a))"))
        self.lay_out({"include/python3/__main__.py": READ + "from mine import total\nprint(total(a))"})
        self.stress(self.write("mine.py", "total = sum"))
        self.assertEqual(self.stress(self.write("mine.py", "total = max"), code=1)["verdict"], "WA")

    def test_a_validator_finds_its_own_files_and_one_that_does_not_build_is_absent(self):
        validators = {
            "input_validators/a/check.py": "exit(42 if input() in open('sizes.txt').read().split() else 43)",
            "input_validators/a/sizes.txt": "2 6",
            "input_validators/b.py": "def (",
        }
        self.lay_out({**BARE, **validators})
        self.assertIn("input_validators/b.py does not build.", str(self.stress("right.py")["notes"]))

    def test_all_output_validators_must_accept_each_with_its_own_flags(self):
        files = {
            "problem.yaml": "validation: custom\nvalidator_flags: all\n",
            "data/testdata.yaml": "output_validator_flags:\n  name: b\n  flags: own\n",
            "output_validators/a.py": "import sys\nsys.exit(42 if sys.argv[4:] == ['all'] else 43)",
            "output_validators/b.py": SAME + "sys.exit(42 if same and sys.argv[4:] == ['all', 'own'] else 43)",
        }
        self.lay_out({**BARE, **files})
        self.stress("right.py")
        self.stress("wrong.py", code=1)

    def test_less_than_a_full_score_is_not_accepted(self):
        for number, (settings, file, score, code) in enumerate(
            [
                ("type: scoring", "score_multiplier", "1 if same else 0.5", 1),
                ("type: scoring", "score", "9 if same else 8", 1),
                ("validation: custom score\ngrading: {objective: min}", "score", "8 if same else 9", 1),
                ("type: pass-fail", "score", "9 if same else 8", 2),
            ]
        ):
            checker = SAME + f"print({score}, file=open(sys.argv[3] + '{file}.txt', 'w'))\nsys.exit(42)"
            self.lay_out({**BARE, "problem.yaml": settings, "output_validator/c.py": checker}, str(number))
            self.stress("wrong.py", code=code, folder=str(number))
        self.stress("right.py", folder="2")

    def test_python_runs_under_pypy_and_without_it_a_tle_is_no_verdict(self):
        self.lay_out({**BARE, ".timelimit": None, "domjudge-problem.ini": "name='Sum'\n  timelimit = '0.2'\n"})
        self.write("spins.py", "import sys\nwhile not sys.flags.optimize: pass\n" + RIGHT)
        self.environment["PYPY"] = f"{sys.executable} -O"
        self.stress("spins.py", "--time-limit", 5)
        del self.environment["PYPY"]
        self.environment["PATH"] = str(self.temporary)
        self.assertIn("run Python under PyPy", self.stress("spins.py", code=2))

    @slow
    def test_a_checker_has_the_validation_time(self):
        pause = "import time\nwhile same and '22' in open(sys.argv[2]).read() and time.process_time() < 21: pass\n"
        checker = SAME + pause + "sys.exit(42 if same else 43)"
        self.lay_out({**BARE, "problem.yaml": "limits: {validation_time: 40}", "output_validator/c.py": checker})
        self.stress("right.py")


class LibraryChecker(Folder):
    def test_the_generators_the_parameters_and_the_checker(self):
        info = """timelimit = 5.0
verifier = "valid.py"
checker = "check.py"
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "table.c"
number = 2
[params]
N_MAX = 3
"""
        generator = """#include "../params.h"
#include "common.h"
int main(int count, char** words) {
  if (atoi(words[1]) > 1) abort();
  printf("%lld\\n1 %d 2\\n", N_MAX, 6 + atoi(words[1]));
}"""
        reference = """#include "common.h"
int main() { int x, sum = 0; for (scanf("%d", &x); scanf("%d", &x) == 1;) sum += x; printf("%d\\n", sum); }"""
        self.write("judge/common/common.h", "#include <stdio.h>\n#include <stdlib.h>\n")
        files = {
            "info.toml": info,
            "gen/example_00.in": "1\n5\n",
            "gen/table.c": generator,
            "sol/correct.cpp": reference,
            "valid.py": VALIDATOR.replace("42", "0"),
            "check.py": "import sys\nsys.exit(3 * (open(sys.argv[2]).read() != open(sys.argv[3]).read()))",
        }
        folder = "judge/sums/sum"
        self.lay_out(files, folder)
        self.assertGreaterEqual(self.stress("right.py", folder=folder)["cases"], 3)
        self.assertEqual(self.stress("wrong.py", code=1, folder=folder)["input"], "1\n7\n")
        self.lay_out({"info.toml": info.replace("number = 2", "")}, folder)
        self.assertIn("info.toml:7: expected a name, and a number", self.stress("right.py", code=2, folder=folder))


class Oj(Folder):
    def test_a_failure_reruns_with_no_reference(self):
        self.lay_out({"test/1.in": "2\n7 1\n", "test/1.out": "8\n", "test/2.in": "1\n1\n"})
        self.assertEqual(self.stress("right.py")["cases"], 1)
        report = self.stress("wrong.py", code=1)
        self.assertEqual(report["input"], "2\n7 1\n")
        self.call(*shlex.split(report["rerun"]), code=1)

    def test_sanitizers_find_a_fault_where_there_is_no_answer(self):
        self.lay_out({"test/1.in": "1\n"})
        self.write("a.c", "int main(int count, char** words) { volatile int sum = count + 2147483647; }")
        self.assertEqual(self.report("stress", "sum", "a.c", code=1)["verdict"], "UB")

    def test_a_wrong_answer_that_only_the_sanitizer_pass_reaches_is_no_undefined_behaviour(self):
        for number in range(1, 6):
            self.lay_out({f"test/{number}.in": f"{number}\n", f"test/{number}.out": f"{number // 5}\n"})
        self.write("a.c", '#include <stdio.h>\nint main(void) { puts("0"); }')
        self.assertEqual(self.report("stress", "sum", "a.c", "--seconds", 0.001, "--jobs", 1, code=1)["verdict"], "WA")

    def test_a_run_that_compares_nothing_fails(self):
        self.lay_out({"test/1.in": "1\n1\n"})
        self.stress("right.py", code=2)
        self.lay_out({"notes.txt": ""}, "other")
        self.assertIn("other is no problem's folder", self.stress("right.py", code=2, folder="other"))

    def test_our_own_packages_are_compared_exactly(self):
        for layout, tests in ("oj", "test"), ("tioj", "."):
            self.flipcheck("package", "replay", "--format", layout, "-o", layout)
            report = self.report("stress", layout, "--seconds", 0.001, "--", FLIPCHECK, "solve", "replay")
            self.assertIn("Took the limits and exact comparing", str(report["notes"]))
            self.lay_out({f"{tests}/blank.in": "\n", f"{tests}/blank.out": "1\n"}, layout)
            self.assertEqual(self.report("stress", layout, "--jobs", 1, "--", "echo", "1 ", code=1)["verdict"], "PE")


if __name__ == "__main__":
    unittest.main()
