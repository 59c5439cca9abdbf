"""Builds a program again with a changed copy of impl/, reusing every other object of a build.

The new objects come first on the link line, so their code replaces the build's own.
"""
import json
import shlex
import shutil
import subprocess
from pathlib import Path

from project import ROOT

# Between them these hold all of impl/ that the checks run.
UNITS = [
    str(source.relative_to(ROOT))
    for folder in ("harness/builtin/sut", "impl")
    for source in sorted((ROOT / folder).glob("*.cpp"))
]
# Only flipcheck_tests calls into it.
PROBES = "harness/builtin/sut/probes.cpp"
PRECOMPILED = "algorithm array atomic bit functional istream memory numeric optional ostream set string vector".split()


class Build:
    """What a configured and built folder says about compiling and linking."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder = folder
        commands = json.loads((folder / "compile_commands.json").read_text())
        words = shlex.split(next(entry["command"] for entry in commands if entry["file"].endswith(UNITS[0])))
        self.compiler = [
            words[0],
            "-O1",
            "-ftree-vectorize",
            "-w",
            "-DNDEBUG",
            *(word for word in words if word.startswith(("-f", "-std"))),
        ]
        self.header = scratch / f"{folder.name}.hpp"
        self.header.write_text(
            "".join(f"#include <{name}>\n" for name in PRECOMPILED)
            + "#ifdef __x86_64__\n#include <immintrin.h>\n#endif\n"
        )
        subprocess.run([*self.compiler, "-x", "c++-header", str(self.header), "-o", f"{self.header}.gch"], check=True)
        self.includes = {
            unit: subprocess.run(
                [*self.compiler, f"-I{ROOT}", f"-I{folder}", "-MM", str(ROOT / unit)],
                check=True,
                capture_output=True,
                text=True,
            ).stdout
            for unit in UNITS
        }
        self.links: dict[str, tuple[Path, list[str]]] = {}

    def link_command(self, target: str) -> tuple[Path, list[str]]:
        if target not in self.links:
            if (self.folder / "build.ninja").exists():
                listed = subprocess.run(
                    ["ninja", "-t", "commands", target], cwd=self.folder, check=True, capture_output=True, text=True
                ).stdout
                self.links[target] = self.folder, shlex.split(listed.splitlines()[-1].split("&&")[1])
            else:
                script = next(self.folder.glob(f"**/CMakeFiles/{target}.dir/link.txt"))
                self.links[target] = script.parents[2], shlex.split(script.read_text())
        return self.links[target]


class Variant:
    """The programs of `build`, with the impl/ in `tree`, which differs in `changed_file`."""

    def __init__(self, build: Build, tree: Path, changed_file: str) -> None:
        self.build = build
        self.tree = tree
        self.folder = tree / build.folder.name
        self.folder.mkdir()
        self.units = [unit for unit in UNITS if f"impl/{changed_file}" in build.includes[unit]]
        self.compiles = all(self.compile(unit) for unit in self.units if unit != PROBES)

    def object_of(self, unit: str) -> Path:
        return self.folder / f"{Path(unit).stem}.o"

    def compile(self, unit: str) -> bool:
        source = (self.tree if unit.startswith("impl/") else ROOT) / unit
        folders = [f"-I{folder}" for folder in (self.tree, ROOT, self.build.folder)]
        compiling = subprocess.run(
            [*self.build.compiler, "-include", self.build.header, *folders, "-c", source, "-o", self.object_of(unit)],
            capture_output=True,
            text=True,
        )
        if "internal compiler error" in compiling.stderr:
            raise RuntimeError(compiling.stderr)
        return compiling.returncode == 0

    def compile_probes(self) -> bool:
        """Must come before flipcheck_tests is linked, if its probes are to see the change."""
        return PROBES not in self.units or self.compile(PROBES)

    def program(self, target: str) -> Path:
        path = self.folder / target
        if not path.exists():
            folder, words = self.build.link_command(target)
            words = [word for word in words if "--dependency-file" not in word]
            words[words.index("-o") + 1] = str(path)
            objects = [self.object_of(unit) for unit in self.units if self.object_of(unit).exists()]
            linker = ["-fuse-ld=lld"] if shutil.which("ld.lld") else []
            subprocess.run(
                [words[0], *objects, *words[1:], *linker, "-s", "-Wl,--allow-multiple-definition"],
                cwd=folder,
                check=True,
            )
        return path


def copy_impl(tree: Path) -> Path:
    return Path(shutil.copytree(ROOT / "impl", tree / "impl"))
