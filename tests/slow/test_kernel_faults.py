"""kernel on rare faults, on right kernels that look wrong, and with a prover's every answer."""
import platform
import shutil
import unittest

from kernel_support import CENTRE, RIGHT, KernelTest, discs, planted
from proving import needs_prover
from support import FLIPCHECK


class Faults(KernelTest):
    def test_a_move_list_of_33_is_too_short_with_the_centre_filled(self):
        report = self.caught(MOVES_FAULT=f"moves &= ~{CENTRE}; if (pop(moves) > 33) moves &= moves - 1")
        self.assertEqual(bin(int(report["failure"]["expected"], 16)).count("1"), 34)

    def test_a_kernel_with_code_for_the_centre_is_held_to_it(self):
        self.assertEqual(self.caught(FAULT="if (pop(flips) == 19) flips = 0")["assumes_centre"], [])

    def test_a_fault_is_not_shrunk_into_an_assumption(self):
        report = self.caught(FAULT=f"if (~(mover | opponent) & {CENTRE} || pop(flips) == 2) flips = 0")
        self.assertEqual(bin(int(report["failure"]["expected"], 16)).count("1"), 2)

    def test_a_call_that_waits_for_ever_hangs(self):
        self.write_kernel("mine.c", "#include <unistd.h>", "if (pop(flips) == 2) pause()")
        self.assertIn("hangs", self.report("kernel", "mine.c", "--timeout", 0.3, code=1)["fault"])

    def test_a_slow_call_is_no_hang(self):
        self.write_kernel("mine.c", "#include <unistd.h>", "static int met; if (pop(flips) == 18 && !met++) sleep(1)")
        self.assertEqual(self.report("kernel", "mine.c")["assumes_centre"], [])

    def test_a_crash_before_any_call_is_a_fault(self):
        self.write_kernel("mine.c", "void flipcheck_init(void) { __builtin_abort(); }")
        self.assertIn("before any call", self.report("kernel", "mine.c", code=1)["fault"])

    def test_a_fault_that_does_not_come_again_is_still_reported(self):
        self.write_kernel("mine.c", "#include <unistd.h>", 'if (pop(flips) == 2 && unlink("once") == 0) flips = 0')
        self.write("once", "")
        self.assertIn("not on every run", self.report("kernel", "mine.c", code=1)["fault"])

    @unittest.skipUnless(platform.machine() == "x86_64", "the instruction is x86's")
    def test_an_instruction_that_the_cpu_lacks_is_no_verdict(self):
        push_es = 'asm volatile(".byte 0x06")'  # No 64-bit CPU has it.
        self.assertIn("this CPU lacks", self.refusal("kernel", *planted(FAULT=push_es)))

    def test_right_endgame_functions_pass_and_wrong_ones_do_not(self):
        report = self.report("kernel", *planted(LAST_FAULT="", SOLVE_FAULT=""))
        self.assertEqual(report["functions"], ["flips", "last_flips", "solve"])
        self.assertGreaterEqual(int(self.caught(LAST_FAULT="count &= 15")["failure"]["expected"]), 16)
        for fault in ("if (passed) return lead", "if (passed && lead == 0) return empty"):
            self.assertEqual(self.caught(SOLVE_FAULT=fault)["failure"]["function"], "solve")

    def test_a_solver_that_tries_only_nine_moves_is_caught(self):
        self.assertEqual(self.caught(SOLVE_FAULT="", MOST_MOVES="9")["failure"]["function"], "solve")

    def test_recorded_games_add_their_positions(self):
        self.write("games.txt", "f5d6c3d3c4f4f6f3e6e7\n")
        after_ten_moves = "(mover | opponent) == 0x001038383c2c0000 && square == 0"
        report = self.caught("--games", "games.txt", FAULT=f"if ({after_ten_moves}) flips ^= 2")
        self.assertEqual(discs(report), 14)

    def test_cc_and_cxx_compile_their_own_sources(self):
        self.environment.update(CC="gcc -DFAULT=flips^=other()", CXX="g++ -DBIT=4")
        self.write("other.cpp", 'extern "C" int other() { return BIT; }')
        self.write("mine.c", f'int other(void);\n#include "{RIGHT}"\n')
        failure = self.report("kernel", "mine.c", "other.cpp", code=1)["failure"]
        self.assertEqual(int(failure["got"], 16) ^ int(failure["expected"], 16), 4)

    @needs_prover
    def test_a_right_kernel_is_proved_with_a_standard_for_one_of_its_languages(self):
        report = self.report("kernel", RIGHT, self.write("other.cpp", ""), "--flags=-std=c++17", "--prove")
        self.assertEqual(report["proof"], {"functions": ["flips"], "centre_filled": False})


class Proofs(KernelTest):
    """A script stands for flipcheck-prove, which has tests of its own."""

    def prove(self, says, exits, code, fault=""):
        program = shutil.copy(FLIPCHECK, self.folder)
        self.write("flipcheck-prove", f"#!/bin/sh\necho \"$@\" > arguments\necho '{says}'\nexit {exits}\n")
        (self.folder / "flipcheck-prove").chmod(0o755)
        done = self.call(program, "kernel", *planted(FAULT=fault), "--prove", "--seed", 1, code=code)
        return done.stdout + done.stderr

    def test_a_proof_says_what_it_covers(self):
        said = self.prove("proved flips", 0, 0, f"if ({CENTRE} >> square & 1) flips = 0")
        self.assertIn("Proved: flips, as clang reads the source, on every board with the centre filled.", said)
        self.assertIn("--centre-filled", self.read("arguments"))

    def test_a_board_is_confirmed_and_shrunk(self):
        said = self.prove("wrong flips 0x123456789a00 0xf0 1", 1, 1, "if (mover == 0x123456789a00) flips ^= 1")
        self.assertIn("flipcheck_flips(0x0000123456789a00, 0x0000000000000000, 1)", said)

    def test_anything_else_is_no_verdict(self):
        for says, exits, expected in (
            ("undefined flips 0x4 0x2 0 a shift at mine.c:7", 1, "a shift at mine.c:7"),
            ("unknown flips a loop at mine.c:9", 2, "a loop at mine.c:9"),
            ("proved moves", 0, "not proved"),
        ):
            self.assertIn(expected, self.prove(says, exits, 2))


if __name__ == "__main__":
    unittest.main()
