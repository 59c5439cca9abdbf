"""Where things are, for the scripts behind ./dev."""
import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
FUZZ_BUILD = BUILD / "fuzzing"
CORES = len(os.sched_getaffinity(0))
