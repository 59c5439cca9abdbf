"""What the command tests share: the built programs, a scratch folder, and the corpus's solutions."""
import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("FLIPCHECK_BUILD", ROOT / "build"))
FLIPCHECK = BUILD / "flipcheck"
PROBLEMS = sorted(path.parent.name for path in ROOT.glob("corpus/*/samples"))
PROGRAMS = ROOT / "tests" / "programs"
PUBLIC_DATA = ROOT.parent / "shared" / "data"
needs_public_data = unittest.skipUnless(PUBLIC_DATA.is_dir(), "../shared/data is not here")
slow = unittest.skipUnless(os.environ.get("FLIPCHECK_FULL"), "it is for ./dev full")


def sample(problem, ending=".in"):
    return (ROOT / "corpus" / problem / "samples" / f"1{ending}").read_text()


def wrong_solutions():
    """(problem, name, verdict, score) for each edit in the corpus."""
    for edit in sorted(ROOT.glob("corpus/*/wrong/*.edit")):
        fields = dict(line.split(": ", 1) for line in edit.read_text().splitlines() if line[0] not in "+-")
        yield edit.parents[1].name, edit.stem, fields["verdict"], int(fields.get("score", 0))


def limited(kind, most):
    """Options for `call` that set one of the program's resource limits."""
    return {"preexec_fn": lambda: resource.setrlimit(kind, (most, most))}


class CommandTest(unittest.TestCase):
    program = FLIPCHECK
    # Tests share their builds and precompiled headers, but for those that look into the cache.
    shares_cache = True

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name)
        self.folder = self.root / "work"
        self.temporary = self.root / "tmp"
        self.folder.mkdir()
        self.temporary.mkdir()
        cache = BUILD / "test-cache" if self.shares_cache else self.root / "cache"
        self.environment = {**os.environ, "XDG_CACHE_HOME": str(cache), "TMPDIR": str(self.temporary)}

    def call(self, *words, code=0, stdin=b"", **options):
        done = subprocess.run(
            [str(word) for word in words],
            capture_output=True,
            timeout=1500,
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            **{"cwd": self.folder, "env": self.environment, **options},
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        if code is not None:
            self.assertEqual(done.returncode, code, f"{words}\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
        return done

    def flipcheck(self, *words, **options):
        """A command that would draw a fresh seed gets a fixed one, so that no test is random."""
        if words and words[0] in ("verify", "stress", "kernel") and "--seed" not in words:
            words = (words[0], "--seed", 1, *words[1:])
        return self.call(FLIPCHECK, *words, **options)

    def report(self, command, *words, **options):
        return json.loads(self.flipcheck(command, "--json", *words, **options).stdout)

    def refusal(self, *words, **options):
        done = self.flipcheck(*words, code=2, **options)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def solution(self, problem, name="solution"):
        folder = self.root / "solutions"
        if not folder.exists():
            self.call(BUILD / "tests" / "write_solutions", folder)
        return folder / problem / f"{name}.cpp"

    def copy_project(self):
        """A git repository with the files that are here now, committed or not."""
        copy = self.root / "project"
        self.call("git", "init", "--quiet", "--initial-branch=main", copy)
        listed = self.call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
        self.call("xargs", "-0", "cp", "--parents", "-P", "-t", copy, stdin=listed, cwd=ROOT)
        self.call("git", "add", ".", cwd=copy)
        self.call(
            "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Copy", cwd=copy
        )
        return copy
