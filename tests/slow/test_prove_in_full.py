"""The proofs that take more than a few seconds."""
import unittest

from proving import BIT, INSTRUCTIONS, KERNELS, ProverTest, needs_avx2


class InFull(ProverTest):
    def test_the_rules_given_to_the_solver_are_the_reference(self):
        self.assertEqual(self.prove(KERNELS / "reference.cpp").stdout, "proved moves\nproved flips\n")

    @needs_avx2
    def test_operations_given_to_the_solver_agree_with_the_cpu(self):
        done = self.prove(self.record_operations(), flags=f"{INSTRUCTIONS} -DHIDDEN")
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


class Doubts(ProverTest):
    def test_no_undefined_call_is_folded_away(self):
        for text in [
            "long top = [](int n) { return 1L << n; }(64);",
            "const int counts[] = {64}; long top = bit(counts[0]);",
            "constexpr long f(long m) { if (!m) return 0; const long top = bit(-1); return top; }",
            "int f() { if (bit(64)) return 1; return 0; }",
            "constexpr int next(int n) { return n + 1; } int most = next(0x7fffffff);",
        ]:
            with self.subTest(text):
                self.assertRegex(self.added(BIT + text, "d.cpp"), "^unknown flips clang warns: .* at d.cpp:1$")

    def test_silence_that_a_flag_causes_is_no_proof(self):
        self.assertRegex(self.added("", flags="-Xclang -w"), "^unknown flips .*cannot be read")

    def test_a_macro_that_only_clang_defines_is_named(self):
        verdict = self.added("int a;\n#ifdef __clang__\n\n#define B\n#endif\nint c;", compiler="gcc")
        self.assertRegex(verdict, "^unknown flips .* d.c:4. CC=clang")

    def test_the_standard_library_raises_none(self):
        self.assertEqual(self.added("#include <bits/stdc++.h>", "d.cpp", compiler="gcc"), "proved flips")


if __name__ == "__main__":
    unittest.main()
