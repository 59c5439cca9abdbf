"""What the tests of flipcheck::check share: a user's project, built once for a class of tests."""
import re
import shutil
import tempfile
from pathlib import Path

from support import BUILD, PROGRAMS, ROOT, CommandTest

EXAMPLE = ROOT / "examples" / "checks"


def as_in_the_main_build(name):
    """A coverage build's libraries link only with its own compiler and flags."""
    return f"-D{name}=" + re.search(rf"^{name}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M)[1]


def copy_example(folder, more=""):
    """The example project, with the sources of tests/programs/checks and `more` lines of CMake."""
    for source in (EXAMPLE, PROGRAMS / "checks"):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    with open(folder / "CMakeLists.txt", "a") as lists:
        lists.write(more)
    return folder


class ProjectTest(CommandTest):
    """Builds `targets` of the example against the main build's libraries, as they are installed."""

    more = ""
    targets = ()
    options = ()

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix, cls.built = Path(scratch.name) / "prefix", Path(scratch.name) / "build"
        cls.project = copy_example(Path(scratch.name) / "my project", cls.more)
        builder = cls()
        builder.setUp()
        cls.addClassCleanup(builder.doCleanups)
        builder.call("cmake", "--install", BUILD, "--component", "libraries", "--prefix", cls.prefix)
        options = [*map(as_in_the_main_build, ("CMAKE_CXX_COMPILER", "CMAKE_CXX_FLAGS")), *cls.options]
        builder.call("cmake", "-S", cls.project, "-B", cls.built, f"-DCMAKE_PREFIX_PATH={cls.prefix}", *options)
        builder.call("cmake", "--build", cls.built, "--target", *cls.targets)

    def check(self, name, *words, program="faults", **options):
        return self.call(self.built / program, "--check", name, "--seed", 1, "--cases", 400, *words, **options)
