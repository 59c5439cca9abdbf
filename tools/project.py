"""Where things are and what this machine has, for the scripts behind ./dev."""
import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
FUZZ_BUILD = BUILD / "fuzzing"
CORES = len(os.sched_getaffinity(0))
HAS_AVX512 = "avx512vbmi" in Path("/proc/cpuinfo").read_text().split()


def this_cpu_runs(file: Path, line: int) -> bool:
    """Whether a line of impl/ is outside every AVX-512 block, or this CPU has AVX-512."""
    above = file.read_text().split("\n")[:line]
    return HAS_AVX512 or above.count("#ifdef FLIPCHECK_AVX512") == above.count("#endif  // FLIPCHECK_AVX512")
