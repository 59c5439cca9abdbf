"""On every package that we write, stress gives each submission its stated verdict."""
import shutil
import unittest

from packages import PackageTest
from support import PROBLEMS


class StressOnPackages(PackageTest):
    def unzipped(self, problem):
        folder = self.folder / "domjudge" / problem
        self.flipcheck("package", problem, "--format", "domjudge", "-o", f"{problem}.zip")
        shutil.unpack_archive(self.folder / f"{problem}.zip", folder)
        return folder

    def test_every_submission(self):
        for problem in PROBLEMS:
            packages = [self.package(problem, layout) for layout in ("icpc", "icpc-2025", "oj", "tioj")]
            sources = sorted(packages[0].glob("submissions/*/*.cpp"))
            self.assertTrue(sources)
            for package in [*packages, self.unzipped(problem)]:
                for source in sources:
                    # A shorter limit only saves waiting for those that never end.
                    slow = "(TLE)" in source.read_text().splitlines()[0]
                    with self.subTest(layout=package.parent.name, problem=problem, source=source.name):
                        self.assert_stress_agrees(package, source, *(["--time-limit", 0.2] if slow else []))


if __name__ == "__main__":
    unittest.main()
