"""flipcheck-prove: what it proves, what it catches, and what it declines to judge."""
import unittest

from proving import BIT, INSTRUCTIONS, KERNELS, ProverTest, needs_avx2, needs_x86
from support import PROGRAMS


class WholeKernels(ProverTest):
    def test_the_rules_given_to_the_solver_are_the_reference(self):
        done = self.prove(KERNELS / "reference.cpp", flags="-Dflipcheck_moves=left_to_the_slow_tests")
        self.assertEqual(done.stdout, "proved flips\n")

    def test_a_fault_on_one_board_of_the_last_square_is_found(self):
        fault = "-DFAULT='flips ^= mover == 0x123456789 && opponent == 0x7e00000000000000 && square == 63'"
        done = self.prove("--jobs=3", PROGRAMS / "kernel.c", flags=fault, code=1)
        self.assertEqual(done.stdout, "wrong flips 0x0000000123456789 0x7e00000000000000 63\n")

    def test_each_function_gets_a_line_and_a_board_outranks_an_unknown(self):
        moves = self.write("moves.cpp", 'extern "C" long flipcheck_moves(long, long) { return 0; }')
        flips = self.write("flips.c", "long flipcheck_flips(long m, long o, int s) { return clock(); }")
        lines = self.prove(moves, flips, flags="-include time.h", code=1).stdout.splitlines()
        self.assertRegex(lines[0], r"^wrong moves 0x\w{16} 0x\w{16} 0$")
        self.assertEqual(lines[1:], ["unknown flips a call to clock, which has no source, at flips.c:1"])

    def test_an_empty_centre_counts_unless_it_is_ruled_out(self):
        fault = "-DFAULT='flips ^= (~(mover | opponent) & 0x1818000000) != 0'"
        self.prove(PROGRAMS / "kernel.c", flags=fault, code=1)
        self.assertEqual(self.prove("--centre-filled", PROGRAMS / "kernel.c", flags=fault).stdout, "proved flips\n")

    @needs_avx2
    def test_operations_on_constants_agree_with_the_cpu(self):
        self.assertEqual(self.prove(self.record_operations(), flags=INSTRUCTIONS).stdout, "proved flips\n")

    def test_the_solver_gives_up_on_factoring(self):
        fault = "-DFAULT='flips ^= (__uint128_t)(mover | 1) * (opponent | 1) == PRODUCT'"
        product = "-DPRODUCT='(__uint128_t)0x3fffffffffffffc7 * 0x1fffffffffffffff'"
        done = self.prove("--seconds=1", PROGRAMS / "kernel.c", flags=f"{fault} {product}", code=2)
        self.assertRegex(done.stdout, r"^unknown flips .*the time ran out")


class Snippets(ProverTest):
    """Each snippet changes `f`, the right flips on square 0. Square 1 has a board with a wrong
    answer unless that is spared, which ends the run as soon as square 0 is proved."""

    def verdict(self, body, before="", name="k.c", flags="", stop=True):
        rest = "~f" if stop else "f"
        text = (
            f"{before} EXPORT u64 flipcheck_flips(u64 m, u64 o, int s) {{ u64 f = right_flips(m, o, s);"
            f" if (s != 0) return {rest}; {body}; return f; }}"
        )
        return self.prove(self.kernel(text, name), flags=flags, code=None).stdout.strip()

    def assert_right(self, body, *others, **options):
        self.assertRegex(self.verdict(body, *others, **options), r"^wrong flips \w+ \w+ 1$")

    def assert_wrong(self, body, *others, **options):
        self.assertRegex(self.verdict(body, *others, **options), r"^wrong flips \w+ \w+ 0$")

    def test_loops_over_bits(self):
        loop = "u64 rest = f; for (f = 0; {}; rest &= rest - 1) f |= 1ULL << __builtin_ctzll(rest)"
        self.assert_right(loop.format("rest"))
        self.assert_wrong("int n = 0; " + loop.format("rest && n++ < 17"))

    def test_a_loop_that_only_the_solver_can_end(self):
        self.assert_right("for (u64 x = m, n = 0; x; x = x << 4 & m) if (++n > 16) f = 1")
        self.assert_wrong("for (u64 x = m, n = 0; x; x = x << 4 & m) if (++n > 15) f = 1")

    def test_tables_of_numbers_pointers_and_functions(self):
        tables = """static const u64 a[] = {0, 1}, b[] = {2, 3}, *const rows[] = {a, b};
            static u64 zero(u64 x) { return 0; } static u64 same(u64 x) { return x; }
            static u64 (*const ways[])(u64) = {zero, same};"""
        self.assert_right("f ^= rows[m >> 9 & 1][m >> 8 & 1] ^ (m >> 8 & 3) ^ ways[o >> 63](1) ^ o >> 63", tables)
        self.assert_wrong("f ^= rows[m >> 9 & 1][m >> 8 & 1] == 3 && ways[o >> 63](1)", tables)

    def test_local_arrays_switches_and_structs(self):
        struct = "struct S { u64 x[3]; unsigned low : 3, high : 5; }; static void clear(struct S s) { s.x[0] = 0; }"
        body = """u64 list[4] = {0}; list[m >> 62] = f; struct S t; t.low = 2; t.x[0] = 1; clear(t);
            switch (m >> 62) { case 0: f = list[0]; break; case 1: case 2: f = list[1] | list[%d]; break;
                               default: f = list[3]; }
            f ^= t.low ^ t.x[0] ^ 3"""
        self.assert_right(body % 2, struct)
        self.assert_wrong(body % 3, struct)

    def test_tables_filled_at_start_up(self):
        tables = """static struct Table { u64 at[4]; Table() { for (int n = 0; n < 4; ++n) at[n] = n; } } made;
            static u64* heap; static u64 first_call() { static const u64 one = made.at[1]; return one; }
            EXPORT void flipcheck_init() { heap = new u64[4]; memcpy(heap, made.at, 32); first_call(); }"""
        self.assert_right("f ^= heap[m >> 62] ^ m >> 62 ^ first_call() ^ 1", tables, name="k.cpp")

    def test_start_up_that_the_kernel_does_not_depend_on_is_left_out(self):
        engine = """\n#include <stdio.h>\n#include <time.h>
            static struct Book { FILE* file = fopen("book", "r"); } book; static long seeded = time(0) * clock();
            static u64 keys[4], masks[4]; static long started;
            static void fill() { for (int n = 0; n < 4; ++n) masks[n] = n, keys[n] = rand(); }
            static void later() { static long calls = ftell(stdin); ++calls; }
            EXPORT void flipcheck_init() { srand(started = time(0)); fill(); later(); }"""
        self.assert_right("f ^= masks[m >> 62] ^ m >> 62", engine, name="k.cpp")
        self.assert_wrong("f ^= masks[m >> 62] == 3", engine, name="k.cpp")

    def test_start_up_that_may_reach_the_kernel_is_never_left_out(self):
        init = (
            "\n#include <stdio.h>\nstatic u64 t, *p; EXPORT void elsewhere(); %s EXPORT void flipcheck_init() { %s; }"
        )
        for functions, calls, what in [
            ("", "t = rand()", "a use of .*t, which start-up fills"),
            ("", "if (rand() == 5) t = 1", "a write that depends on the clock"),
            ("void a() { p = &t; } void b() { *p = ftell(0); }", "a(); b()", "a call to ftell"),
            ("void a() { elsewhere(); }", "a()", "a call to elsewhere"),
            ('void a() { __asm__(""); }', "a()", "inline assembly"),
            ("void a() { throw 1; } void b() { a(); }", "try { b(); } catch (...) { t = 1; }", "a call to __cxa_"),
        ]:
            with self.subTest(calls):
                verdict = self.verdict("f ^= t", init % (functions, calls), name="k.cpp", stop=False)
                self.assertRegex(verdict, f"^unknown flips .*{what}")

    def test_undefined_behaviour_is_found_even_where_it_changes_no_answer(self):
        for body, what in [
            ("f |= 0 & 1ULL << (m >> 57)", "shift"),
            ("f |= 0 & 1 << (m >> 32 << 32)", "shift"),
            ("f |= 0 & 1ULL << 64", "shift"),
            ("f |= 0 & __builtin_ctzll(m)", "zeros of 0"),
            ("f |= 0 & __builtin_clz(o)", "zeros of 0"),
            ("f |= 0 & 5 / (m >> 60)", "division by zero"),
            ("f |= (int)m + 2 < (int)m", "signed overflow"),
            ("static const char t[2][3]; f |= t[0][m >> 62]", "out of bounds"),
            ("static const char t[3]; const char* p = t; f |= p[m >> 62]", "out of bounds"),
            ("static const u64 t[2]; f |= *(const u64*)((const char*)t + (m >> 62))", "not aligned"),
            ("u64 x; if (m) x = f; f = x", "uninitialised"),
            ("for (int n = 0; n < 2; ++n) { u64 x; if (n == 0) x = 0; f |= x; }", "uninitialised"),
            ("u64 x[2]; x[0] = 0; if (x[m >> 63]) f += 0", "uninitialised"),
            ("char* p = calloc(1, 1); if (m == 2) free(p); f |= *p", "out of bounds"),
            ("if (m == 2) __builtin_unreachable()", "unreachable"),
            ("if (m == 2) abort()", "abort"),
        ]:
            with self.subTest(body):
                self.assertRegex(self.verdict(body), rf"^undefined flips \w+ \w+ 0 .*{what}.* at k.c:1$")

    def test_the_board_is_one_on_which_it_happens(self):
        verdict = self.verdict("if (o == 0x30) f |= 0 * (1 / (m - 0xc00))")
        self.assertRegex(verdict, "^undefined flips 0x0000000000000c00 0x0000000000000030 0 a division")
        verdict = self.verdict("u64 x; f |= x & (m == 0xc00 && o == 0x30)")
        self.assertRegex(verdict, "^undefined flips 0x0000000000000c00 0x0000000000000030 0 .*uninitialised")

    def test_what_is_guarded_is_not_accused(self):
        self.assert_right(
            "u64 x; if (m) x = __builtin_ctzll(m) + 5 / m; if (m & 2) f |= x < 1; f |= __builtin_ffsll(o) > 64;"
            'if (m & o) __asm__("")'
        )

    @needs_x86
    def test_a_vector_shift_is_undefined_only_in_c(self):
        header = "\n#include <emmintrin.h>\n"
        self.assert_right("f |= _mm_sll_epi64((__m128i){1}, (__m128i){m | 64})[0]", header)
        self.assertIn("an oversized shift", self.verdict("f |= ((__m128i){0} << (__m128i){m})[0]", header))

    def test_what_cannot_be_translated_is_never_proved(self):
        for body, what in [
            ("static int calls; if (m == 2) ++calls", "a write to global state"),
            ('if (m == 2) __asm__("")', "inline assembly"),
            ("if (m == 2) f |= (u64)&f & 1", "an address used as a number"),
            ("if (m == 2) for (;;) {}", "a loop that does not end"),
            ("static const u64 big = 1ULL << 64; f |= 0 & big", "clang warns: shift count"),
        ]:
            with self.subTest(body):
                self.assertRegex(self.verdict(body, stop=False), rf"^unknown flips {what}.* at k.c:1$")

    @needs_x86
    def test_an_undefined_vector_is_not_zero(self):
        self.assertIn("uninitialised", self.verdict("f |= _mm_undefined_si128()[0]", "\n#include <emmintrin.h>\n"))


class FrontEnd(ProverTest):
    """What the IR does not show. tests/slow has more of each kind."""

    def test_no_flag_or_pragma_hides_an_undefined_constant(self):
        text = '#pragma GCC diagnostic ignored "-Wshift-count-overflow"\nconst long top = 1L << 64;'
        self.assertRegex(self.added(text, flags="-w"), "^unknown flips clang warns: shift count.* at d.c:2$")

    def test_an_undefined_call_is_not_folded_away(self):
        verdict = self.added(BIT + "static const long top = bit(64);", "d.cpp")
        self.assertRegex(verdict, "^unknown flips clang warns: shift count 64 .* at d.cpp:1$")

    def test_a_line_that_only_the_tested_compiler_reads_is_named(self):
        verdict = self.added("int a;\n#if __GNUC__ >= 5\nint b;\n#endif\nint c;", "é.c", compiler="gcc")
        self.assertRegex(verdict, "^unknown flips .* é.c:3. CC=clang")

    def test_a_bit_field_that_gcc_computes_in_its_own_width_is_named(self):
        text = "typedef long T; long f(long x) { return (struct { int a : 3; T wide : 30 + 3; }){0, x}.wide + 1; }"
        self.assertRegex(self.added(text, compiler="gcc"), "^unknown flips .*`T wide : 33` in d.c. CC=clang")

    def test_a_value_that_depends_on_the_compiler_is_named(self):
        text = "#define NEW (__GNUC__ > 4)\n#if NEW || 1\nint a;\n#endif\nint b = NEW;"
        self.assertRegex(self.added(text, compiler="gcc"), "^unknown flips .*__GNUC__ at d.c:5. CC=clang")

    def test_ordinary_macros_and_constants_raise_none(self):
        text = """#include <assert.h>
            #define SUM(a, b) \\
                a + b
            constexpr long bit(int n) { return 1L << n; }
            template <long N> long f(int n) { if constexpr (N > 63) return 0; else return bit(N) + bit(n); }
            long g(int n) { assert(n); return SUM(f<bit(6)>(n),
                                                  f<63>(n)) + 1; }"""
        self.assertEqual(self.added(text, "d.cpp", "-w", "gcc"), "proved flips")


class Refusals(ProverTest):
    def test_bad_requests(self):
        right = PROGRAMS / "kernel.c"
        for words, message in [
            ([self.write("k.o", "")], "k.o: machine code cannot be proved"),
            (["absent.c"], "absent.c: no such file"),
            ([self.write("broken.c", "\nint x = ;")], "broken.c:2"),
            ([self.write("empty.c", "")], "define neither"),
            ([right, right], "does not link"),
            (["--jobs=0", right], "--jobs: expected a number"),
            (["--built-with=gcc", right, right], "one for each source"),
            (["--flags=-P", right], "hides where its lines come from"),
        ]:
            with self.subTest(words):
                done = self.prove(*words, code=2)
                self.assertEqual(done.stdout, "")
                self.assertIn(message, done.stderr)
        self.assertEqual(list(self.temporary.iterdir()), [])

    def test_a_misdeclared_function_is_named(self):
        source = 'long flipcheck_moves(long, long) { return 0; } extern "C" int flipcheck_flips() { return 0; }'
        self.assertEqual(
            self.prove(self.write("k.cpp", source), code=2).stdout.splitlines(),
            [
                "unknown moves flipcheck_moves needs C linkage",
                "unknown flips flipcheck_flips does not have the documented type",
            ],
        )

    def test_a_function_that_leaves_no_code_is_not_passed_over(self):
        source = "static long flipcheck_moves(long m, long o) { return 0; }"
        source += "inline long flipcheck_flips(long m, long o, int s) { return 0; }"
        self.assertEqual(self.prove(self.write("k.c", source), code=2).stdout.count("is static or inline"), 2)


if __name__ == "__main__":
    unittest.main()
