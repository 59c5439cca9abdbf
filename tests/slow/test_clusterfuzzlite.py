""".clusterfuzzlite/build.sh leaves in OUT what ClusterFuzzLite needs, given the variables that it sets."""
import os
import re
import shutil
import unittest
import zipfile

from support import BUILD, ROOT, CommandTest

# ClusterFuzzLite's flags for AddressSanitizer, but for -stdlib=libc++.
FLAGS = (
    "-O1 -fno-omit-frame-pointer -gline-tables-only -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION"
    " -fsanitize=address -fsanitize-address-use-after-scope -fsanitize=fuzzer-no-link"
)
COMPILERS_OWN = r"libc6-dev|linux-libc-dev|libstdc\+\+|libgcc-|libclang-"


@unittest.skipUnless(shutil.which("clang++"), "clang++ is not on PATH")
class ClusterFuzzLite(CommandTest):
    def build(self):
        """As the Dockerfile lays it out. Only OUT is kept for the runs."""
        source, work, out = (self.root / name for name in ("src", "scratch", "out"))
        for folder in (source, work, out):
            folder.mkdir()
        project = self.copy_project().rename(source / "flipcheck")
        shutil.copy(project / ".clusterfuzzlite" / "build.sh", source)
        variables = {
            "SRC": str(source),
            "WORK": str(work),
            "OUT": str(out),
            "CC": "clang",
            "CXX": "clang++",
            "CFLAGS": FLAGS,
            "CXXFLAGS": FLAGS,
            "LIB_FUZZING_ENGINE": "-fsanitize=fuzzer",
        }
        environment = {"CMAKE_BUILD_PARALLEL_LEVEL": "2", **self.environment, **variables}
        self.call("bash", "-eux", source / "build.sh", cwd=project, env=environment)
        self.check_that_the_image_has_the_headers(work / "external-fuzz")
        shutil.rmtree(source)
        shutil.rmtree(work)
        return out

    def check_that_the_image_has_the_headers(self, build):
        """This machine has libraries that the image lacks, so a build that succeeds here proves too little."""
        if not shutil.which("dpkg-query"):
            return
        listed = self.call("ninja", "-C", build, "-t", "deps").stdout
        headers = {os.path.realpath(path) for path in re.findall(r"^ +(/usr/\S+)$", listed, re.M)}
        packages = set(re.findall(r"^([^: ]+):", self.call("dpkg-query", "--search", *headers).stdout, re.M))
        libraries = {name for name in packages if not re.match(COMPILERS_OWN, name)}
        installed = re.search(r"apt-get install (.*)", (ROOT / ".clusterfuzzlite" / "Dockerfile").read_text())[1]
        self.assertEqual(libraries, {name for name in installed.split() if name.endswith("-dev")})

    def test_each_target_stands_alone_and_runs_on_its_seeds(self):
        out = self.build()
        targets = (BUILD / "fuzz" / "targets.txt").read_text().split()
        self.assertCountEqual([path.name for path in out.iterdir() if os.access(path, os.X_OK)], targets)
        self.assertCountEqual([path.name for path in out.glob("*.dict")], os.listdir(ROOT / "fuzz" / "dictionaries"))
        for target in targets:
            with self.subTest(target):
                self.assertRegex(target, r"^[\w-]+$")
                self.assertNotIn("libfmt", self.call("ldd", out / target).stdout)
                if (ROOT / "corpus" / "fuzz" / target).is_dir():
                    self.run_on_seeds(out, target)

    def run_on_seeds(self, out, target):
        seeds = self.folder / target
        with zipfile.ZipFile(out / f"{target}_seed_corpus.zip") as archive:
            archive.extractall(seeds)
        names = os.listdir(ROOT / "corpus" / "fuzz" / target)
        self.assertCountEqual(os.listdir(seeds), names)
        options = [f"-dict={path}" for path in out.glob(f"{target}.dict")]
        done = self.call(out / target, *options, *seeds.iterdir())
        self.assertEqual(done.stderr.count("\nExecuted "), len(names))


if __name__ == "__main__":
    unittest.main()
