"""Runs flipcheck-prove on one of impl/'s kernels."""
import platform
import shlex
import subprocess
from pathlib import Path

from project import BUILD, ROOT

SOURCE = ROOT / "prove" / "kernels" / "impl.cpp"
KERNELS = ["portable", "avx2", "avx512"] if platform.machine() == "x86_64" else ["portable"]


def flags_for(kernel: str, root: Path) -> list[str]:
    """`root` is the folder that holds impl/."""
    return ["-include", f"{root}/impl/flips_{kernel}.hpp", f"-DKERNEL={kernel}"]


def prove(kernel: str, root: Path, jobs: int) -> subprocess.CompletedProcess[str]:
    options = [f"--jobs={jobs}", f"--flags={shlex.join(flags_for(kernel, root))}"]
    return subprocess.run([BUILD / "flipcheck-prove", *options, SOURCE], capture_output=True, text=True)
