"""Checks that impl/ is right, then times it, and draws the ladder."""
import argparse
import subprocess
import sys
from pathlib import Path

import bench_against
from bench_chart import LIMIT_SECONDS, chart
from bench_results import Results, as_memory, as_ratio, as_time, measure
from project import BUILD, ROOT

LIMIT_BYTES = 512 * 2**20
# These ratios are so near their targets that three runs on a noisy machine cannot tell.
CLOSE = r"^(flips|judge)/|table/16|^(perft12|verify/.*|analyse/.*)/threads:"
RUNS, CLOSE_RUNS = 3, 11

# What is compared, the faster benchmark, its baseline, and the least ratio that is wanted.
RATIO_TARGETS = [
    ("4×4: AVX2 table / scalar table", "ladder/avx2-table/16", "ladder/scalar-table/16", 40),
    ("4×4: AVX2 table / reference", "ladder/avx2-table/16", "ladder/reference/16", 100_000),
    ("5×5: layered / scalar table", "analyse/5x5/threads:1", "scalar-table/5x5", 15),
    ("6×6: symmetry / none", "slow/analyse/6x6/threads:2", "slow/analyse-without-symmetry/6x6/threads:2", 2),
    ("flips: AVX2 / its baseline", "flips/avx2", "flips/baseline-avx2", 1.9),
    ("flips: AVX-512 / the AVX2 baseline", "flips/avx512", "flips/baseline-avx2", 1.9),
    ("flips: portable / its baseline", "flips/portable", "flips/baseline-portable", 1.5),
    ("perft 12: AVX2 / baseline", "perft12/avx2", "perft12/baseline", 6.7),
    ("perft 12: AVX-512 / baseline", "perft12/avx512", "perft12/baseline", 10),
    ("perft 12 / baseline", "perft12/threads:1", "perft12/baseline", 5),
    ("perft 12: 2 threads / 1", "perft12/threads:2", "perft12/threads:1", 1.8),
    ("verify: 2 threads / 1", "verify/uva220/threads:2", "verify/uva220/threads:1", 1.8),
    ("analyse 5×6: 2 threads / 1", "analyse/5x6/threads:2", "analyse/5x6/threads:1", 1.8),
    ("a million games: replay / reference", "slow/million/replay/impl", "slow/million/replay/reference", 10),
    ("a million games: othello / reference", "slow/million/othello/impl", "slow/million/othello/reference", 10),
    ("stress with a spec / loop: C++", "stress/spec/c++/threads:1", "shell-loop/c++", 35),
    ("stress with a spec / loop: Python", "stress/spec/python/threads:1", "shell-loop/python-reference", 60),
    ("stress / shell loop, with Python", "stress/python/threads:1", "shell-loop/python", 10),
    ("stress / shell loop, all in C++", "stress/c++/threads:1", "shell-loop/c++", 3),
    ("stress: 2 threads / 1", "stress/c++/threads:2", "stress/c++/threads:1", 1.8),
    ("under sanitizers: forked / fresh", "sanitized/forked", "sanitized/fresh", 3),
    ("spec / Python: an array of 10 MB", "spec/array/10MB", "python-generator/array/10MB", 10),
    ("spec / Python: 10 MB of queries", "spec/queries/10MB", "python-generator/queries/10MB", 10),
    ("spec: bytes a second, 100 MB / 10 MB", "spec/array/100MB", "spec/array/10MB", 0.7),
    ("FLIPCHECK / stress on the same pair", "library/flipcheck", "library/stress", 10),
    ("FLIPCHECK / a RapidCheck property", "library/flipcheck", "library/rapidcheck", 1),
]
# What is compared, the benchmark, its floor, and the greatest ratio of their times that is wanted.
COST_TARGETS = [
    ("4×4: judge program / empty program", "judge/yinyang", "judge/empty-program", 1.5),
    ("1,000 cases that sieve / one", "stress/sieve/threads:1", "sieve/once", 20),
    ("an edit to AC / a plain compile", "edit/accepted", "edit/plain-compile", 3),
    ("an edit to CE / a plain compile", "edit/compile-error", "edit/plain-compile", 1.5),
]
# What is run, the benchmark, and the most seconds and bytes that are wanted.
LIMIT_TARGETS = [
    ("4×4: judge program", "judge/yinyang", 0.010, 8 * 2**20),
    ("5×6: 1 thread", "analyse/5x6/threads:1", LIMIT_SECONDS, LIMIT_BYTES),
    ("6×6: 2 threads", "slow/analyse/6x6/threads:2", 30, 2 * 2**30),
    ("stress for a minute", "slow/stress/60s", 75, 64 * 2**20),
]


def print_ladder(results: Results) -> None:
    print(
        f"{'Yin-Yang, cold':16}{'6 empty':>10}{'12 empty':>10}{'16 empty':>10}"
        f"{'of 3 s':>11}{'peak':>10}{'of 512 MiB':>12}"
    )
    for solver in results.solvers():
        times = [results.seconds(f"ladder/{solver}/{empty}") for empty in (6, 12, 16)]
        peak = results.counter(f"ladder/{solver}/16", "peak_bytes")
        print(
            f"{solver:16}{''.join(f'{as_time(time):>10}' for time in times)}"
            f"{100 * times[-1] / LIMIT_SECONDS:10.3g}%{as_memory(peak):>10}{100 * peak / LIMIT_BYTES:11.2g}%"
        )


def print_othello(results: Results) -> None:
    print(
        f"\n{'Othello':16}{'moves':>10}{'flips':>10}{'perft, M/s':>12}{'simulator, games/s':>20}{'replay, games/s':>17}"
    )
    for side in sorted(name.split("/")[1] for name in results.runs if name.startswith("moves/")):
        print(
            f"{side:16}{as_time(1 / results.rate(f'moves/{side}')):>10}{as_time(1 / results.rate(f'flips/{side}')):>10}"
            f"{results.rate(f'perft/{side}') / 1e6:12,.1f}{results.rate(f'games/othello/{side}'):20,.0f}"
            f"{results.rate(f'games/replay/{side}'):17,.0f}"
        )
    for job in ("parse", "print"):
        print(
            f"{job}: impl {results.rate(f'{job}/impl') / 1e6:,.0f} MB/s, "
            f"reference {results.rate(f'{job}/reference') / 1e6:,.0f} MB/s"
        )
    print(
        "verify, 2 threads: "
        + ", ".join(
            f"{problem} {results.rate(f'verify/{problem}/threads:2'):,.0f} cases/s" for problem in ("uva220", "yinyang")
        )
    )


def print_targets(results: Results) -> None:
    def row(what: str, measured: str, wanted: str, met: bool) -> None:
        print(f"{what:38}{measured:>20}{wanted:>20}  {'met' if met else 'MISSED'}")

    print(f"\n{'Target':38}{'measured':>20}{'wanted':>20}")
    for what, faster, baseline, least in RATIO_TARGETS:
        if results.has(faster, baseline):
            ratio = results.rate(faster) / results.rate(baseline)
            row(what, as_ratio(ratio), f"{least:,}×", ratio >= least)
    for what, name, floor, most in COST_TARGETS:
        if results.has(name, floor):
            ratio = results.seconds(name) / results.seconds(floor)
            row(what, as_ratio(ratio), f"{most}× or less", ratio <= most)
    for what, name, most_seconds, most_bytes in LIMIT_TARGETS:
        if results.has(name):
            seconds, peak = results.seconds(name), results.counter(name, "peak_bytes")
            row(
                what,
                f"{as_time(seconds)}, {as_memory(peak)}",
                f"{as_time(most_seconds)}, {as_memory(most_bytes)}",
                seconds < most_seconds and peak < most_bytes,
            )


def measure_all(full: bool) -> Results:
    folder = BUILD / "bench"
    saved = [
        measure(BUILD, folder / "results.json", "-^slow/", RUNS, 0.1),
        measure(BUILD, folder / "results-close.json", CLOSE, CLOSE_RUNS - RUNS, 0.1),
    ]
    if full:
        saved.append(measure(BUILD, folder / "results-slow.json", "^slow/", 1, 0.1))
    return Results(*saved)


def show(files: list[Path]) -> int:
    try:
        results = Results(*files)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        print(f"--show: expected Google Benchmark's JSON in {', '.join(map(str, files))}: {error}", file=sys.stderr)
        return 2
    print_targets(results)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--full", action="store_true", help="add a million games and 6×6, and redraw docs/ladder.svg")
    parser.add_argument("--against", metavar="REV", help="compare with a git revision; exit 1 on a slowdown")
    parser.add_argument("--filter", metavar="REGEX", default=bench_against.PATTERN, help="what --against compares")
    parser.add_argument("--show", metavar="FILE", nargs="+", type=Path, help="print the targets from saved results")
    arguments = parser.parse_args()
    if arguments.show:
        return show(arguments.show)

    if subprocess.run([str(BUILD / "flipcheck"), "verify", "--seconds", "3"]).returncode != 0:
        return 1
    print(flush=True)
    if arguments.against:
        return bench_against.compare(arguments.against, arguments.filter)

    print(f"Measuring, for about {'eight' if arguments.full else 'four'} minutes...", file=sys.stderr)
    results = measure_all(arguments.full)
    print_ladder(results)
    print_othello(results)
    print_targets(results)
    drawing = ROOT / "docs" / "ladder.svg" if arguments.full else BUILD / "bench" / "ladder.svg"
    drawing.write_text(chart(results), encoding="utf-8")
    print(f"\nSaved build/bench/results*.json and {drawing.relative_to(ROOT)}.")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        print(error, (error.stderr or b"").decode(errors="replace"), sep="\n", file=sys.stderr)
        sys.exit(2)
