"""kernel, on right, wrong, crashing and hanging flip kernels."""
import unittest

from support import PROGRAMS, CommandTest

RIGHT = PROGRAMS / "kernel.c"
MOVES = """
extern "C" uint64_t flipcheck_moves(uint64_t mover, uint64_t opponent) {
  uint64_t moves = 0;
  for (int at = 0; at < LAST; ++at) {
    if (!((mover | opponent) >> at & 1) && flipcheck_flips(mover, opponent, at)) moves |= 1ULL << at;
  }
  return moves;
}
int main() { return 1; }
"""


class Kernel(CommandTest):
    def discs(self, report):
        return sum(bin(int(report["failure"][side], 16)).count("1") for side in ("mover", "opponent"))

    def test_a_right_kernel_is_timed(self):
        report = self.report("kernel", RIGHT)
        self.assertEqual((report["ok"], report["functions"]), (True, ["flips"]))
        self.assertGreater(report["cases"], 1_000_000)
        self.assertGreater(report["timings"][0]["nanoseconds"], 0)

    def test_wrong_moves_are_drawn_on_the_smallest_board(self):
        self.write("mine.cpp", RIGHT.read_text() + MOVES)
        report = self.report("kernel", "mine.cpp", "--flags", "-DLAST=63", code=1)
        self.assertEqual((report["failure"]["function"], self.discs(report)), ("moves", 2))
        self.assertRegex(self.flipcheck("kernel", "mine.cpp", "--flags=-DLAST=63", code=1).stdout, r"\[\+\].*\[\.\]")

    def test_wrong_answers_crashes_and_hangs_are_shrunk(self):
        for fault, expected in (
            ("flips = 0", "wrong answer"),
            ("*(volatile int*)0 = 1", "SIGSEGV"),
            ("for (volatile int n = 0;;) n = 1", "hangs"),
            ("__builtin_exit(0)", "ends the program"),
        ):
            with self.subTest(fault):
                report = self.report(
                    "kernel",
                    RIGHT,
                    "--flags",
                    f"'-DFAULT=if (square == 9 && __builtin_popcountll(flips) == 3) {fault}'",
                    code=1,
                )
                self.assertIn(expected, report["fault"])
                self.assertEqual(report["failure"]["square"], 9)
                self.assertLessEqual(self.discs(report), 6)  # Three flips, in up to three runs.

    def test_a_file_that_is_no_kernel_is_an_error(self):
        self.assertIn(
            "C linkage", self.refusal("kernel", self.write("a.cpp", "long flipcheck_moves(long, long) { return 0; }"))
        )
        self.assertIn("does not build", self.refusal("kernel", self.write("b.cpp", "oops")))


if __name__ == "__main__":
    unittest.main()
