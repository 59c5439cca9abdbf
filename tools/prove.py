"""Proves impl/'s moves and flips on every board."""
import platform
import shlex
import subprocess
import sys
from pathlib import Path

from project import BUILD, CORES, ROOT

SOURCE = ROOT / "prove" / "kernels" / "impl.cpp"
KERNELS = ["portable", "avx2"] if platform.machine() == "x86_64" else ["portable"]


def flags_for(kernel: str, root: Path) -> list[str]:
    return [f"-I{root}", f"-DKERNEL={kernel}"]


def prove(kernel: str, root: Path, jobs: int) -> subprocess.CompletedProcess[str]:
    """Runs the prover on one of the kernels in `root`/impl."""
    options = [f"--jobs={jobs}", f"--flags={shlex.join(flags_for(kernel, root))}"]
    return subprocess.run([BUILD / "flipcheck-prove", *options, SOURCE], capture_output=True, text=True)


def main() -> int:
    statuses = set()
    for kernel in KERNELS:
        done = prove(kernel, ROOT, CORES)
        sys.stderr.write(done.stderr)
        for line in done.stdout.splitlines():
            print(f"{kernel}: {line}", flush=True)
        statuses.add(done.returncode)
    return 1 if 1 in statuses else 0 if statuses == {0} else 2


if __name__ == "__main__":
    sys.exit(main())
