"""flipcheck against itself: the corpus's problems, in runs that are disturbed or whose helpers are broken.

A disturbance must not matter, so the right solution gets exit 0 and the wrong one exit 1. A broken helper may also
bring exit 2, and never the other verdict. A trial is drawn from a seed, which its failure names.
"""
import os
import random
import shutil
import subprocess
import sys
from contextlib import contextmanager

from support import ROOT, CommandTest

# The others need a checker, an interactor or a tolerance of their own.
PROBLEMS = sorted(
    folder
    for folder in ROOT.glob("corpus/external/*")
    if {"brute.py", "input.spec"} <= set(os.listdir(folder))
    and not any(folder.glob("checker.*"))
    and not (folder / "flags").exists()
)

PEEK = "import io, sys, time, zlib\ntext = sys.stdin.read()\nsys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n"
NOW_AND_THEN = "zlib.crc32(text.encode()) % 7 == 3"
TOKENS = "import sys\ndef tokens(path): return open(path).read().split()\n"
SAME = "tokens(sys.argv[2]) == tokens(sys.argv[3])"
CHECKERS = {
    "testlib": TOKENS + f"sys.exit(0 if {SAME} else 1)\n",
    "icpc": TOKENS + "sys.exit(42 if sys.stdin.read().split() == tokens(sys.argv[2]) else 43)\n",
    "score": TOKENS + f"print(1.0 if {SAME} else 0.0)\n",
}

# Each fails if an earlier case ran in its process, and then leaves the same traces itself.
STATE_IN_PYTHON = """import atexit, builtins, math, sys
assert not hasattr(math, "trace") and not hasattr(builtins, "trace") and sys.getrecursionlimit() != 4321
math.trace = builtins.trace = 1
sys.setrecursionlimit(4321)
atexit.register(lambda: print(end=" "))
"""
STATE_IN_C = """#include <stdio.h>
#include <stdlib.h>
static int trace_runs;
static char* trace_block;
static void trace_at_exit(void) { if (trace_block[0]++ != 1) abort(); printf(" "); }
__attribute__((constructor)) static void leave_traces(void) {
  if (trace_runs++ != 0) abort();
  trace_block = (char*)calloc(64, 1);
  trace_block[0]++;
  atexit(trace_at_exit);
}
__attribute__((destructor)) static void check_traces(void) { if (trace_runs++ != 1) abort(); }
"""
# It holds the input in too short an array, and so passes on a damaged one to the real reference.
OVERRUN = """#include <stdio.h>
#include <stdlib.h>
struct { char text[24]; volatile char damaged; char rest[1 << 24]; } input;
int main(void) {
  FILE* real = popen("%s %s", "w");
  for (int at = 0, byte; (byte = getchar()) != EOF; at++) fputc(input.text[at] = byte, real);
  if (pclose(real) != 0) return 1;
  if (input.damaged) puts("7");
}
"""


class Setup:
    """A copy of a problem, and the command line that the changes below build up."""

    def __init__(self, problem, folder):
        shutil.copytree(problem, folder, ignore=shutil.ignore_patterns("input.spec", "gen.*", "valid.py"))
        self.problem, self.folder = problem, folder
        self.options = {"--reference": "brute.py", "--spec": problem / "input.spec", "--jobs": 1}
        self.environment = {}
        self.sanitize = self.busy = False

    def write(self, option, name, text):
        (self.folder / name).write_text(text)
        self.options[option] = name

    def reference_after(self, prelude):
        self.write("--reference", "brute.py", prelude + (self.problem / "brute.py").read_text())

    def use_generator(self, script=None):
        """`script` wraps a command that prints a case of the spec for the seed in $1."""
        del self.options["--spec"]
        self.options["--gen"] = next(self.problem.glob("gen.*"))
        if script:
            command = f'{CommandTest.program} gen --spec {self.problem / "input.spec"} --seed "$1"'
            self.write("--gen", "make.sh", "#!/bin/sh\n" + script.replace("CASE", command) + "\n")

    def leave_state_behind(self):
        for source in [*self.folder.glob("right.*"), *self.folder.glob("wrong.*")]:
            source.write_text((STATE_IN_PYTHON if source.suffix == ".py" else STATE_IN_C) + source.read_text())

    def overrun_in_reference(self):
        self.write("--reference", "short.c", OVERRUN % (sys.executable, self.folder / "brute.py"))
        self.sanitize = True


def nothing(setup):
    pass


DISTURBANCES = {
    "reference": {
        "as it is": nothing,
        "starts slowly": lambda it: it.reference_after("sum(range(1500000))\n"),
        "pauses": lambda it: it.reference_after(PEEK + f"if {NOW_AND_THEN}: time.sleep(0.15)\n"),
        "is the right solution": lambda it: it.options.update({"--reference": next(it.problem.glob("right.*"))}),
        "is a script": lambda it: it.write(
            "--reference", "brute.sh", f"#!/bin/sh\nexec {sys.executable} -S {it.folder / 'brute.py'}\n"
        ),
    },
    "checker": {
        "none": nothing,
        **{name: lambda it, text=text: it.write("--checker", "check.py", text) for name, text in CHECKERS.items()},
    },
    "cases": {
        "spec": nothing,
        "spec and validator": lambda it: it.options.update({"--validator": it.problem / "valid.py"}),
        "generator": Setup.use_generator,
        "generator is a script": lambda it: it.use_generator("exec CASE"),
        "generator writes a file": lambda it: it.use_generator("CASE > input.txt"),
    },
    "start": {
        "reused": nothing,
        "forked": lambda it: it.environment.update(FLIPCHECK_NO_REUSE="1"),
        "fresh": lambda it: it.environment.update(FLIPCHECK_NO_FORK_SERVER="1"),
    },
    "solution": {"as it is": nothing, "leaves state behind": Setup.leave_state_behind},
    "jobs": {str(jobs): lambda it, jobs=jobs: it.options.update({"--jobs": jobs}) for jobs in (1, 2, 5)},
    "machine": {"as it is": nothing, "busy": lambda it: setattr(it, "busy", True)},
}

BREAKAGES = {
    "reference crashes now and then": lambda it: it.reference_after(PEEK + f"assert not {NOW_AND_THEN}\n"),
    "reference crashes on long inputs": lambda it: it.reference_after(PEEK + "assert len(text.split()) < 40\n"),
    "reference overruns": Setup.overrun_in_reference,
    "reference answers at random": lambda it: it.reference_after("import os\nif os.urandom(1)[0] < 99: print(0)\n"),
    "checker accepts everything": lambda it: it.write("--checker", "check.py", "pass\n"),
    "checker accepts any numbers": lambda it: it.write(
        "--checker", "check.py", TOKENS + "sys.exit(any('?' in token for token in tokens(sys.argv[2])))\n"
    ),
    "checker rejects everything": lambda it: it.write("--checker", "check.py", "raise SystemExit(1)\n"),
    "checker crashes now and then": lambda it: it.write(
        "--checker",
        "check.py",
        f"import sys, zlib\ntext = open(sys.argv[1]).read()\nif {NOW_AND_THEN}: [][0]\n" + CHECKERS["testlib"],
    ),
    "validator accepts everything": lambda it: (it.use_generator(), it.write("--validator", "yes.py", "pass\n")),
    "validator crashes now and then": lambda it: it.write(
        "--validator", "valid.py", PEEK + f"if {NOW_AND_THEN}: import os; os.abort()\n"
    ),
    "generator crashes now and then": lambda it: it.use_generator(
        "CASE | head -n 1; [ $(($1 % 5)) != 1 ] && CASE | tail -n +2"
    ),
    "generator gives one case": lambda it: it.use_generator("set -- 1; exec CASE"),
}


@contextmanager
def busy_machine(wanted):
    cores = os.sched_getaffinity(0) if wanted else []
    hogs = [subprocess.Popen(["timeout", "600", "yes"], stdout=subprocess.DEVNULL) for _ in cores]
    try:
        yield
    finally:
        for hog in hogs:
            hog.terminate()
            hog.wait()


class SelfTest(CommandTest):
    def judge(self, setup, seed, right, wrong):
        """`right` and `wrong` are the exit codes that each solution may get."""
        options = [word for pair in setup.options.items() for word in pair]
        options += ["--seed", seed, *([] if setup.sanitize else ["--no-sanitize"])]
        # The wrong one gets a default run, as that is the run whose AC is a promise.
        for stem, budget, codes in (("wrong", [], wrong), ("right", ["--cases", 40], right)):
            source = next(setup.folder.glob(f"{stem}.*")).name
            environment = {**self.environment, "PYTHON": sys.executable, **setup.environment}
            with busy_machine(setup.busy):
                done = self.flipcheck("stress", source, *options, *budget, code=None, cwd=setup.folder, env=environment)
            self.assertIn(done.returncode, codes, f"{source}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")

    def disturb(self, seed, problems=PROBLEMS, but=()):
        """Consecutive seeds go through every choice of each kind, and the problem's draw mixes them."""
        problem = random.Random(seed).choice(problems)
        chosen = {}
        for kind, choices in DISTURBANCES.items():
            names = [name for name in choices if name not in but]
            random.Random(f"{kind} {seed // len(names)}").shuffle(names)
            chosen[kind] = names[seed % len(names)]
        with self.subTest(seed=seed, problem=problem.name, **chosen):
            setup = Setup(problem, self.folder / f"disturbed-{seed}")
            for kind, name in chosen.items():
                DISTURBANCES[kind][name](setup)
            self.judge(setup, seed, right={0}, wrong={1})

    def break_each_helper(self, seed, problems=PROBLEMS):
        draws = random.Random(seed)
        for number, (name, breakage) in enumerate(BREAKAGES.items()):
            problem = draws.choice(problems)
            with self.subTest(name, seed=seed, problem=problem.name):
                setup = Setup(problem, self.folder / f"broken-{seed}-{number}")
                breakage(setup)
                self.judge(setup, seed, right={0, 2}, wrong={1, 2})
