"""Gives the prover every mutant of the flip kernels, and checks each verdict by running the mutant."""
import shutil
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from pathlib import Path

from mutants import Mutant, all_mutants
from project import HAS_AVX512, ROOT
from prove_kernel import KERNELS, SOURCE, flags_for, prove

FILES = ("flips_", "rays.hpp", "lines_avx2.hpp")
RUNNABLE = [kernel for kernel in KERNELS if kernel != "avx512" or HAS_AVX512]
COMPILER = ["g++", "-std=c++20", "-O2", "-w"]
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# Both sides hold a1, so the referee starts up and calls nothing.
NO_BOARD = ["moves", "1", "1", "0"]


class Fate(Enum):
    WRONG = "have a board on which they give a wrong answer when run"
    UNDEFINED = "have a board on which the sanitizers stop them"
    UNSET = "have a board on which they use an uninitialised value, which the sanitizers cannot see"
    BAD_TABLE = "are not proved, and the sanitizers stop them as they fill their tables"
    EQUIVALENT = "are proved equivalent, and pass random boards"
    UNCOMPILED = "do not compile"
    UNDECIDED = "are undecided"
    MISJUDGED = "have a verdict that running them contradicts"


def copy_impl(root: Path) -> Path:
    shutil.copytree(ROOT / "impl", root / "impl")
    return root


def passes_when_run(kernel: str, root: Path, referee: Path, question: list[str], sanitized: bool) -> bool | None:
    """None if it does not compile."""
    program = root / "referee"
    flags = flags_for(kernel, root) + (SANITIZERS if sanitized else [])
    if subprocess.run([*COMPILER, *flags, SOURCE, referee, "-o", program], capture_output=True).returncode != 0:
        return None
    return subprocess.run([program, *question], capture_output=True).returncode == 0


def fate_in(kernel: str, root: Path, referee: Path) -> Fate:
    done = prove(kernel, root, jobs=1)
    if "cannot compile" in done.stderr:
        return Fate.UNCOMPILED
    verdicts = [line.split()[:5] for line in done.stdout.splitlines()]
    kind, *question = next((words for words in verdicts if words[0] in ("wrong", "undefined")), ["equivalent"])

    passes = passes_when_run(kernel, root, referee, question, sanitized=kind == "undefined")
    if passes is None:
        return Fate.UNCOMPILED
    decided = done.returncode in (0, 1)
    if decided and passes == (kind == "equivalent"):
        return Fate[kind.upper()]
    if kind == "undefined" and "uninitialised" in done.stdout:
        return Fate.UNSET
    # Compilers fill a table differently if that is undefined, so any verdict but a proof is fair.
    if done.returncode != 0 and passes_when_run(kernel, root, referee, NO_BOARD, sanitized=True) is False:
        return Fate.BAD_TABLE
    return Fate.MISJUDGED if decided else Fate.UNDECIDED


def kernels_with(mutant: Mutant) -> list[str]:
    """Each kernel is built on the files of the one before it."""
    first = next((kernel for kernel in ("avx2", "avx512") if kernel in mutant.file), "portable")
    return RUNNABLE[RUNNABLE.index(first) :] if first in RUNNABLE else []


def fate_of(mutant: Mutant, referee: Path) -> Fate:
    with tempfile.TemporaryDirectory() as scratch:
        root = copy_impl(Path(scratch))
        mutant.apply(root / "impl")
        for kernel in kernels_with(mutant):
            if (fate := fate_in(kernel, root, referee)) != Fate.EQUIVALENT:
                return fate
    return Fate.EQUIVALENT


def try_mutants(jobs: int) -> int:
    mutants = [mutant for mutant in all_mutants() if mutant.file.startswith(FILES) and kernels_with(mutant)]
    tally: Counter[Fate] = Counter()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        referee = Path(scratch) / "referee.o"
        subprocess.run([*COMPILER, f"-I{ROOT}", "-c", SOURCE.with_name("referee.cpp"), "-o", referee], check=True)
        # If g++ could build nothing, no mutant would be checked.
        if any(fate_in(kernel, copy_impl(Path(scratch) / kernel), referee) != Fate.EQUIVALENT for kernel in RUNNABLE):
            raise SystemExit("The unchanged kernels cannot be built and run.")
        for mutant, fate in zip(mutants, pool.map(lambda each: fate_of(each, referee), mutants)):
            tally[fate] += 1
            print(f"{fate.name.lower():10} impl/{mutant.file}:{mutant.line}: {mutant.after.strip()}", flush=True)
    print(f"\nOf {len(mutants)} mutants:")
    for fate in Fate:
        print(f"{tally[fate]:6} {fate.value}")
    return 1 if tally[Fate.UNDECIDED] or tally[Fate.MISJUDGED] else 0
