"""What release 11ffe86 wrote still opens, and its flags, JSON fields and seeds still hold.

tests/format1/ was written by that release's own program. Never write it again.
"""
import hashlib
import json
import re
import shutil
import unittest

from support import PROGRAMS, ROOT, CommandTest

STORED = ROOT / "tests" / "format1"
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


if __name__ == "__main__":
    unittest.main()
