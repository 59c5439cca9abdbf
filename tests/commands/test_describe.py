"""The manual page and the completions, in the programs that read them."""
import unittest

from support import CommandTest


class Describe(CommandTest):
    def completions(self, line):
        self.write("completion", self.flipcheck("describe", "bash").stdout)
        script = 'source completion; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _flipcheck; echo "${COMPREPLY[@]}"'
        return self.call("bash", "-c", script, "bash", *line.split(" ")).stdout.split()

    def test_bash_completes_commands_flags_and_values(self):
        self.assertEqual(self.completions("flipcheck v"), ["validate", "verify"])
        self.assertEqual(self.completions("flipcheck solve y"), ["yinyang"])
        self.assertEqual(self.completions("flipcheck stress a.cpp --mem"), ["--memory-limit"])
        self.assertEqual(self.completions("flipcheck solve replay --with "), ["impl", "reference"])

    def test_zsh_gets_each_commands_flags(self):
        self.write("_flipcheck", self.flipcheck("describe", "zsh").stdout)
        script = (
            "_arguments() { print -l -- $@ }; words=(flipcheck solve --); CURRENT=3; f() { source ./_flipcheck }; f"
        )
        self.assertIn(
            "\n--with[Which side answers (default: impl)]:value:(impl reference)\n",
            self.call("zsh", "-fc", script).stdout,
        )

    def test_the_page_is_typeset_without_a_warning(self):
        done = self.call("groff", "-man", "-ww", "-Tascii", "-P-cbou", stdin=self.flipcheck("describe", "man").stdout)
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r"--time-limit N\s+CPU seconds for each case")


if __name__ == "__main__":
    unittest.main()
