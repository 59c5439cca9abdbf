"""Judges a package's submissions: as the ICPC format says, with no help from flipcheck, and by `stress`."""
import resource
import signal
import subprocess

import yaml
from support import CommandTest, wrong_solutions

# What a judge makes of each stated verdict. A refused allocation ends a program as any crash does.
JUDGED = {"WA": "WA", "PE": "WA", "RE": "RE", "MLE": "RE", "TLE": "TLE"}
FOLDERS = {"WA": "wrong_answer", "RE": "run_time_error", "TLE": "time_limit_exceeded"}


def stated_results(problem):
    """(verdict, score) by name, for each wrong solution that a judge can tell."""
    return {
        name: (verdict, score)
        for owner, name, verdict, score in wrong_solutions()
        if owner == problem and verdict != "UB"
    }


def settings_in(path):
    return yaml.safe_load(path.read_text()) if path.exists() else {}


class PackageTest(CommandTest):
    def package(self, problem, layout="icpc"):
        folder = self.folder / layout / problem
        self.flipcheck("package", problem, "--format", layout, "-o", folder)
        return folder

    def verdict(self, program, test, limits):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (limits["memory"] << 20,) * 2)
            resource.setrlimit(resource.RLIMIT_FSIZE, (limits["output"] << 20,) * 2)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.setitimer(signal.ITIMER_PROF, limits["seconds"])  # CPU time, and it outlives exec.

        output = self.folder / "output"
        with open(test) as given, open(output, "w") as written:
            run = subprocess.run([program], stdin=given, stdout=written, stderr=subprocess.DEVNULL, preexec_fn=limit)
        if run.returncode != 0:
            return {-signal.SIGPROF: "TLE", -signal.SIGXFSZ: "OLE"}.get(run.returncode, "RE")
        return "AC" if output.read_bytes() == test.with_suffix(".ans").read_bytes() else "WA"

    def judge(self, source, package):
        """The verdicts other than AC, and the score. Every test is run, up to the first that meets a limit."""
        limits = {
            **settings_in(package / "problem.yaml")["limits"],
            "seconds": float(self.read(package / ".timelimit")),
        }
        self.call("g++", "-O2", "-w", source, "-o", "solution")
        verdicts = {}
        for test in sorted(package.glob("data/secret/**/*.in")) + sorted(package.glob("data/sample/*.in")):
            if test.resolve() not in verdicts and not {"TLE", "OLE"} & set(verdicts.values()):
                verdicts[test.resolve()] = self.verdict(self.folder / "solution", test, limits)
        score = sum(
            settings_in(group / "testdata.yaml")["accept_score"]
            for group in package.glob("data/secret/*/")
            if group.is_dir() and all(verdicts.get(test.resolve()) == "AC" for test in group.glob("*.in"))
        )
        return set(verdicts.values()) - {"AC"}, score

    def assert_stress_agrees(self, package, source, *options):
        """`stress` on the package gives the submission the verdict of the folder that it is filed in."""
        accepted = source.parent.name == "accepted"
        report = self.report("stress", package, source, "--no-sanitize", *options, code=0 if accepted else 1)
        if not accepted:
            stated, _ = stated_results(package.name)[source.stem]
            self.assertEqual(JUDGED.get(report["verdict"]), JUDGED[stated], source)
