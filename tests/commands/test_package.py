"""package: the layouts, and that each solution gets its stated result on their tests."""
import html
import re
import resource
import unittest
import uuid
import zipfile

from packages import FOLDERS, JUDGED, PackageTest, settings_in, stated_results
from support import PROBLEMS, ROOT, limited, sample

SECONDS = {"othello": 3, "uva220": 3, "replay": 1, "yinyang": 3}


def tests_in(folder, ending=".ans"):
    """Answers by input."""
    return {given.read_text(): given.with_suffix(ending).read_text() for given in sorted(folder.rglob("*.in"))}


def submissions_in(folder):
    """The name of its folder, by a submission's name."""
    return {source.stem: source.parent.name for source in folder.glob("submissions/*/*")}


class Package(PackageTest):
    def unzipped(self, problem):
        with zipfile.ZipFile(self.package(problem, "domjudge")) as archive:
            archive.extractall(self.folder / problem)
        return self.folder / problem

    def test_each_solution_gets_exactly_its_stated_verdict_and_score(self):
        for problem in PROBLEMS:
            package = self.package(problem)
            full_score = settings_in(package / "data/testdata.yaml").get("range", "0 0").split()[1]
            for source in package.glob("submissions/accepted/*"):
                self.assertEqual(self.judge(source, package), (set(), int(full_score)), source)
            for name, (verdict, score) in stated_results(problem).items():
                with self.subTest(problem=problem, name=name):
                    if verdict in JUDGED:
                        verdict = JUDGED[verdict]
                        folder = "partially_accepted" if score else FOLDERS[verdict]
                        source = package / "submissions" / folder / f"{name}.cpp"
                    else:
                        source = self.solution(problem, name)
                    self.assertEqual(self.judge(source, package), ({verdict}, score))

    def test_stress_agrees_with_a_package(self):
        package = self.package("yinyang")
        for name in ("accepted/plain", "wrong_answer/plays-to-win"):
            self.assert_stress_agrees(package, package / "submissions" / f"{name}.cpp")

    def test_every_layout_has_the_same_tests_and_the_reference_agrees(self):
        for problem in PROBLEMS:
            tests = tests_in(self.package(problem))
            for layout, ending in (("icpc-2025", ".ans"), ("oj", ".out"), ("tioj", ".out")):
                self.assertEqual(tests, tests_in(self.package(problem, layout), ending))
            self.assertEqual(tests, tests_in(self.unzipped(problem)))
            # The corpus keeps the reference's answers to the inputs that take it longest.
            kept = ROOT.glob(f"corpus/{problem}/seeds/*.ans")
            known = {answer.with_suffix(".in").read_text(): answer.read_text() for answer in kept}
            for given, answer in tests.items():
                right = known.get(given) or self.flipcheck("solve", problem, "--with", "reference", stdin=given).stdout
                self.assertEqual(right, answer)
            if problem != "yinyang":
                self.assertGreaterEqual(sum(len(given) < 2000 for given in tests), 10)
                self.assertGreaterEqual(sum(given.startswith("200\n") for given in tests), 3)

    def test_yinyang_has_the_judges_61_tests_in_its_subtasks(self):
        tests = tests_in(self.package("yinyang", "tioj"), ".out")
        empty = [given.count("0") for given in tests]
        self.assertEqual((len(tests), max(empty[2:23]), max(empty[2:44]), max(empty)), (61, 6, 12, 16))
        self.assertIn("Komugi\n8 8\n", tests.values())
        for note in ("| 3 | 10 | 2-43 |", "| 3000 ms |", "| 524288 KiB |", "`strict`"):
            self.assertIn(note, self.read("tioj/yinyang/README.md"))
        data = self.package("yinyang") / "data"
        for group, size, score in (
            ("sample", 2, 0),
            ("secret/subtask2", 21, 3),
            ("secret/subtask3", 42, 10),
            ("secret/subtask4", 61, 2),
        ):
            self.assertEqual(len(list((data / group).glob("*.in"))), size)
            self.assertEqual(settings_in(data / group / "testdata.yaml")["accept_score"], score)
        self.assertEqual(sum(not test.is_symlink() for test in data.rglob("*.in")), 61)

    def test_the_icpc_validator_stands_alone_and_is_strict(self):
        for problem in PROBLEMS:
            folder, given = self.package(problem), sample(problem)
            self.assertLessEqual(
                set(settings_in(folder / "problem.yaml")),
                {"name", "uuid", "type", "source", "license", "rights_owner", "limits", "validator_flags", "grading"},
            )
            self.assertRegex((folder / "problem_statement/problem.en.tex").read_text(), r"^\\problemname\{")
            self.call(
                "g++", "-std=c++17", "-Wall", "-Werror", folder / "input_validators/validate.cpp", "-o", "validate"
            )
            for test in folder.glob("data/**/*.in"):
                flags = settings_in(test.parent / "testdata.yaml").get("input_validator_flags", "")
                self.call("./validate", *flags.split(), stdin=test.read_bytes(), code=42)
            for spoiled in (given + "\n", given + "x", "0" + given, given.replace("\n", " \n", 1), ""):
                self.call("./validate", stdin=spoiled, code=43)
        self.call("./validate", 2, stdin=(ROOT / "corpus/yinyang/samples/1.in").read_bytes(), code=43)

    def test_the_2025_layout_states_its_limit_its_comparison_and_each_verdict(self):
        uuids = set()
        for problem, seconds in SECONDS.items():
            folder = self.package(problem, "icpc-2025")
            settings = settings_in(folder / "problem.yaml")
            self.assertEqual(
                (settings["problem_format_version"], settings["limits"]["time_limit"]), ("2025-09", seconds)
            )
            uuids.add(uuid.UUID(settings["uuid"]))
            for group in ("sample", "secret"):
                self.assertEqual(
                    settings_in(folder / "data" / group / "test_group.yaml"),
                    {"output_validator_args": ["case_sensitive", "space_change_sensitive"]},
                )
            self.assertNotIn("Subtask", (folder / "statement/problem.en.tex").read_text())
            stated = stated_results(problem).items()
            wrong = {name: FOLDERS[JUDGED[verdict]] for name, (verdict, _) in stated if verdict in JUDGED}
            self.assertEqual(submissions_in(folder), {"bitboard": "accepted", "plain": "accepted", **wrong})
        self.assertEqual(len(uuids), len(SECONDS))
        self.call("g++", "-Wall", "-Werror", folder / "answer_validators/validate.cpp", "-o", "validate")
        answer = sample("yinyang", ".ans")
        for given, code in ((answer, 42), (answer + "\n", 43), ("", 43)):
            self.call("./validate", ROOT / "corpus/yinyang/samples/1.in", stdin=given, code=code)

    def test_the_domjudge_zip_has_a_statement_and_the_time_limit(self):
        for problem, seconds in SECONDS.items():
            folder = self.unzipped(problem)
            self.assertEqual(self.read(folder / "domjudge-problem.ini"), f"timelimit={seconds}\n")
            self.assertNotIn("partially_accepted", submissions_in(folder).values())
            page = self.read(folder / "problem.html")
            shown = [html.unescape(text) for text in re.findall(r"<pre>(.*?)</pre>", page, re.S)]
            self.assertEqual(shown[:2], [sample(problem), sample(problem, ".ans")])
            self.assertIn("<h2>Input</h2>", page)
            self.assertNotRegex(page, r"[\\$]")

    def test_the_zip_is_repeatable_and_replaces_a_file_only_when_told(self):
        words = ["package", "replay", "--format", "domjudge", "-o"]
        self.assertIn("--force", self.refusal(*words, self.write("a.zip", "mine")))
        self.assertIn("folder", self.refusal(*words, ".", "--force"))
        self.refusal(*words, "a.zip", "--force", **limited(resource.RLIMIT_FSIZE, 5000))
        self.assertEqual(self.read("a.zip"), "mine")
        self.flipcheck(*words, "a.zip", "--force")
        self.flipcheck(*words, "b.zip", env={**self.environment, "TZ": "EAST-14"})
        self.call("cmp", "a.zip", "b.zip")
        with zipfile.ZipFile(self.folder / "a.zip") as archive:
            self.assertEqual({entry.date_time for entry in archive.infolist()}, {(1980, 1, 1, 0, 0, 0)})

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
