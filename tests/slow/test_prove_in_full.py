"""The proofs that take more than a few seconds."""
import unittest

from proving import KERNELS, ProverTest, needs_avx2


class InFull(ProverTest):
    def test_the_rules_given_to_the_solver_are_the_reference(self):
        self.assertEqual(self.prove(KERNELS / "reference.cpp").stdout, "proved moves\nproved flips\n")

    @needs_avx2
    def test_operations_given_to_the_solver_agree_with_the_cpu(self):
        done = self.prove(self.record_operations(), flags="-march=haswell -DHIDDEN")
        self.assertEqual(done.stdout, "proved flips\n")

    def test_moves_by_trying_each_empty_square(self):
        source = self.kernel(
            """u64 flipcheck_moves(u64 m, u64 o) {
                 u64 moves = 0;
                 for (u64 rest = ~(m | o); rest; rest &= rest - 1) {
                   if (right_flips(m, o, __builtin_ctzll(rest))) moves |= rest & -rest;
                 }
                 return moves;
               }"""
        )
        self.assertEqual(self.prove(source).stdout, "proved moves\n")


if __name__ == "__main__":
    unittest.main()
