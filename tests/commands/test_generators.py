"""Generators as people write them: made repeatable, shrunk through, and blamed for their own faults."""
import unittest

from generator_support import GeneratorTest

# Each prints one number from 100 to 999 in each style, so its least output shows which styles can be steered.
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
  if (argv[1][0] == 'c') print((chrono::system_clock::now().time_since_epoch().count() + time(0)) % 1000000);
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


class Generators(GeneratorTest):
    def test_cpp_styles(self):
        self.write("gen.cpp", CPP_STYLES)
        self.write("random.h", LIBRARY_CHECKER)
        self.assertEqual(self.shrunk("gen.cpp").split(), 9 * ["100"])
        self.assert_repeatable("gen.cpp", "--gen-args", "clock")

    def test_python_styles(self):
        self.assertEqual(self.shrunk(self.write("gen.py", PYTHON_STYLES)).split(), 7 * ["100"])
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

    def test_faults_are_the_generators(self):
        for source, fault in {
            "raise ValueError('too big')": r"exits with code 1, given the arguments 5 'a b':\n(.*\n)*.*too big",
            "print()": "prints nothing",
            "print 1": "does not build(.*\n)*It is written for Python 2",
            "print(*xrange(3))": "exits(.*\n)*It is written for Python 2",
            "for name in 'ab': open(name, 'w').write('1')": "writes 2 files",
        }.items():
            with self.subTest(source):
                self.assertRegex(self.blame("gen.py", source, "--gen-args", "5 'a b'"), "generator gen.py " + fault)
        self.assertRegex(self.blame("gen.c", "int main() { oops; }"), "generator gen.c does not build(.*\n)*.*oops")


if __name__ == "__main__":
    unittest.main()
