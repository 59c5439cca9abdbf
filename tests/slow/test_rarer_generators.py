"""Generators that take longer to try: nested counts, other runtimes, hangs and floods."""
import importlib.util
import shutil
import unittest

from generator_support import GeneratorTest


class RarerGenerators(GeneratorTest):
    def test_a_count_inside_a_count(self):
        source = """#include <stdio.h>
            #include <stdlib.h>
            int main() {
              int t = rand() % 20 + 1;
              for (printf("%d\\n", t); t--;) {
                int r = rand() % 20 + 1, c = rand() % 20 + 1;
                printf("%d %d\\n", r, c);
                for (int i = 1; i <= r * c; i++) printf(i % c ? "%c" : "%c\\n", 'a' + rand() % 26);
              }
            }"""
        fails = "any(a[i : i + 2] + b[i : i + 1] == 'xyz' for a, b in zip(words, words[1:]) for i in range(20))"
        self.assertEqual(self.shrunk(self.write("gen.c", source), fails=fails), "1\n2 2\nxy\nza\n")

    def test_numbers_that_are_used_twice_stay_equal(self):
        line = "random.seed(7)\nprint(*(random.randint(1, 999) for _ in range(random.randint(1, 9))))\n"
        first, second = self.shrunk(self.write("gen.py", "import random\n" + 2 * line)).splitlines()
        self.assertEqual(first, second)

    def test_one_that_does_not_build_with_the_shims_runs_as_it_is(self):
        source = "#include <stdio.h>\nint flipcheck_draw = 1;\nint main(int n, char** words) { puts(words[1]); }"
        self.assert_repeatable(self.write("gen.c", source))
        self.assertIn("gen.c runs as it is", self.notes)

    @unittest.skipUnless(shutil.which("node"), "needs node")
    def test_javascript(self):
        self.assert_repeatable(self.write("gen.js", "console.log(Math.random())"), count=2)

    @unittest.skipUnless(shutil.which("pypy3"), "needs pypy3")
    def test_pypy(self):
        source = "#!/usr/bin/env pypy3\nimport random, sys\nprint(sys.implementation.name, random.randint(100, 999))"
        self.assertEqual(self.shrunk(self.write("gen.py", source), fails="int(words[1]) > 555"), "pypy 556\n")

    @unittest.skipUnless(importlib.util.find_spec("numpy"), "needs numpy")
    def test_numpy(self):
        source = "import numpy\nprint(numpy.random.rand(), numpy.random.default_rng().random())"
        self.assert_repeatable(self.write("gen.py", source), count=2)

    def test_a_hang_and_a_flood(self):
        for source, fault in {
            "import time\ntime.sleep(1000)": "does not finish",
            "while True: print('x' * 2**20)": "prints more than 64 MiB",
        }.items():
            self.assertIn("generator gen.py " + fault, self.blame("gen.py", source, "--gen-args", 1))


if __name__ == "__main__":
    unittest.main()
