"""What the tests of `kernel` share: a right kernel, and ways to plant a fault in it."""
import shlex
import tempfile

from support import PROGRAMS, CommandTest

RIGHT = PROGRAMS / "kernel.c"
CENTRE = "0x1818000000"


def planted(**faults):
    """The arguments for the right kernel with these macros defined."""
    flags = [f"-D{name}={code}" for name, code in faults.items()]
    return RIGHT, "--flags", shlex.join(flags)


def discs(report):
    return sum(bin(int(report["failure"][side], 16)).count("1") for side in ("mover", "opponent"))


class KernelTest(CommandTest):
    @classmethod
    def setUpClass(cls):
        """One cache for all, so that the driver is compiled once."""
        cls.cache = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.cache.cleanup)

    def setUp(self):
        super().setUp()
        self.environment["XDG_CACHE_HOME"] = self.cache.name

    def caught(self, *words, **faults):
        return self.report("kernel", *planted(**faults), *words, code=1)

    def write_kernel(self, name, before="", fault=""):
        return self.write(name, f'{before}\n#define FAULT {fault}\n#include "{RIGHT}"\n')
