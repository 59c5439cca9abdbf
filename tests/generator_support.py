"""What the tests of users' generators share."""
import sys

from support import CommandTest


class GeneratorTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["PYTHON"] = sys.executable
        self.write("yes.py", "print('yes')")

    def stress(self, generator, *words, solution="yes.py", **options):
        words = ("--gen", generator, "--jobs", 1, *words)
        return self.report("stress", solution, "--reference", "yes.py", *words, **options)

    def cases(self, generator, *words, count=8):
        """The inputs that the solution is given."""
        log = self.folder / "log"
        log.write_text("")
        self.write("log.py", f"print(open(0).read(), end='|', file=open({str(log)!r}, 'a'))\nprint('yes')")
        self.notes = " ".join(self.stress(generator, "--cases", count, *words, solution="log.py")["notes"])
        return list(dict.fromkeys(log.read_text().split("|")[:-1]))

    def shrunk(self, generator, *words, fails="True"):
        """The generator's own smallest failure, and not a guess from its text."""
        self.write("wrong.py", f"words = open(0).read().split()\nprint('no' if {fails} else 'yes')")
        report = self.stress(generator, "--cases", 1000, *words, solution="wrong.py", code=1)
        return report["valid_input"] or report["input"]

    def assert_repeatable(self, generator, *words, count=4):
        cases = self.cases(generator, *words, count=count)
        self.assertGreaterEqual(len(cases), count)
        self.assertEqual(self.cases(generator, *words, count=count), cases)
        self.assertNotEqual(self.cases(generator, *words, "--seed", 2, count=count), cases)

    def blame(self, name, source, *words):
        return self.refusal("stress", "yes.py", "--reference", "yes.py", "--gen", self.write(name, source), *words)
