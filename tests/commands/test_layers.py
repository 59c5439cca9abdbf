"""The harness's layers: no include points up or across."""
import re
import unittest

from support import ROOT

# Each may include its own row's folder and the rows before it.
LAYERS = [
    row.split()
    for row in (
        "base",
        "engine",
        "input",
        "shrink",
        "spec infer",
        "check process",
        "toolchain",
        "stress",
        "report",
        "generator",
        "problem",
        "builtin",
        "cli",
    )
]
HEIGHT = {layer: height for height, row in enumerate(LAYERS) for layer in row}


def fault_in(file, included):
    """`file` is relative to harness/."""
    layer, (top, *rest) = file.split("/")[0], included.split("/")
    if file.startswith("check/include/"):
        return None  # These are installed, so they name each other from their own folder.
    if top == "harness":
        allowed = ".." not in rest and (rest[0] == layer or HEIGHT[rest[0]] < HEIGHT[layer])
        return None if allowed else "points up or across"
    if top == "impl":
        allowed = file.startswith(("builtin/sut/", "builtin/kernel/driver/"))
        return None if allowed else "reaches impl/ past the system under test"
    if top in ("reference", "generated"):
        return None if layer in ("builtin", "cli") else "knows a built-in problem"
    return "is not named from the project's root"


class Layers(unittest.TestCase):
    def test_every_file_is_in_a_layer(self):
        self.assertEqual({path.name for path in (ROOT / "harness").iterdir()}, HEIGHT.keys())

    def test_every_include_points_down(self):
        includes = [
            (str(path.relative_to(ROOT / "harness")), included)
            for path in (ROOT / "harness").rglob("*.[ch]pp")
            for included in re.findall(r'^#include (?:"|<(?=harness|impl|reference))(.+)[">]', path.read_text(), re.M)
        ]
        self.assertGreater(len(includes), 300)
        self.assertEqual([(*each, fault_in(*each)) for each in includes if fault_in(*each)], [])

    def test_the_library_reaches_only_the_layers_that_are_installed_with_it(self):
        for path in (ROOT / "harness/check").rglob("*.[ch]pp"):
            is_installed = path.relative_to(ROOT / "harness/check").parts[0] in ("include", "mains")
            allowed = set() if is_installed else {"base", "engine", "input", "shrink", "spec", "check"}
            self.assertLessEqual(set(re.findall(r'^#include "harness/(\w+)', path.read_text(), re.M)), allowed, path)

    def test_the_rule_refuses_what_it_should(self):
        for file, included in (
            ("base/a.cpp", "harness/process/a.hpp"),
            ("problem/a.cpp", "harness/builtin/a.hpp"),
            ("engine/a.cpp", "reference/a.hpp"),
            ("engine/a.cpp", "../cli/a.hpp"),
            ("builtin/verify/a.cpp", "impl/game.hpp"),
        ):
            self.assertIsNotNone(fault_in(file, included), (file, included))


if __name__ == "__main__":
    unittest.main()
