"""stress gives every submission of every ICPC package that we write its stated verdict."""
import unittest

from packages import PackageTest
from support import PROBLEMS


class StressOnPackages(PackageTest):
    def test_every_submission(self):
        for problem in PROBLEMS:
            for layout in ("icpc", "icpc-2025"):
                package = self.package(problem, layout)
                for source in sorted(package.glob("submissions/*/*.cpp")):
                    # A shorter limit only saves waiting for those that never end.
                    slow = "(TLE)" in source.read_text().splitlines()[0]
                    with self.subTest(layout=layout, problem=problem, source=source.name):
                        self.assert_stress_agrees(package, source, *(["--time-limit", 0.2] if slow else []))


if __name__ == "__main__":
    unittest.main()
