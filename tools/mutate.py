"""Plants one bug at a time in impl/, and reports which layer of checks kills each."""
import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutant_trial import EMULATOR, LAYERS, Trial, area_of
from mutants import SORTS, Mutant, all_mutants, listed_survivors, written_since
from project import BUILD, CORES

SAVED = BUILD / "mutants.json"


def report(mutants: list[Mutant], fates: dict[str, str]) -> int:
    listed = listed_survivors()
    tally = Counter(fates[mutant.key] for mutant in mutants)
    unexplained = [mutant for mutant in mutants if fates[mutant.key] == "survived" and mutant.key not in listed]
    print(f"{len(mutants) - tally['does not compile']} mutants compile, and {tally['does not compile']} do not.")
    for layer in LAYERS:
        print(f"{tally[layer]:6} killed by {layer}")
    explained = Counter(listed.get(mutant.key) for mutant in mutants if fates[mutant.key] == "survived")
    for sort, meaning in SORTS.items():
        print(f"{explained[sort]:6} {meaning}, as tools/equivalent_mutants.txt explains")
    print(f"{len(unexplained):6} survived")
    for mutant in unexplained:
        print(f"\nimpl/{mutant.file}:{mutant.line}\n- {mutant.before.strip()}\n+ {mutant.after.strip()}")
    stale = [mutant.key for mutant in mutants if mutant.key in listed and fates[mutant.key] != "survived"]
    for key in stale:
        print(f"Listed as a survivor, but killed by {fates[key]}: {key}")
    return 1 if unexplained or stale else 0


def chosen(arguments: argparse.Namespace) -> list[Mutant]:
    mutants = [mutant for mutant in all_mutants() if arguments.pattern in mutant.file]
    if arguments.since:
        return written_since(arguments.since, mutants)
    return [mutant for mutant in mutants if arguments.all or zlib.crc32(mutant.key.encode()) % 3 == 0]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only the files of impl/ whose names hold this")
    parser.add_argument(
        "--resume", action="store_true", help="keep the last run's results, but for unexplained survivors"
    )
    parser.add_argument("--all", action="store_true", help="every mutant, not a fixed third of them")
    parser.add_argument("--since", metavar="REV", help="every mutant of the lines written since a git revision")
    arguments = parser.parse_args()
    try:
        mutants = chosen(arguments)
    except subprocess.CalledProcessError:
        parser.error(f"--since: expected a git revision, found {arguments.since!r}")
    if not mutants:
        parser.error(f"no line to mutate in the files of impl/ that match {arguments.pattern!r}")
    if not shutil.which(EMULATOR):
        parser.error(f"{EMULATOR} is needed, from the package qemu-user")
    fates: dict[str, str] = json.loads(SAVED.read_text()) if arguments.resume and SAVED.exists() else {}
    listed = listed_survivors()
    fates = {key: fate for key, fate in fates.items() if fate != "survived" or key in listed}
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
