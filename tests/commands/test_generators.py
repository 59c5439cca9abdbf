"""Generators as people write them: made repeatable, shrunk through, and blamed for their own faults."""
import subprocess
import unittest

from generator_support import GeneratorTest

# Each prints one number from 100 to 999 in each style, so its least output shows which styles can be replayed.
CPP_STYLES = r"""
#include <stdlib.h>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <random>
#include "random.h"
using namespace std;
mt19937 twister(chrono::steady_clock::now().time_since_epoch().count());
default_random_engine unseeded;
random_device device;
void print(int value) { printf("%d ", value); }
int main(int, char** argv) {
  srand(time(0));
  print(100 + rand() % 900);
  print(100 + random() % 900);
  print(100 + drand48() * 900);
  print(100 + twister() % 900);
  print(uniform_int_distribution(100, 999)(unseeded));
  print(uniform_int_distribution<short>{100, 999}(device));
  print(uniform_real_distribution<>(100, 1000)(twister));
  print(100 + gen.next(899));
  int values[900];
  iota(values, values + 900, 100);
  shuffle(values, values + 20, mt19937_64(device()));
  print(values[0]);
  if (argv[1] != nullptr) print((chrono::system_clock::now().time_since_epoch().count() + time(0)) % 1000000);
}
"""
PYTHON_STYLES = """
import random, time
from random import randrange
random.seed(time.time())
print(random.randint(100, 999), randrange(100, 1000), 100 + int(random.random() * 900), 100 + random.getrandbits(9))
print(random.Random().choice(range(100, 1000)), random.SystemRandom().randint(100, 999))
print(100 + random.randrange(10**30) % 900)
"""
# The shape of the two libraries' headers, with engines that are stuck at one value.
TESTLIB = """
#ifndef _TESTLIB_H_
#define _TESTLIB_H_
struct random_t {
  unsigned long long seed;
  int next(int n) { return 0; }
  long long next(long long n)
  { return 0; }
  double next() { return 0; }
} rnd;
int rand() { return 0; }
#endif
"""
LIBRARY_CHECKER = """
#pragma once
struct Random {
  uint64_t s[4];
  uint64_t next(uint64_t upper) { return upper; }
} gen;
"""
TESTLIB_ARRAY = r"""
#include <stdio.h>
#include "lib/testlib.h"
int main() {
  int n = 3 + rnd.next(38);
  printf("%d\n", n);
  while (n--) printf(n ? "%d " : "%d\n", -500 + rnd.next(1000));
}
"""


def can_mount():
    return subprocess.run("unshare -rm mount -t tmpfs none /tmp", shell=True, capture_output=True).returncode == 0


class Generators(GeneratorTest):
    def assert_least_is_100(self, generator, stored):
        """A stored test that passes shows that numbers below all the generated ones are valid."""
        self.write("test/1.in", stored)
        self.assertEqual(self.shrunk(generator, fails="words[0] != '99'").split(), stored.count("99") * ["100"])
        (self.folder / "test/1.in").unlink()

    def test_cpp_styles(self):
        self.write("gen.cpp", CPP_STYLES)
        self.write("random.h", LIBRARY_CHECKER)
        self.assert_least_is_100("gen.cpp", 9 * "99 ")
        self.assert_repeatable("gen.cpp", "--gen-args", "clock")

    def test_python_styles(self):
        self.assert_least_is_100(self.write("gen.py", PYTHON_STYLES), "99 99 99 99\n99 99\n99\n")
        self.assert_repeatable("gen.py")

    def test_testlib(self):
        self.write("lib/testlib.h", TESTLIB)
        shrunk = self.shrunk(self.write("gen.cpp", TESTLIB_ARRAY), fails="int(words[-1]) < -321")
        self.assertEqual(shrunk, "3\n0 0 -322\n")

    def test_only_sizes_are_biased(self):
        source = "from random import *\nn = randint(5, 20000)\nprint(n, *(randint(1, 10**12) for _ in range(n)))"
        cases = [list(map(int, case.split())) for case in self.cases(self.write("gen.py", source), count=12)]
        for n, *values in cases:
            self.assertTrue(5 <= n == len(set(values)) <= 40, n)

    def test_a_file_in_place_of_standard_output(self):
        source = "import random\nfile = open('input.txt', 'w')\nfile.write(f'{random.random()}\\n')\nprint('Done')"
        self.assertRegex(self.cases(self.write("gen.py", source))[0], r"^0\.\d+\n$")
        self.assertIn("writes input.txt", self.notes)
        self.assertFalse((self.folder / "input.txt").exists())

    def test_arguments(self):
        self.write("gen.py", "import sys\nprint(*sys.argv[1:])")
        self.assertTrue(all(0 < int(case) < 2**31 for case in self.cases("gen.py")))
        self.assertRegex(self.cases("gen.py", "--gen-args", "5 s={seed}")[0], r"^5 s=\d+\n$")
        self.write("bare.py", "import random, sys\nassert len(sys.argv) == 1\nprint(random.random())")
        self.assertGreaterEqual(len(self.cases("bare.py")), 8)

    def test_a_seed_is_passed_only_to_one_that_needs_it(self):
        self.write("optional.py", "import random, sys\nprint(len(sys.argv), random.random())")
        self.assertEqual({case.split()[0] for case in self.cases("optional.py")}, {"1"})
        self.write("required.py", "import sys\nprint(sys.argv[1])")
        self.assert_repeatable("required.py")

    def test_a_script_and_a_folder(self):
        self.assert_repeatable(self.write("gen.sh", '#!/bin/sh\necho "1 $1"'))
        self.write("maker/main.py", "import part\nprint(part.number())")
        self.write("maker/part.py", "from random import random as number")
        self.assert_repeatable("maker")

    def test_values_are_never_taken_for_sizes(self):
        head = "from random import *\nn = randint(2, 30)\nprint(n)\nfor _ in range(n):\n    "
        for body in (
            "print('%x' % getrandbits(64))",
            "print(uniform(0, 1000) - 500)",
            "while (x := randint(1, 10**9)) > 100 and x % 8: pass\n    print(x)",
        ):
            with self.subTest(body):
                for _, *values in map(str.split, self.cases(self.write("gen.py", head + body), count=16)):
                    self.assertEqual(len(set(values)), len(values), values)

    def test_a_scaled_size_is_small_and_varied_but_never_its_limit_of_zero(self):
        python = "import math, random\nn = math.ceil(random.random() * 900)\n"
        python += "print(n, *(random.randint(1, 10**9) for _ in range(n)))"
        c = """#include <stdio.h>
            #include <stdlib.h>
            int main() {
              double real = rand() * 900.0 / RAND_MAX;
              int n = (int)real + (real > (int)real);
              for (printf("%d", n); n--;) printf(" %d", rand());
            }"""
        for generator in (self.write("gen.py", python), self.write("gen.c", c)):
            sizes = {int(case.split()[0]) for case in self.cases(generator, count=16)}
            self.assertTrue(len(sizes) > 2 and min(sizes) >= 1 and max(sizes) <= 40, sizes)

    def test_a_replay_with_equal_values_is_only_a_guess(self):
        self.write(
            "gen.py", "from random import *\nn = randint(2, 30)\nprint(n)\nprint(*(getrandbits(60) for _ in range(n)))"
        )
        values = self.shrunk("gen.py", fails="len(words) > 11").split()[1:]
        self.assertEqual((len(values), len(set(values))), (11, 11))
        self.assertLess(max(map(int, values)), 100)
        self.assertLess(len(set(self.read("flipcheck-out/smaller.in").split()[1:])), 11)

    @unittest.skipUnless(can_mount(), "needs a file system of its own")
    def test_a_replay_with_three_points_on_a_line_is_only_a_guess(self):
        points = "from random import randint\nn = randint(3, 8)\nprint(n)\n"
        points += "for _ in range(n): print(randint(0, 10**9), randint(0, 10**9))\n"
        n, ax, ay, bx, by, cx, cy = map(int, self.shrunk(self.write("points.py", points)).split())
        self.assertNotEqual((bx - ax) * (cy - ay), (by - ay) * (cx - ax))

    def test_a_file_that_a_full_disk_cut_short_is_no_input(self):
        source = """#include <stdio.h>
            int main() { freopen("input.txt", "w", stdout); for (int i = 0; i < 500000; i++) puts("1"); }"""
        self.write("gen.c", source)
        script = 'mount -t tmpfs -o size=256k none "$TMPDIR" && "$0" stress yes.py --reference yes.py --cases 3'
        self.assertIn("no space left", self.call("unshare", "-rm", "sh", "-c", script, self.program, code=2).stderr)

    def test_faults_are_the_generators(self):
        for source, fault in {
            "raise ValueError('too big')": r"exits with code 1, given the arguments 5 'a b'\n(.*\n)*.*too big",
            "print()": "prints nothing",
            "print 1": "does not build(.*\n)*.*SyntaxError",
            "for name in 'ab': open(name, 'w').write('1')": "writes 2 files",
        }.items():
            with self.subTest(source):
                self.assertRegex(self.blame("gen.py", source, "--gen-args", "5 'a b'"), "generator gen.py " + fault)
        self.assertRegex(self.blame("gen.c", "int main() { oops; }"), "generator gen.c does not build(.*\n)*.*oops")


if __name__ == "__main__":
    unittest.main()
