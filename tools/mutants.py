"""Lists small changes to impl/: one operator, constant, mask, shift or condition each."""
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from project import ROOT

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
TOKEN = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|std::m(?:in|ax)\b|\w+|[-+*/%&|^<>=!~]+""")


@dataclass(frozen=True)
class Mutant:
    file: str  # Within impl/.
    line: int
    before: str
    after: str

    @property
    def key(self) -> str:
        """Names the change without its line number, so that it outlives edits elsewhere."""
        return f"{self.file}: {self.after.strip()}"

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
    for number, line in enumerate(file.read_text().split("\n"), 1):
        if line.lstrip().startswith(("#", "assert(")):
            continue
        for token in TOKEN.finditer(line):
            if (replacement := replacement_for(line, token)) is not None:
                yield Mutant(file.name, number, line, line[: token.start()] + replacement + line[token.end() :])


def all_mutants() -> list[Mutant]:
    return [mutant for file in sorted((ROOT / "impl").glob("*.?pp")) for mutant in mutants_of(file)]


def listed_equivalents() -> dict[str, str]:
    """Each mutant's key, with the reason in the paragraph above it."""
    reasons = {}
    for paragraph in (ROOT / "tools" / "equivalent_mutants.txt").read_text().split("\n\n"):
        lines = paragraph.strip().split("\n")
        reason = " ".join(line.removeprefix("# ") for line in lines if line.startswith("#"))
        reasons.update({line: reason for line in lines if reason and not line.startswith("#")})
    return reasons
