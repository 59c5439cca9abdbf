"""report.html in a real browser."""
import os
import re
import unittest

from support import CommandTest

OFFLINE = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()
# Added to a copy of the page, to ask the browser what it laid out.
PROBE = """<script>
const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
document.title = [document.querySelectorAll('.board').length, document.querySelectorAll('.board td').length,
  style('td.black', '::before').backgroundColor, style('td.differs').backgroundColor,
  document.documentElement.scrollWidth <= innerWidth].join('|');
</script>"""


class Browser(CommandTest):
    def rendered(self, page):
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        return self.call(
            "chromium",
            *OFFLINE,
            *as_root,
            f"--user-data-dir={self.root / 'profile'}",
            "--window-size=500,800",
            "--dump-dom",
            (self.folder / page).as_uri(),
        ).stdout

    def test_boards_are_drawn_and_fit_a_narrow_window(self):
        self.flipcheck("stress", "uva220", self.solution("uva220", "missing-direction"), code=1)
        page = self.read("flipcheck-out/report.html")
        self.assertNotRegex(page, r"\b(src|href)=|url\(")
        self.write("probed.html", re.sub(r"<meta http-equiv.*>", "", page) + PROBE)
        self.assertIn("<title>3|192|rgb(17, 17, 17)|rgb(221, 51, 51)|true</title>", self.rendered("probed.html"))

    def test_a_programs_markup_stays_text(self):
        self.flipcheck(
            "stress", "replay", "--", "echo", "</pre></title><img src=x><script>document.title='run'</script>", code=1
        )
        shown = self.rendered("flipcheck-out/report.html")
        self.assertIn("&lt;img src=x&gt;", shown)
        self.assertNotRegex(shown, "<img|<script")


if __name__ == "__main__":
    unittest.main()
