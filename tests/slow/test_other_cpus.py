"""The portable path builds and passes on aarch64 and on an x86 without AVX2, under qemu."""
import json
import unittest

from support import FLIPCHECK, ROOT, CommandTest, sample

EMULATOR = ["qemu-aarch64", "-L", ROOT / "build" / "arm64"]
FOLDER = ROOT / "build" / "aarch64"


class OtherCpus(CommandTest):
    def test_aarch64_builds_and_agrees_with_the_reference(self):
        self.call(ROOT / "tools" / "arm64_sysroot.sh")
        self.call("cmake", "--preset", "aarch64", cwd=ROOT)
        self.call("cmake", "--build", "--preset", "aarch64", "--parallel", 2, cwd=ROOT)
        program = [*EMULATOR, FOLDER / "flipcheck"]
        report = json.loads(self.call(*program, "verify", "--cases", 300, "--json").stdout)
        self.assertEqual(report["skipped_kernels"], ["avx2", "avx512"])
        self.call(*program, "verify", "othello", "--exhaustive", "--cases", 1)
        self.assertIn("The reference agrees", self.call(*program, "analyse", "--size", "3x4").stdout)
        self.assertEqual(
            self.call(*program, "analyse", "--size", "4x5").stdout, self.flipcheck("analyse", "--size", "4x5").stdout
        )
        self.call(ROOT / "tools" / "same_bytes.sh", FLIPCHECK, *program)
        self.flipcheck("emit", "yinyang", "--simd", "-o", "simd.cpp")
        self.call("aarch64-linux-gnu-g++", *"-O2 -std=c++11 -pedantic-errors -Wall -Wextra -Werror simd.cpp".split())
        self.assertEqual(self.call(*EMULATOR, "a.out", stdin=sample("yinyang")).stdout, sample("yinyang", ".ans"))

    def test_an_x86_without_avx512_gets_avx2(self):
        self.assertIn("avx2", self.call("qemu-x86_64", "-cpu", "Haswell", FLIPCHECK, "perft", 8).stdout)

    def test_an_x86_without_avx2_gets_the_portable_path(self):
        old_cpu = ["qemu-x86_64", "-cpu", "Nehalem", FLIPCHECK]
        report = json.loads(self.call(*old_cpu, "verify", "--cases", 50, "--json").stdout)
        self.assertEqual(report["skipped_kernels"], ["avx2", "avx512"])
        self.assertIn("portable", self.call(*old_cpu, "perft", 8).stdout)
        self.assertIn("Black 9, White 11", self.call(*old_cpu, "analyse", "--size", "4x5").stdout)
        self.flipcheck("emit", "yinyang", "--simd", "-o", "simd.cpp")
        self.call("g++", "-O2", "simd.cpp")
        self.assertEqual(self.call(*old_cpu[:-1], "a.out", stdin=sample("yinyang")).stdout, sample("yinyang", ".ans"))


if __name__ == "__main__":
    unittest.main()
