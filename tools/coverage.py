"""Fails unless the tests reach every line and branch of impl/ and reference/, and most of the harness."""
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from project import BUILD, CORES, ROOT, this_cpu_runs

PROGRAMS = [BUILD / "coverage" / "tests" / "flipcheck_tests", BUILD / "coverage" / "props" / "flipcheck_props"]
SIDES = ["impl", "reference"]
# The harness is also reached through the command.
COMMAND = BUILD / "coverage" / "flipcheck"
# These command tests are about impl/, the tools or the layers that have no floor.
SKIPPED_TESTS = "calculations|docs|emit|format1|layers|package|perft|prove|tools|verify|workflows"
# A new folder of the harness has the floor too.
LEAST_SHARE = 0.9
LAYERS_WITHOUT_A_FLOOR = {"builtin", "cli"}
# Marks a branch that this CPU cannot take. Assertions are compiled out.
EXEMPTION = re.compile(r"// Other CPUs only\.|__builtin_cpu_supports")


def export(profile: Path, form: str) -> str:
    return subprocess.run(
        [
            "llvm-cov",
            "export",
            f"-format={form}",
            f"-instr-profile={profile}",
            str(PROGRAMS[0]),
            f"-object={PROGRAMS[1]}",
            f"-object={COMMAND}",
        ],
        check=True,
        capture_output=True,
        text=True,
    ).stdout


def line_counts(profile: Path) -> Counter[tuple[str, int, str]]:
    counts: Counter[tuple[str, int, str]] = Counter()
    file = ""
    for record in export(profile, "lcov").splitlines():
        if record.startswith("SF:"):
            file = os.path.realpath(record[3:])
        elif record.startswith("DA:"):
            line, count = record[3:].split(",")
            counts[file, int(line), "line"] += int(count)
    return counts


def branch_counts(profile: Path) -> Counter[tuple[str, int, str]]:
    """A template's branch is reached if any instance reaches it. Constant conditions are no branches."""
    counts: Counter[tuple[str, int, str]] = Counter()
    for file in json.loads(export(profile, "text"))["data"][0]["files"]:
        name = os.path.realpath(file["filename"])
        for line, column, _, _, taken, not_taken, *_ in file["branches"]:
            if taken + not_taken > 0:
                counts[name, line, f"true at column {column}"] += taken
                counts[name, line, f"false at column {column}"] += not_taken
    return counts


def merged(scratch: str) -> Path:
    profile = Path(scratch) / "merged.profdata"
    raw = map(str, Path(scratch).glob("*.profraw"))
    subprocess.run(["llvm-profdata", "merge", "--failure-mode=all", "-o", str(profile), *raw], check=True)
    return profile


def short_layers(counts: Counter[tuple[str, int, str]]) -> list[str]:
    short = []
    for layer in sorted((ROOT / "harness").iterdir()):
        lines = [count for (file, _, _), count in counts.items() if Path(file).is_relative_to(layer)]
        reached = sum(count > 0 for count in lines)
        print(f"harness/{layer.name}/: {reached} of {len(lines)} lines, {reached / max(len(lines), 1):.1%}")
        if not lines or (layer.name not in LAYERS_WITHOUT_A_FLOOR and reached < LEAST_SHARE * len(lines)):
            short.append(f"harness/{layer.name}/: too few lines are reached")
    return short


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        # %c keeps the counters in the file, so a child that ends in exec, _exit or a signal is counted too.
        environment = {**os.environ, "LLVM_PROFILE_FILE": f"{scratch}/%c%4m.profraw"}

        def run(*words: str) -> None:
            done = subprocess.run(words, cwd=scratch, env=environment, capture_output=True, text=True, errors="replace")
            if done.returncode != 0:
                sys.exit(done.stdout + done.stderr)

        for program in PROGRAMS:
            # That test fills 2^32 entries, which takes too long with counters in every loop.
            run(str(program), "--gtest_brief=1", "--gtest_filter=-LayeredAtItsLimit.*")
        profile = merged(scratch)
        kinds = {"lines": line_counts(profile), "branches": branch_counts(profile)}
        run(
            "ctest",
            "--test-dir",
            str(COMMAND.parent),
            "-C",
            "full",
            "-j",
            str(CORES),
            "--output-on-failure",
            "-R",
            r"^commands\.|test_languages|test_library_programs",
            "-E",
            rf"^commands\.test_({SKIPPED_TESTS})$",
        )
        harness = line_counts(merged(scratch))

    missed = short_layers(harness)
    for side in SIDES:
        for kind, counts in kinds.items():
            places = [place for place in counts if Path(place[0]).parent == ROOT / side]
            unreached = [
                (place, Path(place[0]).read_text().split("\n")[place[1] - 1]) for place in places if not counts[place]
            ]
            exempt = {
                place
                for place, text in unreached
                if EXEMPTION.search(text) or not this_cpu_runs(Path(place[0]), place[1])
            }
            print(
                f"{side}/: {len(places) - len(unreached)} of {len(places)} {kind}"
                + (f", {len(exempt)} for other CPUs" if exempt else "")
            )
            missed += [
                f"{Path(file).relative_to(ROOT)}:{line}: {what} is not reached: {text.strip()}"
                for (file, line, what), text in unreached
                if (file, line, what) not in exempt
            ]
            if not places:
                missed.append(f"{side}/: no {kind} were measured")
    print("\n".join(missed))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
