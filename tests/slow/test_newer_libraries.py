"""The project builds and passes with conda-forge's current compiler, libraries and linters."""
import os
import shutil
import unittest
from pathlib import Path

from support import ROOT, CommandTest

PREFIX = ROOT / "build" / "conda"
FOLDER = ROOT / "build" / "newer"
PACKAGES = "gxx cmake ninja fmt cli11 nlohmann_json pugixml yaml-cpp tomlplusplus libzip gtest rapidcheck".split()
LINTERS = ["clang-tools=22", "clang=22"]


@unittest.skipUnless(shutil.which("micromamba"), "micromamba is not on PATH")
class NewerLibraries(CommandTest):
    def test_builds_without_a_warning_and_passes(self):
        if not PREFIX.exists():
            self.call("micromamba", "create", "--yes", "--prefix", PREFIX, "--channel", "conda-forge", *PACKAGES)
        # conda-forge has no inih, and all of /usr/include would hide its newer headers.
        shutil.copy("/usr/include/ini.h", PREFIX / "include")
        shutil.copy(next(Path("/usr/lib").glob("*/libinih.a")), PREFIX / "lib")
        cmake = PREFIX / "bin" / "cmake"
        options = {
            "CMAKE_CXX_COMPILER": PREFIX / "bin" / "g++",
            "CMAKE_PREFIX_PATH": PREFIX,
            "CMAKE_BUILD_RPATH": PREFIX / "lib",
            "FLIPCHECK_TESTS": "ON",
            "FLIPCHECK_WERROR": "ON",
        }
        self.call(
            cmake, "-S", ROOT, "-B", FOLDER, "-G", "Ninja", *(f"-D{name}={value}" for name, value in options.items())
        )
        self.call(cmake, "--build", FOLDER, "--parallel", 2)
        self.call(FOLDER / "flipcheck", "verify", "--cases", 200)
        # test_solve reads every command's --help, which CLI11 lays out.
        names = "test_solve|test_format1|test_external|test_describe|test_evidence"
        self.call(PREFIX / "bin" / "ctest", "--test-dir", FOLDER, "--output-on-failure", "-R", names)
        self.call(FOLDER / "tests" / "flipcheck_tests", "--gtest_filter=-LayeredAtItsLimit.*")

    def test_the_linters_pass(self):
        prefix = ROOT / "build" / "conda-llvm"
        if not prefix.exists():
            # clang-tidy needs the headers of the same version's clang.
            self.call("micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", *LINTERS)
        for name in ("clang-format", "clang-tidy"):
            (self.folder / name).symlink_to(prefix / "bin" / name)
        self.environment["PATH"] = f"{self.folder}{os.pathsep}{self.environment['PATH']}"
        self.assertIn("version 22", self.call("clang-format", "--version").stdout)
        self.call(ROOT / "tools" / "lint.sh")


if __name__ == "__main__":
    unittest.main()
