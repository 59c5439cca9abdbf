"""Follows docs/adding-a-problem.md in a copy of the project, and fuzzes a bug planted in the result."""
import re
import shlex
import unittest

from fuzz import FIXED_ADDRESSES
from support import ROOT, CommandTest


class AddingAProblem(CommandTest):
    def test_the_page_gives_a_problem_that_the_commands_and_fuzzers_take(self):
        project = self.copy_project()
        page = (ROOT / "docs" / "adding-a-problem.md").read_text()
        for name, text in re.findall(r"^`([\w/.]+)`[^\n]*:\n\n```\w*\n(.*?)```", page, re.S | re.M):
            path = project / name
            if name == "CMakeLists.txt":
                text = path.read_text().replace("  flipcheck_problem(", f"{text}  flipcheck_problem(", 1)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

        self.assertRegex(self.call("./dev", "verify", "mobility", cwd=project).stdout, r"^ok +mobility")
        program = project / "build" / "flipcheck"
        self.call(program, "stress", "mobility", project / "build/judge/mobility.cpp", "--cases", 5)
        self.assertIn("WA", self.call(program, "stress", "mobility", "--", "echo", 4, code=1).stdout)
        self.call(program, "package", "mobility", "--format", "oj", "-o", "tests")

        source = project / "impl" / "mobility.hpp"
        source.write_text(source.read_text().replace("count(game.legal_moves())", "count(game.legal_moves() << 1)"))
        found = self.call("./dev", "fuzz", "play_mobility", 20, cwd=project, code=1).stdout
        self.assertIn("FINDING", found)
        rerun = self.call(*FIXED_ADDRESSES, *shlex.split(found.split("Rerun: ")[1]), cwd=project, code=1)
        self.assertRegex(rerun.stdout, r"^FAIL +mobility")


if __name__ == "__main__":
    unittest.main()
