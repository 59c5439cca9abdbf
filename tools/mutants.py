"""Lists small changes to impl/: one operator, constant, mask, shift or condition each."""
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from project import ROOT, this_cpu_runs

# Binary operators have a space on each side after clang-format, which templates' brackets lack.
BINARY = {
    "+": "-",
    "-": "+",
    "*": "+",
    "/": "*",
    "%": "/",
    "&": "|",
    "|": "&",
    "^": "&",
    "<<": ">>",
    ">>": "<<",
    "&&": "||",
    "||": "&&",
    "==": "!=",
    "!=": "==",
    "<": "<=",
    "<=": "<",
    ">": ">=",
    ">=": ">",
    "|=": "&=",
    "&=": "|=",
    "^=": "&=",
    "+=": "-=",
    "-=": "+=",
    "*=": "+=",
}
OTHERS = {
    "++": "--",
    "--": "++",
    "!": "",
    "~": "",
    "true": "false",
    "false": "true",
    "std::min": "std::max",
    "std::max": "std::min",
}
# Why a mutant may survive. Only the first two sorts are harmless.
SORTS = {
    "equivalent": "equivalent",
    "tuning": "change only speed or size",
    "undefined": "have undefined behaviour that no check sees",
    "kernel": "change which kernel runs",
}
TOKEN = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|std::m(?:in|ax)\b|\w+|[-+*/%&|^<>=!~]+""")


@dataclass(frozen=True)
class Mutant:
    file: str  # Within impl/.
    line: int
    before: str
    after: str
    occurrence: int = 1  # Among the file's mutants that read alike.

    @property
    def key(self) -> str:
        """Names the change without its line number, so that it outlives edits elsewhere."""
        return f"{self.file}: {self.after.strip()}" + (f" (#{self.occurrence})" if self.occurrence > 1 else "")

    def apply(self, impl: Path) -> None:
        lines = (impl / self.file).read_text().split("\n")
        lines[self.line - 1] = self.after
        (impl / self.file).write_text("\n".join(lines))


def replacement_for(line: str, token: re.Match[str]) -> str | None:
    text = token[0]
    if text in BINARY:
        spaced = line[token.start() - 1] == " " and line[token.end() : token.end() + 1] in ("", " ")
        return BINARY[text] if spaced else None
    if re.fullmatch(r"0x[0-9a-f]+", text):
        mask = int(text, 16)
        return hex(mask & (mask - 1))
    if text.isdecimal():
        return str(int(text) + 1)
    if re.fullmatch(r"'[ 0-9A-Za-z,;-]'", text):
        return f"'{chr(ord(text[1]) + 1)}'"
    return OTHERS.get(text)


def mutants_of(file: Path) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for number, line in enumerate(file.read_text().split("\n"), 1):
        if line.lstrip().startswith(("#", "assert(", "static_assert(")) or not this_cpu_runs(file, number):
            continue
        for token in TOKEN.finditer(line):
            if (replacement := replacement_for(line, token)) is not None:
                after = line[: token.start()] + replacement + line[token.end() :]
                seen[after.strip()] += 1
                yield Mutant(file.name, number, line, after, seen[after.strip()])


def all_mutants() -> list[Mutant]:
    return [mutant for file in sorted((ROOT / "impl").glob("*.?pp")) for mutant in mutants_of(file)]


def written_since(revision: str, mutants: list[Mutant]) -> list[Mutant]:
    """Those whose line was not in its file then."""
    subprocess.run(
        ["git", "rev-parse", "--verify", "--end-of-options", revision], cwd=ROOT, capture_output=True, check=True
    )
    then = {}
    for file in {mutant.file for mutant in mutants}:
        shown = subprocess.run(["git", "show", f"{revision}:impl/{file}"], cwd=ROOT, capture_output=True, text=True)
        then[file] = {line.strip() for line in shown.stdout.split("\n")}
    return [mutant for mutant in mutants if mutant.before.strip() not in then[mutant.file]]


def listed_survivors() -> dict[str, str]:
    """Each listed mutant's key, with the sort that it stands under. It must have a reason above it."""
    sorts = {}
    sort = ""
    for paragraph in (ROOT / "tools" / "equivalent_mutants.txt").read_text().strip().split("\n\n"):
        lines = paragraph.split("\n")
        keys = [line for line in lines if not line.startswith("#")]
        if paragraph.startswith("["):
            sort = paragraph.strip("[]")
        elif keys and (sort not in SORTS or keys == lines):
            raise SystemExit(f"equivalent_mutants.txt: expected a reason and one of {list(SORTS)} above {keys[0]}")
        else:
            sorts.update(dict.fromkeys(keys, sort))
    return sorts
