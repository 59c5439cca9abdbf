"""Runs the layers of checks on one mutant, cheapest first, until one kills it."""
import contextlib
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fuzz import FIXED_ADDRESSES, inputs_for
from mutants import Mutant
from project import BUILD, FUZZ_BUILD
from relink import Build, Variant, copy_impl

LAYERS = ["samples", "generated cases", "examples", "properties", "older CPUs", "fuzzers", "exhaustive"]
WALL_FACTOR = 30  # Only a deadlock should meet the limit on wall time.
EMULATOR = "qemu-x86_64"
# Where both kernels run and agree, nothing shows that the wrong one was chosen. These lack the faster ones.
OLDER_CPUS = ["Nehalem", "Haswell,-bmi2", "Haswell"]
KERNEL_CHOICE = re.compile(r"Kernel::|__builtin_cpu_supports")
REACH_EACH_KERNEL = "Kernels.*:Samples.*:Perft.CountsPasses*:Layered.HoldsTheRecurrence*"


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
    Area("perft|move_queues|slic", [], "Perft.*", "*perft*", ["perft"], "othello"),
    Area("layered|block_|combinations|analysis|symmetry", [], "Layered.*:Symmetry.*", "", ["layered"]),
    Area("parallel", [], "Parallel.*:Perft.*:Layered.*", "*perft*", ["perft", "layered"], "othello"),
    Area("alpha_beta", ["yinyang"], "YinYang.*", "YinYang.*", ["solver"]),
    Area(
        "table_|residues|yinyang",
        ["yinyang"],
        "Grammar.*:YinYang.*:Layered.*",
        "YinYang.*",
        ["solver", "parse_yinyang", "layered"],
        "yinyang",
    ),
    Area(
        "flips|lines_|rays|game|othello|replay",
        ["uva220", "replay"],
        "Simulator.*:Replay.*:Grammar.*:Kernels.*",
        "Othello.*",
        ["flips", "parse_uva220", "parse_replay"],
        "othello",
    ),
    Area(
        "",
        ["uva220", "replay", "yinyang"],
        "Grammar.*:Simulator.*:Replay.*:JudgeProgram.*:Kernels.*",
        "Inputs.*",
        ["parse_uva220", "parse_replay"],
    ),
]


def area_of(mutant: Mutant) -> Area:
    return next(area for area in AREAS if re.match(area.files, mutant.file))


def passes(command: list[str], folder: Path, seconds: int) -> bool:
    """A hang is a failure. `seconds` is CPU time, so that a busy machine kills no mutant."""
    limit = ["prlimit", "--core=0", f"--cpu={seconds}"]
    if "-seed=1" not in command:  # ASan needs more address space, and libFuzzer bounds memory itself.
        limit.append(f"--as={4 * 2**30}")
    with subprocess.Popen(
        [*limit, *command], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
    ) as check:
        try:
            return check.wait(WALL_FACTOR * seconds) == 0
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
        for cpu in OLDER_CPUS if KERNEL_CHOICE.search(mutant.before) else []:
            yield "older CPUs", [EMULATOR, "-cpu", cpu, *tests("flipcheck_tests", REACH_EACH_KERNEL)], 60
        sanitized = Variant(self.sanitized, tree, mutant.file)
        for target in area.fuzzers:
            (tree / target).mkdir()
            yield "fuzzers", [
                *FIXED_ADDRESSES,
                str(sanitized.program(f"fuzz_{target}")),
                "-seed=1",
                "-max_len=5000",
                "-max_total_time=1",
                str(tree / target),
                *inputs_for(target),
            ], 60
        if area.sweep:
            yield "exhaustive", verify(area.sweep, "--exhaustive", "--cases", "1"), 200

    def fate(self, mutant: Mutant) -> str:
        with tempfile.TemporaryDirectory(dir=self.scratch) as name:
            tree = Path(name)
            mutant.apply(copy_impl(tree))
            variant = Variant(self.plain, tree, mutant.file)
            if not variant.compiles or not variant.compile_probes():
                return "does not compile"
            for layer, command, seconds in self.checks(variant, tree, mutant):
                if not passes(command, tree, seconds):
                    return layer
            return "survived"
