"""What the tests of flipcheck-prove share."""
import platform
import shlex
import unittest
from pathlib import Path

from support import BUILD, ROOT, CommandTest

PROVER = BUILD / "flipcheck-prove"
KERNELS = ROOT / "prove" / "kernels"
needs_x86 = unittest.skipUnless(platform.machine() == "x86_64", "this is not x86-64")
needs_avx2 = unittest.skipUnless({"avx2", "bmi2"} <= set(Path("/proc/cpuinfo").read_text().split()), "no AVX2")

PRELUDE = """#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#define flipcheck_flips right_flips
#include "tests/programs/kernel.c"
#undef flipcheck_flips
#ifdef __cplusplus
#define EXPORT extern "C"
#else
#define EXPORT
#endif
typedef uint64_t u64;
#line 1
"""


@unittest.skipUnless(PROVER.exists(), "./dev prove has not built flipcheck-prove")
class ProverTest(CommandTest):
    def prove(self, *words, flags="", **options):
        flags = f"-I. -I{shlex.quote(str(ROOT))} {flags}"
        return self.call(PROVER, "--seconds=1400", "--flags", flags, *words, **options)

    def kernel(self, text, name="k.c"):
        """A source in which right_flips is defined."""
        return self.write(name, PRELUDE + text)

    def record_operations(self):
        source = KERNELS / "operations.c"
        self.call("clang", "-march=haswell", f"-I{ROOT}", "-DRECORD", source, "-o", "record")
        self.write("recorded.h", self.call("./record").stdout)
        return source
