"""`flipcheck spec` drafts a spec from samples. In the tables, a slash stands for a line's end."""
import re
import unittest

from support import ROOT, CommandTest

DRAFTS = [
    (["3/3/1 2/3 2/2/2 1/4/1 4/2 4/3 1/"], "t=1..10; t*{; n=1..10; tree(n); }"),
    (
        ["4 3/1 2/3 2/4 2/2/4 1/3 4/", "2 1/2 1/1/1 2/"],
        "n=1..10 m=1..10; graph(n,m,simple,connected); q=1..10; q*{ x=1..n y=1..n }",
    ),
    (["5 2/3 1 5 4 3/", "3 3/70 7 7/"], "n=1..10 k=1..n; a[n]=1..100"),
    (["-7 1000000000000/", "5 0/"], "x=-10..10 y=0..1e12"),
    (["2/0.5 12.25/", "3/3 1 1.5/"], "n=1..10; a[n]=0..100.00"),
    (["8/2 3 5 8 13 21 34 55/", "2/-4 9/"], "n=1..10; a[n]=-100..100 sorted distinct"),
    (["3/10 20 30/", "1/7/"], "n=1..10; a[n]=1..100"),
    (["4/2 4 1 3/", "2/1 2/"], "n=1..10; p=perm(n)"),
    (["4/0 3 1 2/", "2/1 0/"], "n=1..10; p=perm(0..n-1)"),
    (["5/1 1 3 2/", "3/1 2/"], "n=1..10; p=parents(n)"),
    (["2/7 9 7 5/", "1/8 8/"], "n=1..10; a[2*n]=1..10"),
    (["2 3/.#./..#/", "1 2/#./"], "n=1..10 m=1..10; n*{ s=[#.]{m} }"),
    (["stress/tested/", "abc/xyz/"], "s=[a-z]{1,10}; t=[a-z]{len(s)}"),
    (["^>v<,|/", "]-\\/"], r"s=[a-z\,\-<>\\\]\^\|]{1,10}"),
    (["4/1 2 70/3 2 5/2 4 9/", "2/2 1 8/"], "n=1..10; tree(n) w=1..100"),
    (["5 4/1 2/3 2/1 3/5 4/", "2 1/2 1/"], "n=1..10 m=1..10; graph(n,m,simple)"),
    (["3 2/0 1/0 2/", "4 4/0 1/1 2/2 3/0 3/"], "n=1..10 m=1..10; graph(0..n-1,m,simple,connected) u<v"),
    (["4 3/9 70 8 8/1 3/2 2/1 4/", "2 2/5 5/1 2/2 2/"], "n=1..10 m=1..10; a[n]=1..100; m*{ l=1..n r=l..n }"),
    (["4/add 15/pop/add 70/pop/", "3/add 9/add 8/pop/"], 'q=1..10; q*{ "add" x=1..100 | "pop" }'),
    (["3/3/abc/1/z/5/hello/"], "t=1..10; t*{; n=1..10; s=[a-z]{n}; }"),
    (
        ["3/2/9 9/7 8/3/7 1 7/8 9 6/1/5/4/"],
        "t=1..10; t*{; n=1..10; a[n]=1..10; b[n]=1..10; }",
    ),
    (
        ["2//2/7 7//3/9 8 9/", "3//1/5//1/4//4/6 6 6 5/"],
        "t=1..10; t*{; e[0]=0; n=1..10; a[n]=1..10; }",
    ),
    (
        ["3 3/1 2 3/1 2 1/1 3 6/2 3 2/", "2 1/7 7/1 2 9/"],
        "n=1..10 m=1..10; a[n]=1..10; graph(n,m,simple,connected) u<v w=1..10",
    ),
]


def in_one_line(draft):
    lines = (re.sub(r"(^| )# .*", "", line).strip() for line in draft.splitlines())
    return "; ".join(line for line in lines if line)


class Drafting(CommandTest):
    def samples(self, *texts):
        return [self.write(f"{number}.in", text.replace("/", "\n")) for number, text in enumerate(texts, 1)]

    def test_a_draft_has_the_layout_and_the_rules_and_accepts_its_samples(self):
        for texts, expected in DRAFTS:
            with self.subTest(expected):
                files = self.samples(*texts)
                draft = self.flipcheck("spec", *files).stdout
                self.assertEqual(in_one_line(draft), expected)
                self.flipcheck("validate", "--spec", self.write("draft.spec", draft), *files)

    def test_the_page_shows_what_the_command_prints(self):
        page = (ROOT / "docs" / "drafting.md").read_text()
        self.assertIn(self.flipcheck("spec", *self.samples("5 2/31 4 15 9 26/", "3 3/2 7 1/")).stdout, page)

    def test_a_source_gives_its_own_samples_and_a_folder_gives_all(self):
        self.write("a.py", "")
        self.write("b.py", "")
        self.write("test/a/1.in", "word\n")
        self.write("test/b/1.in", "3\n9 7 9\n")
        self.assertEqual(in_one_line(self.flipcheck("spec", "b.py").stdout), "n=1..10; a[n]=1..10")
        self.assertEqual(in_one_line(self.flipcheck("spec", "test/a").stdout), "s=[a-z]{1,10}")

    def test_a_sample_gives_the_same_draft_however_it_was_saved(self):
        clean = self.flipcheck("spec", stdin="3\n9 7 9\n").stdout
        for saved in (b"3\r\n9 7 9", b"\xef\xbb\xbf3 \n9\t7  9\n\n", "3\r\n9 7 9\r\n".encode("utf-16")):
            self.assertEqual(self.flipcheck("spec", self.write("1.in", saved)).stdout, clean)

    def test_a_refusal_names_its_cause(self):
        self.assertIn("1.in is empty", self.refusal("spec", *self.samples("/")))
        self.assertIn("1.in:2: a spec describes only", self.refusal("spec", *self.samples("2/1\u00a02/")))
        self.assertIn("named like an answer", self.refusal("spec", self.write("1.out", "5\n")))
        self.assertIn("found no samples for c.py", self.refusal("spec", self.write("c.py", "")))
        self.assertIn("no source", self.refusal("spec", "d.py"))
        self.assertIn("cannot read to the end", self.refusal("spec", *self.samples("70 80/", "70 80/90 60/")))
        self.assertIn(
            "cannot read to the end",
            self.refusal("spec", *self.samples("2/700/800 900/", "3/500/400 300/200 100 600/")),
        )
        odd = self.samples("2/70 80/", "3/70 90 90/", "word/more/and more/")
        self.assertIn("There is one without 3.in", self.refusal("spec", *odd))


if __name__ == "__main__":
    unittest.main()
