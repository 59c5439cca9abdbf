"""Over 20 seeds, stress catches every wrong solution every time. Prints how long that takes."""
import statistics
import unittest

from support import CommandTest, wrong_solutions


class Seeds(CommandTest):
    def test_every_wrong_solution_is_caught_with_every_seed(self):
        medians = {}
        for problem, name, verdict, _ in wrong_solutions():
            # Shorter limits and a shorter plain pass only save waiting; the others run as users run them.
            quicker = {"TLE": ["--time-limit", 0.1, "--cases", 20], "UB": ["--cases", 20], "OLE": ["--output-limit", 1]}
            reports = [
                self.report(
                    "stress",
                    problem,
                    self.solution(problem, name),
                    "--seed",
                    seed,
                    "--out",
                    f"{problem}-{name}-{seed}",
                    *quicker.get(verdict, []),
                    code=1,
                )
                for seed in range(1, 21)
            ]
            self.assertEqual({report["verdict"] for report in reports}, {verdict}, (problem, name))
            if verdict in ("WA", "PE", "RE"):
                medians[problem, name] = statistics.median(report["seconds"] for report in reports)
        print(
            f"Finding and shrinking: median {statistics.median(medians.values()):.2f} s; "
            f"slowest solution {max(medians.values()):.2f} s, {max(medians, key=medians.get)}"
        )


if __name__ == "__main__":
    unittest.main()
