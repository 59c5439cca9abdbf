"""Runs the fuzz targets on all cores, and turns a finding into a small judge input."""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from project import CORES, FUZZ_BUILD, ROOT

PROGRAMS = FUZZ_BUILD / "fuzz"
GROWN = FUZZ_BUILD / "corpus"
SEEDS = ROOT / "corpus" / "fuzz"
# Older sanitizers crash at random under the address randomisation of newer kernels.
FIXED_ADDRESSES = ["setarch", "-R"] if subprocess.run(["setarch", "-R", "true"]).returncode == 0 else []


def target_names() -> list[str]:
    return (PROGRAMS / "targets.txt").read_text().split()


def inputs_for(target: str) -> list[str]:
    """libFuzzer's dictionary and seed arguments."""
    dictionary = ROOT / "fuzz" / "dictionaries" / f"{target}.dict"
    folders = [SEEDS / target, ROOT / "corpus" / target.removeprefix("parse_") / "samples"]
    arguments = [str(folder) for folder in folders if folder.is_dir()]
    return [f"-dict={dictionary}", *arguments] if dictionary.exists() else arguments


@dataclass
class Result:
    target: str
    log: str
    passed: bool

    def figure(self, pattern: str) -> int:
        found = re.findall(pattern + r":\s+(\d+)", self.log)
        return int(found[-1]) if found else 0


def fuzz(target: str, seconds: int) -> Result:
    (GROWN / target).mkdir(parents=True, exist_ok=True)
    run = subprocess.run(
        [
            *FIXED_ADDRESSES,
            str(PROGRAMS / target),
            f"-max_total_time={seconds}",
            "-timeout=20",
            "-max_len=5000",
            "-print_final_stats=1",
            f"-artifact_prefix={GROWN}/{target}-",
            str(GROWN / target),
            *inputs_for(target),
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    return Result(target, run.stdout, run.returncode == 0)


def explain(result: Result) -> None:
    print(f"\n--- {result.target} ---")
    lines = [line for line in result.log.splitlines() if not re.match(r"#\d|INFO:|stat::", line)]
    print("\n".join(lines[:15]), end="\n\n", flush=True)
    if artifact := re.search(r"Test unit written to (.+)", result.log):
        subprocess.run([*FIXED_ADDRESSES, str(PROGRAMS / "explain"), result.target, artifact[1], "flipcheck-out"])


def keep_seeds(target: str, most: int = 24) -> None:
    """Replaces the target's seeds with a few short inputs that between them cover the most."""
    with tempfile.TemporaryDirectory() as merged:
        subprocess.run(
            [
                *FIXED_ADDRESSES,
                str(PROGRAMS / target),
                "-set_cover_merge=1",
                "-use_counters=0",
                "-max_len=600",
                merged,
                str(GROWN / target),
                *inputs_for(target),
            ],
            check=True,
            capture_output=True,
        )
        found = sorted(Path(merged).iterdir(), key=lambda seed: (seed.stat().st_size, seed.name))
        step = max(1.0, len(found) / most)
        shutil.rmtree(SEEDS / target, ignore_errors=True)
        (SEEDS / target).mkdir(parents=True)
        for index in range(min(most, len(found))):
            seed = found[int(index * step)]
            shutil.copy(seed, SEEDS / target / seed.name[:10])


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="./dev fuzz",
        usage="%(prog)s [TARGET] [SECONDS] [--keep-seeds]",
        description=__doc__,
        epilog="Targets: " + ", ".join(target_names()),
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--keep-seeds", action="store_true", help="then minimise what was found into corpus/fuzz")
    arguments = parser.parse_args()
    seconds, targets = 10, []
    for word in arguments.words:
        if word.isdecimal() and int(word) > 0:
            seconds = int(word)
        elif word in target_names():
            targets.append(word)
        else:
            parser.error(f"expected seconds or one of {', '.join(target_names())}; found {word!r}")
    targets = targets or target_names()
    copies = max(1, CORES // len(targets))

    failures = []
    print(f"{'target':22}{'runs':>11}{'runs/s':>9}{'edges':>8}{'features':>10}")
    with ThreadPoolExecutor(CORES) as pool:
        started = {target: [pool.submit(fuzz, target, seconds) for _ in range(copies)] for target in targets}
        for target, futures in started.items():
            results = [future.result() for future in futures]
            runs = sum(result.figure("number_of_executed_units") for result in results)
            failed = [result for result in results if not result.passed or runs == 0]
            failures += failed[:1]
            print(
                f"{target:22}{runs:11,}{sum(result.figure('average_exec_per_sec') for result in results):9,}"
                f"{max(result.figure('cov') for result in results):8,}"
                f"{max(result.figure('ft') for result in results):10,}{'  FINDING' if failed else ''}",
                flush=True,
            )
        if arguments.keep_seeds and not failures:
            list(pool.map(keep_seeds, targets))
    for failure in failures:
        explain(failure)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
