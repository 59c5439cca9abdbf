"""perft and analyse."""
import resource
import unittest

from support import CommandTest, limited, sample


class Calculations(CommandTest):
    def test_perft(self):
        self.assertRegex(self.flipcheck("perft", 9, "--jobs", 3).stdout, r"^perft 9 = 3005288\n.* leaves a second")
        self.assertEqual(self.report("perft", 0)["leaves"], 1)

    def test_analyse_agrees_with_the_sample_and_the_reference(self):
        report = self.report("analyse", "-", stdin=sample("yinyang"))
        self.assertEqual(
            (report["black"], report["white"], len(report["moves"]), len(report["best_line"])), (6, 10, 13, 13)
        )
        self.assertTrue(self.report("analyse", "--size", "3x4")["checked_by_reference"])

    def test_analyse_takes_a_large_board_with_few_empty_squares(self):
        report = self.report("analyse", stdin="0,0" + ",1" * 18 + "\r\n" + ("12" * 10 + "\r\n") * 19)
        self.assertEqual((report["black"] + report["white"], report["checked_by_reference"]), (400, True))

    def test_another_order_of_the_squares_gives_the_same_analysis(self):
        self.assertEqual(
            self.report("analyse", "--size", "5x5"), self.report("analyse", "--size", "5x5", "--shuffle", 1)
        )

    def test_analyse_refuses_what_will_not_fit_and_names_the_amount(self):
        self.assertRegex(self.refusal("analyse", "--size", "7x7"), r"49 empty squares need [\d.]+ TiB")
        self.assertIn("empty squares need", self.refusal("analyse", "--size", "1000x1000"))
        refusal = self.refusal("analyse", "--size", "5x6", "--shuffle", 1, **limited(resource.RLIMIT_AS, 2**27))
        self.assertRegex(refusal, r"need 198 MiB")

    def test_symmetry_brings_6x6_under_2_gib_and_a_confirmation_does_without_it(self):
        small = limited(resource.RLIMIT_AS, 2**30)
        self.assertRegex(self.refusal("analyse", "--size", "6x6", **small), r"need 1\.\d+ GiB")
        self.assertRegex(self.refusal("analyse", "--size", "6x6", "--shuffle", 1, **small), r"need 1[01][.\d]* GiB")

    def test_analyse_refuses_what_is_no_rectangle(self):
        self.assertIn("<stdin>:2: expected a row like the first (3 of", self.refusal("analyse", stdin="000\n00\n"))
        for size in ("5", "0x5", "5x", "-1x2", "axb"):
            self.assertIn("expected ROWSxCOLS", self.refusal("analyse", f"--size={size}"))


if __name__ == "__main__":
    unittest.main()
