"""What the tests of flipcheck-prove share."""
import platform
import shlex
import unittest
from pathlib import Path

from support import BUILD, PROGRAMS, ROOT, CommandTest

PROVER = BUILD / "flipcheck-prove"
KERNELS = ROOT / "prove" / "kernels"
needs_prover = unittest.skipUnless(PROVER.exists(), "./dev prove has not built flipcheck-prove")
needs_x86 = unittest.skipUnless(platform.machine() == "x86_64", "this is not x86-64")
CPU = set(Path("/proc/cpuinfo").read_text().split())
needs_avx2 = unittest.skipUnless({"avx2", "bmi2"} <= CPU, "no AVX2")
# The flags for as many of operations.c's instructions as this CPU runs.
INSTRUCTIONS = "-march=haswell" + (" -mavx512vbmi -mavx512vl -mavx512cd -mavx512dq" if "avx512vbmi" in CPU else "")

BIT = "constexpr long bit(int n) { return 1L << n; } "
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


@needs_prover
class ProverTest(CommandTest):
    def prove(self, *words, flags="", **options):
        flags = f"-I. -I{shlex.quote(str(ROOT))} {flags}"
        return self.call(PROVER, "--seconds=1400", "--flags", flags, *words, **options)

    def kernel(self, text, name="k.c"):
        """A source in which right_flips is defined."""
        return self.write(name, PRELUDE + text)

    def added(self, text, name="d.c", flags="", compiler=None):
        """The verdict on a right kernel with this source beside it."""
        options = [f"--built-with={compiler}"] * 2 if compiler else []
        sources = [PROGRAMS / "kernel.c", self.write(name, text)]
        return self.prove(*options, *sources, flags=flags, code=None).stdout.strip()

    def record_operations(self):
        source = KERNELS / "operations.c"
        self.call("clang", *INSTRUCTIONS.split(), f"-I{ROOT}", "-DRECORD", source, "-o", "record")
        self.write("recorded.h", self.call("./record").stdout)
        return source
