"""Fails unless the examples and properties reach every line and branch of impl/ and reference/."""
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from project import BUILD, ROOT

PROGRAMS = [BUILD / "coverage" / "tests" / "flipcheck_tests", BUILD / "coverage" / "props" / "flipcheck_props"]
SIDES = ["impl", "reference"]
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
            *(str(ROOT / side) for side in SIDES),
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
            file = record[3:]
        elif record.startswith("DA:"):
            line, count = record[3:].split(",")
            counts[file, int(line), "line"] += int(count)
    return counts


def branch_counts(profile: Path) -> Counter[tuple[str, int, str]]:
    """A template's branch is reached if any instance reaches it. Constant conditions are no branches."""
    counts: Counter[tuple[str, int, str]] = Counter()
    for file in json.loads(export(profile, "text"))["data"][0]["files"]:
        for line, column, _, _, taken, not_taken, *_ in file["branches"]:
            if taken + not_taken > 0:
                counts[file["filename"], line, f"true at column {column}"] += taken
                counts[file["filename"], line, f"false at column {column}"] += not_taken
    return counts


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        for program in PROGRAMS:
            # That test fills 2^32 entries, which takes too long with counters in every loop.
            subprocess.run(
                [str(program), "--gtest_brief=1", "--gtest_filter=-LayeredAtItsLimit.*"],
                check=True,
                cwd=scratch,
                capture_output=True,
                env={"LLVM_PROFILE_FILE": f"{scratch}/%p.profraw"},
            )
        profile = Path(scratch) / "merged.profdata"
        subprocess.run(
            ["llvm-profdata", "merge", "-o", str(profile), *map(str, Path(scratch).glob("*.profraw"))], check=True
        )
        kinds = {"lines": line_counts(profile), "branches": branch_counts(profile)}

    missed = []
    for side in SIDES:
        for kind, counts in kinds.items():
            places = [place for place in counts if Path(place[0]).parent == ROOT / side]
            unreached = [
                (place, Path(place[0]).read_text().split("\n")[place[1] - 1]) for place in places if not counts[place]
            ]
            exempt = sum(bool(EXEMPTION.search(text)) for _, text in unreached)
            print(
                f"{side}/: {len(places) - len(unreached)} of {len(places)} {kind}"
                + (f", {exempt} for other CPUs" if exempt else "")
            )
            missed += [
                f"{Path(file).relative_to(ROOT)}:{line}: {what} is not reached: {text.strip()}"
                for (file, line, what), text in unreached
                if not EXEMPTION.search(text)
            ]
            if not places:
                missed.append(f"{side}/: no {kind} were measured")
    print("\n".join(missed))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
