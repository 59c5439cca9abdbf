"""stress in every language: right solutions pass, and wrong ones get the right verdict."""
import unittest

from one_case import OneCaseTest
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
            ("a.py", "x = b'x' * (1 << 30)"),
            ("a.java", "class A { public static void main(String[] a) { a = new String[1 << 28]; } }"),
            ("a.rs", 'fn main() { println!("{:p}", vec![1u8; 1 << 30].as_ptr()); }'),
        ):
            self.assertEqual(self.report("stress", "replay", self.write(name, text), code=1)["verdict"], "MLE", name)


# Each prints the answer to the one case, once it has read the first number. Then comes a way to fill memory.
NEWER = {
    "a.go": (
        'package main\nimport "fmt"\nvar kept [][]int\n'
        'func main() { var n int; fmt.Scan(&n); BODY; fmt.Println("Meruem\\n10", 5+n) }',
        "for { row := make([]int, 1000); row[n] = 1; kept = append(kept, row) }",
    ),
    "a.js": (
        'const n = parseInt(require("fs").readFileSync(0)); BODY; console.log("Meruem\\n10", 5 + n);',
        "for (const kept = []; ; ) kept.push(Array(1000).fill(n))",
    ),
    "a.kt": (
        'fun main() { val n = readLine()!!.take(1).toInt(); BODY; println("Meruem\\n10 ${5 + n}") }',
        "val kept = ArrayList<IntArray>(); while (n > 0) kept.add(IntArray(1000))",
    ),
    "a.cs": (
        "class A { static void Main() { int n = System.Console.Read() - 48; BODY; "
        'System.Console.WriteLine("Meruem\\n10 " + (5 + n)); } }',
        "var kept = new System.Collections.ArrayList(); while (n > 0) kept.Add(new string('x', 1000))",
    ),
    "a.py": (
        '#!/usr/bin/env pypy3\nimport __pypy__\nn = int(input()[0]); BODY\nprint("Meruem\\n10", 5 + n)',
        "kept = [[n] * 1000 for _ in range(10**9)]",
    ),
}


class OnOneCase(OneCaseTest):
    shares_cache = False

    def test_the_newer_languages(self):
        for name, (source, hoarding) in NEWER.items():
            with self.subTest(name):
                nothing = "pass" if name == "a.py" else ""
                for body, verdict in ((nothing, "AC"), (hoarding, "MLE"), (")", "CE")):
                    self.write(name, source.replace("BODY", body))
                    self.assertEqual(self.verdict(name, "--memory-limit", 200, "--time-limit", 5), verdict)

    def test_the_cache_follows_modules_and_includes(self):
        for name, source, other, text in (
            ("a.rs", "mod code; fn main() { std::process::exit(code::IT) }", "code/mod.rs", "pub const IT: i32 = {};"),
            ("a.pas", "begin {$I code} end.", "code.inc", "halt({})"),
        ):
            for code, verdict in ((0, "WA"), (1, "RE")):
                self.write(other, text.format(code))
                self.assertEqual(self.verdict(self.write(name, source)), verdict, name)

    def test_a_java_reference_whose_thread_dies_has_crashed(self):
        source = "class Main { public static void main(String[] a) { new Thread(() -> a[0].trim()).start(); } }"
        words = (self.write("one.py", "print(1)"), "--reference", self.write("Main.java", source), "--spec", "n=1..2")
        self.assertRegex(self.refusal("stress", *words), "(?s)exits with code 1.*ArrayIndexOutOfBounds")

    def test_java_is_read_as_utf8_in_any_locale(self):
        self.environment["LANG"] = self.environment["LC_ALL"] = "C"
        source = "class A { public static void main(String[] words) { System.out.print('●'); } }"
        self.assertEqual(self.judged(self.write("a.java", source))["output"], "●")

    def test_java_starts_in_the_class_that_is_named_as_its_file(self):
        main = "class %s { public static void main(String[] words) { System.out.print(%d); } }\n"
        source = main % ("Fenwick", 1) + main % ("Main", 2) + main % ("Solution", 3)
        self.assertEqual(self.judged(self.write("Solution.java", source))["output"], "3")

    def test_node_may_exit_before_it_has_written_everything(self):
        self.write("a.js", 'console.log("Meruem" + " ".repeat(300000) + "\\n10 6"); process.exit(0);')
        self.assertIn(self.verdict("a.js"), ("AC", "PE"))

    def test_a_broken_runtime_is_no_verdict(self):
        self.environment["JDK_JAVA_OPTIONS"] = "-XX:+UseG1GC"
        self.write("a.java", "class A { public static void main(String[] words) {} }")
        self.assertIn("even a trivial Java program", self.refusal(*self.stress, "a.java"))

    def test_node_runs_as_a_command_and_recurses_as_a_source(self):
        self.write("a.js", NEWER["a.js"][0].replace("BODY", ""))
        self.assertEqual(self.verdict("--", "node", "a.js"), "AC")
        self.write("a.js", NEWER["a.js"][0].replace("BODY", "const dive = (k) => k && dive(k - 1) + 1; dive(200000)"))
        self.assertEqual(self.verdict("a.js"), "AC")

    def test_an_edited_source_is_built_with_the_precompiled_header(self):
        self.write("c++", '#!/bin/sh\ncase "$*" in *solution*) exec g++ -H "$@" 2>> headers;; esac\nexec g++ "$@"')
        (self.folder / "c++").chmod(0o755)
        self.environment["CXX"] = "./c++"
        for margin, verdict in ((6, "AC"), (7, "WA")):
            self.write("a.cpp", f'#include <bits/stdc++.h>\nint main() {{ std::cout << "Meruem\\n10 {margin}\\n"; }}')
            self.assertEqual(self.verdict("a.cpp"), verdict)
        self.assertEqual(self.read("headers").count("stdc++.h.gch\n"), 1)
        [header] = self.root.glob("cache/flipcheck/*/bits/*.gch")
        header.write_bytes(header.read_bytes()[: 20 << 20])
        self.write("a.cpp", self.read("a.cpp").replace("7", "6") + "\n")
        self.assertEqual(self.verdict("a.cpp"), "AC")


if __name__ == "__main__":
    unittest.main()
