"""The docs' commands run, print what is shown, and their links lead somewhere."""
import re
import unittest

import docs_commands
from support import FLIPCHECK


class Docs(docs_commands.DocsCommands):
    def test_commands(self):
        self.run_the_docs_commands(FLIPCHECK)

    def test_links(self):
        for page in docs_commands.PAGES:
            for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), (page, link))


if __name__ == "__main__":
    unittest.main()
