"""After an AC: the lines that no case ran."""
import unittest

from support import CommandTest

SOLUTION = """#include <cstdio>
#include <vector>
#include "library.h"
int pasted(int n) {
  return n * n;
}
template <class Number> Number magnitude(Number n) {
  if (n < 0)
    return -n;
  return n;
}
int main() {
  std::vector<int> cells(1);
  scanf("%d", &cells[0]);
  if (cells[0] > 1000)
    puts("never");
  if (cells[0] == 17)
    cells[0] = same(17);
  printf("%ld\\n", magnitude(-cells[0]) + magnitude(0L));
}
"""


class Unreached(CommandTest):
    def test_only_the_solutions_own_lines_in_functions_that_were_called(self):
        self.write("a.cpp", SOLUTION)
        self.write("library.h", 'int same(int n) {\n  if (n == 0)\n    puts("");\n  return n;\n}\n')
        self.write("brute.py", "print(input())")
        self.write("gen.py", "import random\nprint(random.randint(1, 40))")
        words = ["a.cpp", "--cases", 200, "--no-sanitize"]
        self.assertEqual(self.report("stress", *words)["unreached_lines"], [16])
        self.assertIn(
            '  16 | puts("never");\n', self.flipcheck("stress", "a.cpp", "--cases", 5, "--no-sanitize").stdout
        )
        self.assertEqual(
            sorted(path.name for path in self.folder.iterdir()), ["a.cpp", "brute.py", "gen.py", "library.h"]
        )


if __name__ == "__main__":
    unittest.main()
