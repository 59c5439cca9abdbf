"""Building a solution: never a stale one, and never a compile error without a working compiler."""
import os
import re
import shutil
import unittest

from one_case import OneCaseTest, in_c


class Cache(OneCaseTest):
    shares_cache = False

    def test_follows_every_header_however_it_is_found(self):
        self.environment["CPATH"] = str(self.folder / "some lib")
        self.write("a.c", in_c("if (A || B) abort()", '#define NAME "a.h"\n#include NAME\n#include <b.h>'))
        for name, text, verdict in (
            ("some lib/a.h", "#define A 0", "CE"),
            ("some lib/b.h", "#define B 0", "AC"),
            ("some lib/b.h", "#define B 1", "RE"),
            ("some lib/b.h", "#define B 0", "AC"),
            ("a.h", "#define A 1", "RE"),
        ):
            self.write(name, text)
            self.assertEqual(self.verdict("a.c"), verdict, (name, text))

    def test_is_used_and_mended(self):
        self.write("cc", '#!/bin/sh\necho "$@" >> calls\nexec gcc "$@"')
        (self.folder / "cc").chmod(0o755)
        self.environment["CC"] = "./cc"
        self.write("a.c", in_c())
        for harm, builds in (
            (lambda built: None, 1),
            (lambda built: None, 1),
            (lambda built: built.write_bytes(built.read_bytes()[:5000]), 2),
            (lambda built: built.chmod(0o644), 3),
            (lambda built: built.unlink(), 4),
        ):
            for built in self.root.glob("cache/flipcheck/*/solution"):
                harm(built)
            self.assertEqual(self.verdict("a.c"), "AC")
            self.assertEqual(self.read("calls").count("/solution "), builds)

    def test_removes_nothing_that_it_did_not_make(self):
        mine = self.root / "cache/flipcheck/.mine"
        mine.mkdir(parents=True)
        os.utime(mine, (0, 0))
        self.assertEqual(self.verdict(self.write("a.c", in_c())), "AC")
        self.assertTrue(mine.exists())

    def test_is_not_needed(self):
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "case.in")
        self.assertEqual(self.verdict(self.write("a.c", in_c())), "AC")

    def test_follows_flags_and_the_files_that_they_name(self):
        self.write("a.c", in_c("if (other() != WANTED) abort()", "int other(void);"))
        for value, flags, verdict in (
            (1, "b.c -DWANTED=1", "AC"),
            (2, "b.c -DWANTED=1", "RE"),
            (2, "b.o -DWANTED=2", "AC"),
            (3, "b.o -DWANTED=2", "RE"),
        ):
            self.call("gcc", "-c", self.write("b.c", f"int other(void) {{ return {value}; }}"))
            self.assertEqual(self.verdict("a.c", f"--flags={flags}"), verdict, (value, flags))


class Blame(OneCaseTest):
    def test_every_standard_is_tried(self):
        for name, source in (
            ("a.c", in_c("int restrict = 0")),
            ("a.cpp", in_c("zero()", "int zero() throw(int) { return [](auto it) { return it; }(0); }")),
        ):
            self.assertEqual(self.verdict(self.write(name, source)), "AC", source)

    def test_only_the_standards_that_could_help_are_tried(self):
        self.write("c++", '#!/bin/sh\ncase "$*" in *a.cpp*/solution*) echo "$@" >> calls;; esac\nexec g++ "$@"')
        (self.folder / "c++").chmod(0o755)
        self.environment["CXX"] = "./c++"
        for body, before, verdict, standards in (
            ("int n = 0 n = 1", "", "CE", ["17"]),
            ("cuont = 1", "", "CE", ["17"]),
            ("std::popcount(1U)", "#include <bit>", "AC", ["17", "2b"]),
            ("", "template <class T> requires true void f(T);", "AC", ["17", "2b"]),
            ("char line[99]; gets(line)", "", "AC", ["17", "11"]),
        ):
            self.write("calls", "")
            self.assertEqual(self.verdict(self.write("a.cpp", in_c(body, before))), verdict, body + before)
            self.assertEqual(re.findall(r"-std=gnu\+\+(\w+)", self.read("calls")), standards, body + before)

    def test_a_broken_compiler_is_no_compile_error(self):
        self.write("a.c", in_c())
        (self.folder / "bin").mkdir()
        (self.folder / "bin/gcc").symlink_to(shutil.which("gcc"))
        for setting, cause in (
            ("export PATH=$PWD/bin", "trivial program"),
            # A build that measures coverage would die of writing its counts under that limit.
            ("export LLVM_PROFILE_FILE=/dev/null; ulimit -f 64", "no fault of the source"),
            ("export CC=false", "trivial program"),
            ("export CC=nothing", "no such program"),
        ):
            done = self.shell(f"{setting}; $STRESS a.c", code=2)
            self.assertEqual(done.stdout, "")
            self.assertIn(cause, done.stderr)

    def test_a_broken_interpreter_is_no_compile_error(self):
        self.write("a.py", "pass")
        self.assertIn("exits with code 1", self.shell("PYTHON=false $STRESS a.py", code=2).stderr)


if __name__ == "__main__":
    unittest.main()
