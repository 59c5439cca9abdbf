"""What earlier releases wrote still opens, and the first one's flags, JSON fields and seeds still hold.

Release 11ffe86 wrote tests/format1/. Release f34df69 wrote output/ and the READMEs of tests/format2/, from the programs
beside them. Never write either again.
"""
import hashlib
import json
import re
import shutil
import unittest

from support import PROGRAMS, ROOT, CommandTest

STORED = ROOT / "tests" / "format1"
SECOND = ROOT / "tests" / "format2"
SPINS = ("sh", "-c", "while :; do :; done")
INTERFACE = json.loads((STORED / "interface.json").read_text())


def fields_of(value, path=""):
    """Each field that is not null, as "a.b[].c: type"."""
    if isinstance(value, dict):
        return {field for key, each in value.items() for field in fields_of(each, f"{path}.{key}".lstrip("."))}
    if isinstance(value, list):
        return {field for each in value for field in fields_of(each, path + "[]")}
    return set() if value is None else {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}


class Format1(CommandTest):
    def test_flags(self):
        for command, flags in INTERFACE["flags"].items():
            today = re.findall(r"--?[a-z][a-z-]*", self.flipcheck(command, "--help").stdout.split("Examples")[0])
            self.assertEqual(set(flags.split()) - set(today), set(), command)

    def test_json_fields_and_their_types(self):
        shutil.copy(STORED / "failure.in", self.folder)
        shutil.copy(PROGRAMS / "kernel.c", self.folder)
        self.write("games.txt", "f5d6\nf5a1\n")
        for command, fields in INTERFACE["fields"].items():
            today = fields_of(self.report(*command.split(), code=None))
            self.assertEqual(set(fields.split(", ")) - today, set(), command)

    def test_seeds_and_shapes(self):
        for command, digest in INTERFACE["digests"].items():
            made = self.flipcheck(*command.split()).stdout
            self.assertEqual(hashlib.sha256(made.encode()).hexdigest()[:16], digest, command)

    def test_a_program_that_wraps_an_emitted_source(self):
        self.flipcheck("emit", "yinyang", "-o", "yinyang.cpp")
        call = "flipcheck::impl::run_judge(flipcheck::impl::solve_yinyang, std::cin, std::cout, std::cerr)"
        self.write("a.cpp", f'#define main solve\n#include "yinyang.cpp"\n#undef main\nint main() {{ return {call}; }}')
        self.call("g++", "-std=c++11", "-fsyntax-only", "a.cpp")

    def test_a_saved_failure_and_a_corpus_file(self):
        for problem, name in (("replay", "failure"), ("yinyang", "corpus")):
            self.flipcheck("validate", problem, STORED / f"{name}.in")
            self.assertEqual(
                self.flipcheck("solve", problem, STORED / f"{name}.in").stdout, (STORED / f"{name}.ans").read_text()
            )
        shutil.copytree(STORED, self.folder / "flipcheck-out")
        self.assertIn("from the last failure", self.flipcheck("stress", "replay", "--", "true", code=1).stdout)


class FoldersWithoutManifests(CommandTest):
    def test_an_output_folder_keeps_its_last_failure_and_its_files_are_known_as_ours(self):
        shutil.copytree(SECOND, self.folder, dirs_exist_ok=True)
        self.write("other.py", "print(0)")
        # The second run reads the manifest that the first one made.
        for source in ("wrong.py", "other.py"):
            shown = self.flipcheck("stress", source, "--out", "output", "--jobs", 1, code=1).stdout
            self.assertIn("from the last failure", shown)
            self.assertNotIn("-2.", shown)

    def test_its_failure_is_not_taken_for_another_generators(self):
        shutil.copytree(SECOND, self.folder, dirs_exist_ok=True)
        self.write("gen.py", "import random\nprint(1, random.randint(1, 99))")
        self.flipcheck("stress", "wrong.py", "--out", "output", "--cases", 5)

    def test_a_package_keeps_its_limits_and_its_exact_comparison(self):
        first_tioj = "# Replay\n\nLimits: 0.01 s, 256 MiB of memory, 64 MiB of output. Compare answers exactly.\nUpload"
        for readme in ((SECOND / "oj-readme.txt").read_text(), (SECOND / "tioj-readme.txt").read_text(), first_tioj):
            for name, text in {"README.md": readme, "01.in": "1\n", "01.out": "1\n"}.items():
                self.write(f"package/{name}", text)
            self.assertEqual(
                self.report("stress", "package", "--time-limit", 9, "--", "echo", "1 ", code=1)["verdict"], "PE"
            )
        self.assertIn("more than 0.01 s", self.report("stress", "package", "--", *SPINS, code=1)["summary"])


if __name__ == "__main__":
    unittest.main()
