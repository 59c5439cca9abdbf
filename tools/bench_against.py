"""Compares this tree with another revision, in interleaved rounds."""
import statistics
import subprocess
import sys
from pathlib import Path

from bench_results import Results, as_time, measure
from project import BUILD, CORES, ROOT

# What a change to impl/ can move, and that is quick enough to repeat.
PATTERN = (
    r"^(ladder/.*(table|beta)/16|analyse/5x5|(moves|flips|perft)/(portable|avx)|"
    r"games/.*/(portable|avx)|(parse|print)/impl)"
)
ROUNDS = 7
# Moving code about changes its time by this much, however often it is measured.
LAYOUT_NOISE = 1.05


def build_revision(revision: str) -> Path:
    found = subprocess.run(
        ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if found.returncode != 0:
        print(f"--against: expected a git revision, found {revision!r}", file=sys.stderr)
        sys.exit(2)
    commit = found.stdout.strip()
    source = BUILD / "against" / commit
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", str(source)], input=archive.stdout, check=True)
    print(f"Building {commit[:10]}...", file=sys.stderr)
    for step in (["--preset", "bench"], ["--build", "build", "-j", str(CORES), "--target", "flipcheck_bench"]):
        subprocess.run(["cmake", *step], cwd=source, check=True, capture_output=True)
    return source / "build"


def is_slowdown(ratios: list[float]) -> bool:
    """Slower in every round, which chance does once in 2^ROUNDS, and typically by more than layout does."""
    return min(ratios) > 1 and statistics.median(ratios) > LAYOUT_NOISE + (statistics.median(ratios) - min(ratios)) / 2


def compare(revision: str, pattern: str) -> int:
    builds = {"old": build_revision(revision), "new": BUILD}
    rounds = []
    for number in range(ROUNDS):
        print(f"Round {number + 1} of {ROUNDS}", file=sys.stderr)
        rounds.append(
            {
                side: Results(measure(builds[side], BUILD / "bench" / f"{side}-{number + 1}.json", pattern, 1, 0.1))
                for side in sorted(builds, reverse=number % 2 == 0)
            }
        )

    shared = sorted(rounds[0]["new"].runs.keys() & rounds[0]["old"].runs.keys())
    if not shared:
        print(f"--filter: no benchmark of both revisions matches {pattern!r}", file=sys.stderr)
        return 2
    slowdowns = 0
    print(f"{'benchmark':28}{'then':>10}{'now':>10}{'now/then':>10}  spread")
    for name in shared:
        ratios = [results["old"].rate(name) / results["new"].rate(name) for results in rounds]
        then, now = (as_time(statistics.median(results[side].seconds(name) for results in rounds)) for side in builds)
        slowdowns += is_slowdown(ratios)
        print(
            f"{name:28}{then:>10}{now:>10}{statistics.median(ratios):10.2f}  {min(ratios):.2f} to {max(ratios):.2f}"
            + ("  SLOWER" if is_slowdown(ratios) else "")
        )
    print(f"{slowdowns} slower beyond the noise. Saved as build/bench/old-*.json and new-*.json.")
    return 1 if slowdowns else 0
