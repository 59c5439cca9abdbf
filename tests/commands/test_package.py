"""package: the three layouts, and that their tests tell right solutions from wrong ones."""
import resource
import subprocess
import unittest

import yaml
from support import PROBLEMS, ROOT, CommandTest, limited, wrong_solutions

ANSWERS = {"icpc": ".ans", "oj": ".out", "tioj": ".out"}


class Package(CommandTest):
    def package(self, problem, layout):
        """The package's tests, as a dictionary of answers by input."""
        folder = self.folder / f"{problem}{layout}"
        self.flipcheck("package", problem, "--format", layout, "-o", folder)
        return {
            given.read_text(): given.with_suffix(ANSWERS[layout]).read_text() for given in sorted(folder.rglob("*.in"))
        }

    def passes(self, source, tests, problem):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (2**29 if problem == "yinyang" else 2**28,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (3, 3))
            resource.setrlimit(resource.RLIMIT_FSIZE, (2**26, 2**26))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        self.call("g++", "-O2", "-w", source, "-o", "solution")
        for given, answer in tests.items():
            with open(self.folder / "output", "w") as output:
                done = subprocess.run(
                    [self.folder / "solution"],
                    input=given.encode(),
                    stdout=output,
                    stderr=subprocess.DEVNULL,
                    preexec_fn=limit,
                )
            if done.returncode != 0 or self.read("output") != answer:
                return False
        return True

    def test_every_layout_fails_every_wrong_solution_and_the_reference_agrees(self):
        for problem in PROBLEMS:
            tests = self.package(problem, "tioj")
            self.assertEqual(tests, self.package(problem, "oj"))
            self.assertEqual(tests, self.package(problem, "icpc"))
            for given, answer in tests.items():
                self.assertEqual(self.flipcheck("solve", problem, "--with", "reference", stdin=given).stdout, answer)
            for accepted in (self.folder / f"{problem}icpc/submissions/accepted").iterdir():
                self.assertTrue(self.passes(accepted, tests, problem), accepted)
            for wrong_problem, name, verdict, _ in wrong_solutions():
                if wrong_problem == problem and verdict != "UB":
                    self.assertFalse(self.passes(self.solution(problem, name), tests, problem), (problem, name))
            if problem != "yinyang":
                self.assertGreaterEqual(sum(len(given) < 2000 for given in tests), 10)
                self.assertGreaterEqual(sum(given.startswith("200\n") for given in tests), 3)

    def test_yinyang_has_the_judges_61_tests_in_its_subtasks(self):
        tests = self.package("yinyang", "tioj")
        empty = [given.count("0") for given in tests]
        self.assertEqual((len(tests), max(empty[2:23]), max(empty[2:44]), max(empty)), (61, 6, 12, 16))
        self.assertIn("Komugi\n8 8\n", tests.values())
        self.assertIn("| 3 | 10 | 2-43 |", self.read("yinyangtioj/README.md"))
        self.package("yinyang", "icpc")
        for group, size, score in (
            ("sample", 2, 0),
            ("secret/subtask2", 21, 3),
            ("secret/subtask3", 42, 10),
            ("secret/subtask4", 61, 2),
        ):
            self.assertEqual(len(list((self.folder / "yinyangicpc/data" / group).glob("*.in"))), size)
            self.assertEqual(
                yaml.safe_load(self.read(f"yinyangicpc/data/{group}/testdata.yaml"))["accept_score"], score
            )

    def test_the_icpc_validator_stands_alone_and_is_strict(self):
        for problem in PROBLEMS:
            given = next(iter(self.package(problem, "icpc")))
            folder = self.folder / f"{problem}icpc"
            self.assertLessEqual(
                set(yaml.safe_load((folder / "problem.yaml").read_text())),
                {"name", "type", "source", "limits", "validator_flags"},
            )
            self.assertRegex((folder / "problem_statement/problem.en.tex").read_text(), r"^\\problemname\{")
            self.call(
                "g++", "-std=c++17", "-Wall", "-Werror", folder / "input_validators/validate.cpp", "-o", "validate"
            )
            for test in folder.glob("data/**/*.in"):
                settings = test.parent / "testdata.yaml"
                flags = (
                    yaml.safe_load(settings.read_text()).get("input_validator_flags", "") if settings.exists() else ""
                )
                self.call("./validate", *flags.split(), stdin=test.read_bytes(), code=42)
            for spoiled in (given + "\n", given + "x", "0" + given, given.replace("\n", " \n", 1), ""):
                self.call("./validate", stdin=spoiled, code=43)
        self.call("./validate", 2, stdin=(ROOT / "corpus/yinyang/samples/1.in").read_bytes(), code=43)

    def test_is_repeatable_and_replaces_a_folder_only_when_told(self):
        words = ["package", "replay", "--format", "oj", "-o"]
        self.write("kept/notes.txt", "mine")
        self.assertIn("--force", self.refusal(*words, "kept"))
        self.assertIn("working folder", self.refusal(*words, ".", "--force"))
        self.assertIn("not a folder", self.refusal(*words, "kept/notes.txt", "--force"))
        self.assertEqual(self.read("kept/notes.txt"), "mine")
        (self.folder / "empty").mkdir()
        self.flipcheck(*words, "empty/")
        self.flipcheck(*words, "kept", "--force")
        self.call("diff", "-r", "kept", "empty")

    def test_leaves_nothing_when_a_write_fails(self):
        self.write("kept/notes.txt", "mine")
        self.refusal(*"package replay --format oj -o kept --force".split(), **limited(resource.RLIMIT_FSIZE, 5000))
        self.assertEqual([path.name for path in self.folder.rglob("*")], ["kept", "notes.txt"])


if __name__ == "__main__":
    unittest.main()
