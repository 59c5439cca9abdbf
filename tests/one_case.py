"""For tests of the runner: tiny programs, judged on one case whose answer they know by heart."""
from support import CommandTest

# With one empty square, it leaves nothing to shrink.
CASE = "1 1 2 1\n1 2 1 1\n1 1 2 0\n1 2 2 2\n"
PRINT_IN_C = r'printf("Meruem\n10 6\n")'
PRINT_IN_PYTHON = r'print("Meruem\n10 6")'
PRINT_IN_SHELL = r"printf 'Meruem\n10 6\n'"
HEADERS = "".join(f"#include <{name}.h>\n" for name in "pthread signal stdio stdlib string time unistd".split())


def in_c(body="", before=""):
    """A program that is right if `body` lets it end."""
    return f"{HEADERS}{before}\nint main(void) {{\n{body};\n{PRINT_IN_C};\nreturn 0;\n}}\n"


class OneCaseTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.stress = ["stress", "yinyang", "--input", self.write("case.in", CASE), "--jobs", 1]

    def judged(self, *words, sanitize=False, code=None, **options):
        return self.report(*self.stress, *([] if sanitize else ["--no-sanitize"]), *words, code=code, **options)

    def verdict(self, *words, **options):
        return self.judged(*words, **options)["verdict"]

    def shell(self, script, **options):
        """`script` runs in bash, where $STRESS judges what follows it."""
        self.environment["STRESS"] = " ".join(map(str, [self.program, *self.stress]))
        return self.call("bash", "-c", script, **options)
