"""Proves impl/'s moves and flips on every board."""
import argparse
import sys

from project import CORES, ROOT
from prove_kernel import KERNELS, prove
from prove_mutants import try_mutants


def prove_impl(jobs: int) -> int:
    statuses = set()
    for kernel in KERNELS:
        done = prove(kernel, ROOT, jobs)
        sys.stderr.write(done.stderr)
        for line in done.stdout.splitlines():
            print(f"{kernel}: {line}", flush=True)
        statuses.add(done.returncode)
    if 1 in statuses:
        return 1
    return 0 if statuses == {0} else 2


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev prove", description=__doc__)
    parser.add_argument("--mutants", action="store_true", help="then try every mutant of the kernels")
    parser.add_argument("--jobs", type=int, default=CORES, metavar="N")
    arguments = parser.parse_args()
    # If the unchanged code failed, every mutant would seem to be caught.
    status = prove_impl(arguments.jobs)
    return try_mutants(arguments.jobs) if status == 0 and arguments.mutants else status


if __name__ == "__main__":
    sys.exit(main())
