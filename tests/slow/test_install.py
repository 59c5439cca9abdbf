"""Installing, the Debian package, and use from another CMake project, as docs/installing.md has it."""
import re
import shutil
import unittest

import docs_commands
from support import BUILD, ROOT


def block(language, holding=""):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / "installing.md").read_text(), re.S)
    return next(text for text in blocks if holding in text)


class Install(docs_commands.DocsCommands):
    def build_consumer(self, finding, *options):
        self.write("user/main.cpp", block("cpp"))
        self.write(
            "user/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\nproject(user CXX)\n" + finding + block("cmake", "add_executable"),
        )
        self.call("cmake", "-S", "user", "-B", "user/build", *options)
        self.call("cmake", "--build", "user/build", "--parallel", 2)
        self.assertEqual(self.call("user/build/app").stdout, "8200 8200\nMeruem\n10 6\n")

    def test_the_tool_alone_builds_with_make_and_runs_every_command_once_its_checkout_is_gone(self):
        project = self.copy_project()
        without = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("GTest", "rapidcheck", "benchmark")]
        self.call("cmake", "--preset", "default", "-G", "Unix Makefiles", *without, cwd=project)
        self.call("cmake", "--build", "--preset", "default", "--parallel", 2, cwd=project)
        self.call("cmake", "--install", "build", "--prefix", self.root / "prefix", cwd=project)
        self.call("cpack", "-B", self.root / "deb", cwd=project / "build")
        shutil.rmtree(project)

        [package] = (self.root / "deb").glob("flipcheck_*.deb")
        self.assertIn("libfmt", self.call("dpkg-deb", "--field", package, "Depends").stdout)
        self.call("dpkg-deb", "--extract", package, self.root / "unpacked")
        self.run_the_docs_commands(self.root / "unpacked/usr/bin/flipcheck")
        example = self.root / "unpacked/usr/share/doc/flipcheck/examples/checks"
        self.call("cmake", "-S", example, "-B", "checks", f"-DCMAKE_PREFIX_PATH={self.root / 'unpacked/usr'}")
        self.call("cmake", "--build", "checks", "--target", "gap")
        self.call("checks/gap", "--seed", 1, "--cases", 200)
        self.call(self.root / "prefix/bin/flipcheck", "verify", "--cases", 50)

    def test_find_package_needs_no_library(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.root / "prefix")
        self.build_consumer(
            block("cmake", "find_package"),
            f"-DCMAKE_PREFIX_PATH={self.root / 'prefix'}",
            "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON",
        )

    def test_fetch_content_needs_no_library(self):
        self.build_consumer(
            block("cmake", "FetchContent"),
            f"-DFLIPCHECK_URL={self.copy_project().as_uri()}",
            "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON",
        )


if __name__ == "__main__":
    unittest.main()
