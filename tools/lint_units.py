"""Lists what clang-tidy must read to see every source of a build once, largest first."""
import json
import re
import sys
from pathlib import Path

from project import ROOT


def sources_in(unit: Path) -> list[Path]:
    """Nothing for a file that the build generates from others."""
    if "Unity" in unit.parts:
        return [Path(name) for name in re.findall(r'#include "(.+)"', unit.read_text())]
    return [] if unit.is_relative_to(ROOT / "build") else [unit]


def main() -> None:
    commands = json.loads((Path(sys.argv[1]) / "compile_commands.json").read_text())
    sizes = {
        unit: sum(source.stat().st_size for source in sources_in(unit))
        for unit in {Path(each["file"]) for each in commands}
    }
    print(*(unit for unit in sorted(sizes, key=lambda unit: -sizes[unit]) if sizes[unit]), sep="\0", end="")


if __name__ == "__main__":
    main()
