"""kernel, on right, wrong, crashing and hanging kernels. tests/slow has more of each kind."""
import re
import shutil
import unittest

from kernel_support import CENTRE, RIGHT, KernelTest, discs, planted
from proving import needs_prover
from support import FLIPCHECK, ROOT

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
# Black is to move. The first has 12 empty squares, and the second has 40.
DEEP = "-XXXXX--O-XXOX--OOXOOOXXOXOXOXOXOOXXXOOXOXOOOOXX--OXXXO---OOOOO- X\n"
MIDGAME = "-" * 16 + "XOXOXOXO" * 3 + "-" * 24 + " X\n"


class Kernel(KernelTest):
    def test_a_right_kernel_is_timed_whatever_it_prints_or_reads_here(self):
        self.write("table.txt", "")
        start = """#include <cstdio>
        static int banner = std::puts("engine ready"), ready;
        extern "C" void flipcheck_init() { ready = std::fopen("table.txt", "r") != nullptr; }"""
        report = self.report("kernel", self.write_kernel("mine.cpp", start, "if (!ready) flips = 0"))
        self.assertEqual((report["ok"], report["functions"], report["assumes_centre"]), (True, ["flips"], []))
        self.assertGreater(report["cases"], 1_000_000)
        self.assertGreater(report["timings"][0]["nanoseconds"], 0)

    def test_wrong_moves_are_drawn_on_the_smallest_board(self):
        self.write("mine.cpp", RIGHT.read_text() + MOVES)
        report = self.report("kernel", "mine.cpp", "--flags", "-DLAST=63", code=1)
        self.assertEqual((report["failure"]["function"], discs(report)), ("moves", 2))
        self.assertRegex(self.flipcheck("kernel", "mine.cpp", "--flags=-DLAST=63", code=1).stdout, r"\[\+\].*\[\.\]")

    def test_wrong_answers_crashes_and_hangs_are_shrunk(self):
        for fault, expected in (
            ("flips = 0", "wrong answer"),
            ("*(volatile int*)0 = 1", "SIGSEGV"),
            ("for (volatile int n = 0;;) n = 1", "hangs"),
            ("__builtin_exit(0)", "ends the program"),
            ("__builtin_trap()", "is killed by SIG"),
        ):
            with self.subTest(fault):
                report = self.caught("--timeout", 0.3, FAULT=f"if (square == 9 && pop(flips) == 3) {fault}")
                self.assertIn(expected, report["fault"])
                self.assertEqual(report["failure"]["square"], 9)
                self.assertLessEqual(discs(report), 6)  # Three flips, in up to three runs.

    def test_a_fault_that_needs_18_flips_is_found(self):
        self.assertEqual(discs(self.caught(FAULT="if (square == 63 && pop(flips) == 18) flips = 0")), 21)

    def test_a_kernel_may_take_the_centre_to_be_filled(self):
        said = self.flipcheck("kernel", *planted(FAULT=f"if ({CENTRE} >> square & 1) __builtin_abort()")).stdout
        self.assertIn("Note: flips can fail when one of the four centre squares is empty", said)

    def test_a_fault_that_needs_an_earlier_call_is_said_to(self):
        report = self.caught(FAULT="static int armed; if (armed && square == 2) flips ^= 1; armed |= square == 1")
        self.assertIn("but only after 1 earlier call", report["fault"])

    def test_a_solver_that_misses_a_pass_is_drawn_with_the_best_play(self):
        words = planted(SOLVE_FAULT="if (empty == 1) passed = 1")
        self.assertRegex(self.flipcheck("kernel", *words, code=1).stdout, r"(?s)flipcheck_solve\(.*best play: pass ")

    def test_functions_are_found_in_libraries_and_beside_a_main(self):
        self.call("gcc", "-c", "-DLAST_FAULT=count *= 2", RIGHT, self.write("main.c", "int main() { return 1; }"))
        self.call("ar", "rc", "libengine.a", "kernel.o")
        report = self.report("kernel", "libengine.a", "main.o", code=1)
        self.assertEqual(report["functions"], ["flips", "last_flips"])
        self.assertEqual(int(report["failure"]["got"]), 2 * int(report["failure"]["expected"]))

    def test_a_file_that_is_no_kernel_is_an_error(self):
        self.assertIn(
            "C linkage", self.refusal("kernel", self.write("a.cpp", "long flipcheck_moves(long, long) { return 0; }"))
        )
        self.assertIn("does not build", self.refusal("kernel", self.write("b.cpp", "oops")))
        self.assertIn("found none", self.refusal("kernel", self.write("c.c", "int other;")))
        self.assertIn("UTF-16", self.refusal("kernel", self.write("d.c", RIGHT.read_text().encode("utf-16"))))

    def test_a_function_that_cannot_be_called_is_named(self):
        for name, prefix in (("a.cpp", ""), ("b.c", "static"), ("c.c", "inline")):
            self.write(name, prefix + " long flipcheck_moves(long mover, long opponent) { return 0; }")
            self.assertIn("flipcheck_moves is defined, but", self.refusal("kernel", RIGHT, name))

    def test_games_that_cannot_be_played_are_an_error(self):
        self.assertIn("games.txt:2:", self.refusal("kernel", RIGHT, "--games", self.write("games.txt", "f5\nf5a1\n")))

    def test_a_missing_prover_is_an_error_before_anything_is_built(self):
        alone = shutil.copy(FLIPCHECK, self.folder)
        self.assertIn("./dev prove", self.call(alone, "kernel", self.write("a.c", "oops"), "--prove", code=2).stderr)

    @needs_prover
    def test_the_prover_finds_a_rare_fault_that_a_flag_in_cc_plants(self):
        self.environment["CC"] = r"""gcc "-DFAULT=flips ^= mover == 0x123456789a00 && square == '\1'" """
        report = self.report("kernel", RIGHT, "--prove", code=1)
        self.assertEqual((report["failure"]["mover"], report["failure"]["square"]), ("0x0000123456789a00", 1))

    @needs_prover
    def test_a_proof_does_not_stand_for_a_build_that_reads_the_source_otherwise(self):
        """gcc evaluates these arguments from the right, and clang from the left."""
        helpers = """static int next(int* n) { return ++*n; } static int first(int a, int b) { return a; }
            static int order(void) { int n = 0; return first(next(&n), next(&n)); }"""
        self.environment["CC"] = "gcc"
        self.call("gcc", self.write("order.c", helpers + "int main(void) { return order(); }"), "-o", "order")
        if self.call("./order", code=None).returncode == 1:
            self.skipTest("this gcc evaluates arguments as clang does")
        self.write_kernel("k.c", helpers, "if (mover == 0x5a12340000a081 && order() == 2) flips = 0")
        self.assertEqual(self.report("kernel", "k.c", "--prove", code=1)["failure"]["mover"], "0x005a12340000a081")


class RecordedPositions(KernelTest):
    def solver(self, answer):
        """Only flipcheck_solve is defined. `answer` may use right(mover, opponent) and `empty`."""
        return self.write(
            "solver.c",
            f"""#define flipcheck_flips unused
            #define flipcheck_solve right
            #define SOLVE_FAULT
            #include "{RIGHT}"
            #undef flipcheck_solve
            int flipcheck_solve(uint64_t mover, uint64_t opponent) {{
              const int empty = pop(~(mover | opponent));
              return {answer};
            }}""",
        )

    def test_a_solver_is_checked_on_a_deep_position_that_is_set_up(self):
        solver = self.solver("empty == 12 ? 99 : right(mover, opponent)")
        report = self.report("kernel", solver, "--games", self.write("deep.obf", DEEP), code=1)
        self.assertEqual((report["failure"]["got"], discs(report)), ("99", 52))

    def test_it_is_an_error_if_no_position_can_be_checked(self):
        said = self.refusal("kernel", self.solver("right(mover, opponent)"), "--games", self.write("m.obf", MIDGAME))
        self.assertRegex(said, r"no position of --games can be checked:\n.*1 recorded position.*more than 10 empty")

    def test_positions_that_are_left_out_are_counted(self):
        self.write("games.obf", MIDGAME + "XO" + "-" * 62 + " X\n")
        fault = f"if (~(mover | opponent) & {CENTRE}) flips = 0"
        said = self.flipcheck("kernel", *planted(FAULT=fault, LAST_FAULT=""), "--games", "games.obf").stdout
        self.assertIn("flipcheck_flips is not asked about 1 recorded position. It has an empty centre square.", said)
        self.assertIn("flipcheck_last_flips is not asked about 2 recorded positions.", said)


class Conventions(KernelTest):
    def test_another_order_of_the_squares_is_named_with_the_moves_own_square(self):
        source = f"""#define flipcheck_flips right
            #include "{RIGHT}"
            #undef flipcheck_flips
            uint64_t flipcheck_flips(uint64_t mover, uint64_t opponent, int square) {{
              const uint64_t at = 1ULL << (square ^ 56);
              const uint64_t flips = (mover | opponent) & at ? 0 : right(mover, opponent, square ^ 56);
              return flips ? flips | at : 0;
            }}"""
        cause = self.report("kernel", self.write("k.c", source), code=1)["cause"]
        self.assertRegex(cause, r"square s is s \^ 56, and its flips hold the move's own square when the move is legal")

    def test_a_convention_is_not_named_if_a_fault_remains(self):
        fault = "if (pop(flips) != 18) flips |= 1ULL << square"
        self.assertIsNone(self.caught(FAULT=fault)["cause"])


class OtherLanguages(KernelTest):
    def test_the_author_is_told_what_to_do(self):
        self.assertIn("rustc -O --crate-type staticlib e.rs", self.refusal("kernel", self.write("e.rs", "fn f() {}")))
        for name, content in (("e.py", "def f(): pass"), ("e.jar", "PK\0\0")):
            self.assertRegex(self.refusal("kernel", self.write(name, content)), "(?s)static library.*perft --divide")

    @unittest.skipUnless(shutil.which("rustc"), "rustc is not on PATH")
    def test_the_manuals_rust_example(self):
        page = (ROOT / "docs" / "engine-authors.md").read_text()
        source, commands = re.search(r"```rust\n(.*?)```.*?```sh\n(.*?)```", page, re.S).groups()
        self.write("engine.rs", source)
        self.environment["PATH"] = f"{FLIPCHECK.parent}:{self.environment['PATH']}"
        self.assertIn("libengine.a: agrees with the reference", self.call("bash", "-ec", commands).stdout)


if __name__ == "__main__":
    unittest.main()
