"""stress in every language: right solutions pass, and wrong ones get the right verdict."""
import unittest

from support import PROGRAMS, CommandTest


class Languages(CommandTest):
    def test_right_wrong_and_broken_solutions(self):
        for source in sorted(PROGRAMS.glob("[Rr]eplay.*")):
            with self.subTest(source.name):
                text, name = source.read_text(), "my 解法" + source.suffix
                self.assertEqual(
                    self.report("stress", "replay", self.write(name, text), "--cases", 20)["verdict"], "AC"
                )
                self.write(name, text.replace("G H", "G I"))
                self.assertEqual(self.report("stress", "replay", name, code=1)["verdict"], "WA")
                self.write(name, ") " + text)
                self.assertEqual(self.report("stress", "replay", name, code=1)["verdict"], "CE")
                self.assertEqual({path.name for path in self.folder.iterdir()}, {name, "flipcheck-out"})
                (self.folder / name).unlink()

    def test_java_in_any_class_and_encoding_and_as_a_command(self):
        text = (PROGRAMS / "Replay.java").read_text()
        for variant in (text.replace("public class Replay", "class Main"), "package a.b;\n" + text):
            self.flipcheck(
                "stress", "replay", self.write("220.java", ("// 黑白棋\n" + variant).encode("gbk")), "--cases", 2
            )
        self.call("javac", "-d", ".", PROGRAMS / "Replay.java")
        self.flipcheck("stress", "replay", "--cases", 2, "--", "java", "Replay")

    def test_too_much_memory(self):
        for name, text in (
            ("a.py", "x = bytearray(1 << 30)"),
            ("a.java", "class A { public static void main(String[] a) { a = new String[1 << 28]; } }"),
            ("a.rs", 'fn main() { println!("{:p}", vec![1u8; 1 << 30].as_ptr()); }'),
        ):
            self.assertEqual(self.report("stress", "replay", self.write(name, text), code=1)["verdict"], "MLE", name)


if __name__ == "__main__":
    unittest.main()
