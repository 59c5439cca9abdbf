"""Plants one bug at a time in impl/, and reports which layer of checks kills each."""
import argparse
import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from fuzz import FIXED_ADDRESSES, inputs_for
from mutants import Mutant, all_mutants, listed_equivalents
from project import BUILD, CORES, FUZZ_BUILD
from relink import Build, Variant, copy_impl

LAYERS = ["samples", "generated cases", "examples", "properties", "fuzzers", "exhaustive"]
SAVED = BUILD / "mutants.json"


@dataclass(frozen=True)
class Area:
    """The checks that can reach some files. The others would only cost time."""
    files: str
    problems: list[str]
    examples: str
    properties: str
    fuzzers: list[str]
    sweep: str = ""


AREAS = [
    Area("perft|sliced_boards", [], "Perft.*", "*perft*", ["perft"], "othello"),
    Area("layered|block_solver|combinations|analysis", [], "Layered.*", "", ["layered"]),
    Area("parallel", [], "Perft.*:Layered.*", "*perft*", ["perft", "layered"], "othello"),
    Area("alpha_beta", ["yinyang"], "YinYang.*", "YinYang.*", ["solver"]),
    Area("table_|residues|yinyang", ["yinyang"], "Grammar.*:YinYang.*:Layered.*", "YinYang.*",
         ["solver", "parse_yinyang"], "yinyang"),
    Area("flips|game|othello|replay", ["uva220", "replay"], "Simulator.*:Replay.*:Grammar.*:Kernels.*",
         "Othello.*", ["flips", "parse_uva220", "parse_replay"], "othello"),
    Area("", ["uva220", "replay", "yinyang"], "Grammar.*:Simulator.*:Replay.*:JudgeProgram.*:Kernels.*", "Inputs.*",
         ["parse_uva220", "parse_replay"]),
]


def area_of(mutant: Mutant) -> Area:
    return next(area for area in AREAS if re.match(area.files, mutant.file))


def passes(command: list[str], folder: Path, seconds: int) -> bool:
    """A hang is a failure. `seconds` is CPU time, so that a busy machine kills no mutant."""
    limit = ["prlimit", "--core=0", f"--cpu={seconds}"]
    if "-seed=1" not in command:  # ASan needs more address space, and libFuzzer bounds memory itself.
        limit.append(f"--as={4 * 2**30}")
    with subprocess.Popen([*limit, *command], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                          start_new_session=True) as check:
        try:
            return check.wait(5 * seconds) == 0
        except subprocess.TimeoutExpired:
            return False
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(check.pid, signal.SIGKILL)


class Trial:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.plain = Build(BUILD, scratch)
        self.sanitized = Build(FUZZ_BUILD, scratch)

    def checks(self, variant: Variant, tree: Path, mutant: Mutant) -> Iterator[tuple[str, list[str], int]]:
        """Layer, command and time limit. Each program is linked only when its turn comes."""
        area = area_of(mutant)

        def tests(program: str, names: str) -> list[str]:
            return [str(variant.program(program)), f"--gtest_filter={names}", "--gtest_fail_fast"]

        def verify(*arguments: str) -> list[str]:
            return [str(variant.program("flipcheck")), "verify", *arguments, "--seed", "1", "--jobs", "1"]

        if area.problems:
            yield "samples", tests("flipcheck_tests", "Samples.*"), 5
        for problem in area.problems:
            yield "generated cases", verify(problem, "--cases", "150" if problem == "yinyang" else "2000"), 20
        yield "examples", tests("flipcheck_tests", area.examples), 15
        if re.search("kLeastPacked|bits_used|packed_span", mutant.before):  # Slow, and only about these.
            yield "examples", tests("flipcheck_tests", "LayeredAtItsLimit.*"), 200
        if area.properties:
            yield "properties", tests("flipcheck_props", area.properties), 30
        sanitized = Variant(self.sanitized, tree, mutant.file)
        for target in area.fuzzers:
            (tree / target).mkdir()
            yield "fuzzers", [*FIXED_ADDRESSES, str(sanitized.program(f"fuzz_{target}")), "-seed=1", "-max_len=5000",
                              "-max_total_time=1", str(tree / target), *inputs_for(target)], 60
        if area.sweep:
            yield "exhaustive", verify(area.sweep, "--exhaustive", "--cases", "1"), 200

    def fate(self, mutant: Mutant) -> str:
        with tempfile.TemporaryDirectory(dir=self.scratch) as name:
            tree = Path(name)
            mutant.apply(copy_impl(tree))
            variant = Variant(self.plain, tree, mutant.file)
            if not variant.compiles:
                return "does not compile"
            for layer, command, seconds in self.checks(variant, tree, mutant):
                if not passes(command, tree, seconds):
                    return layer
            return "survived"


def report(mutants: list[Mutant], fates: dict[str, str]) -> int:
    equivalents = listed_equivalents()
    tally = Counter(fates[mutant.key] for mutant in mutants)
    unexplained = [mutant for mutant in mutants if fates[mutant.key] == "survived" and mutant.key not in equivalents]
    print(f"{len(mutants) - tally['does not compile']} mutants compile, and {tally['does not compile']} do not.")
    for layer in LAYERS:
        print(f"{tally[layer]:6} killed by {layer}")
    print(f"{tally['survived'] - len(unexplained):6} equivalent, as tools/equivalent_mutants.txt explains")
    print(f"{len(unexplained):6} survived")
    for mutant in unexplained:
        print(f"\nimpl/{mutant.file}:{mutant.line}\n- {mutant.before.strip()}\n+ {mutant.after.strip()}")
    stale = [mutant.key for mutant in mutants if mutant.key in equivalents and fates[mutant.key] != "survived"]
    for key in stale:
        print(f"Listed as equivalent, but killed by {fates[key]}: {key}")
    return 1 if unexplained or stale else 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the files of impl/ whose names hold this")
    parser.add_argument("--resume", action="store_true", help="keep the last run's results, but for unexplained survivors")
    parser.add_argument("--all", action="store_true", help="every mutant, not a fixed third of them")
    arguments = parser.parse_args()
    mutants = list({mutant.key: mutant for mutant in all_mutants() if arguments.pattern in mutant.file}.values())
    if not arguments.all:
        mutants = [mutant for mutant in mutants if zlib.crc32(mutant.key.encode()) % 3 == 0]
    if not mutants:
        parser.error(f"no file of impl/ matches {arguments.pattern!r}")
    fates: dict[str, str] = json.loads(SAVED.read_text()) if arguments.resume and SAVED.exists() else {}
    equivalents = listed_equivalents()
    fates = {key: fate for key, fate in fates.items() if fate != "survived" or key in equivalents}
    waiting = [mutant for mutant in mutants if mutant.key not in fates]

    started = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(CORES) as pool:
        trial = Trial(Path(scratch))
        # If the unchanged code failed a check, every mutant would seem to be killed.
        first_of_area = {area_of(mutant).files: mutant for mutant in waiting}
        unchanged = [Mutant(each.file, each.line, each.before, each.before) for each in first_of_area.values()]
        for mutant, fate in zip(unchanged, pool.map(trial.fate, unchanged)):
            if fate != "survived":
                sys.exit(f"impl/{mutant.file} fails unchanged: {fate}")
        for done, (mutant, fate) in enumerate(zip(waiting, pool.map(trial.fate, waiting)), 1):
            fates[mutant.key] = fate
            SAVED.with_suffix(".draft").write_text(json.dumps(fates, indent=1))
            SAVED.with_suffix(".draft").replace(SAVED)
            if done % 25 == 0:
                print(f"{done} of {len(waiting)}, {(time.monotonic() - started) / 60:.0f} min", file=sys.stderr)
    print(f"Took {(time.monotonic() - started) / 60:.0f} minutes.")
    return report(mutants, fates)


if __name__ == "__main__":
    sys.exit(main())
