"""Runs the commands in the README and the manual, in a folder with the files that they mention."""
import re
import shutil

from support import PROGRAMS, ROOT, CommandTest, sample

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def without_figures(text):
    """Times, rates and counts that depend on the machine are not compared."""
    return [
        re.sub(r" *[\d,.]+", " #", line) if re.search(r"\d (s|ns|cases)\b", line) else line
        for line in text.splitlines()
    ]


def files_shown_in(page):
    """A block with a title is a file that the page's commands use."""
    return dict(re.findall(r'```\w+ title="(.*?)"\n(.*?)```', page.read_text(), re.S))


class DocsCommands(CommandTest):
    def run_the_docs_commands(self, program):
        self.environment["PATH"] = f"{program.parent}:{self.environment['PATH']}"
        self.write("mine.cpp", self.solution("uva220", "missing-direction").read_text())
        self.write("slow.cpp", self.solution("yinyang", "too-slow").read_text())
        self.write("mine.py", (PROGRAMS / "replay.py").read_text())
        self.write("mine.in", sample("uva220"))
        for name, original in (("sol.cpp", "wrong.cpp"), ("brute.py", "brute.py"), ("gen.cpp", "gen.cpp")):
            self.write(name, (ROOT / "corpus/external/max_subarray" / original).read_text())
        self.write("kernel.c", (PROGRAMS / "kernel.c").read_text())
        self.write("games.txt", "f5d6c3d3c4\nd3c3b3b2f5a3a1c1e3\n")
        ran = 0
        for page in PAGES:
            for name, text in files_shown_in(page).items():
                self.write(name, text)
            for kind, block in re.findall(r"```(sh|console)\n(.*?)```", page.read_text(), re.S):
                steps = (
                    re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
                    if kind == "console"
                    else [(line, None) for line in block.splitlines()]
                )
                for command, shown in steps:
                    if not command.startswith("flipcheck ") or "GiB" in command:
                        continue
                    with self.subTest(page=page.name, command=command):
                        shutil.rmtree(self.folder / "flipcheck-out", ignore_errors=True)
                        wrong = "exits 1" in command or (shown or "").startswith("WA")
                        done = self.call("bash", "-o", "pipefail", "-c", command, code=int(wrong))
                        if shown and "avx2" not in shown:
                            printed = iter(without_figures(done.stdout))
                            for line in without_figures(shown):
                                self.assertTrue(line == "..." or line in printed, f"{line!r} is not in\n{done.stdout}")
                    ran += 1
        self.assertGreater(ran, 15)
