#!/usr/bin/env bash
# Every linter, on every file that git does not ignore.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

files() {
  git ls-files -z --cached --others --exclude-standard -- "$@"
}

echo "clang-format"
files '*.cpp' '*.hpp' 'harness/*.[ch]' | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
files dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources

echo "black and flake8"
files '*.py' | xargs -0 black --check --quiet --diff --line-length 120
# E203 and W503 are against black's own spacing of slices and operators.
files '*.py' | xargs -0 flake8 --max-line-length 120 --extend-ignore E203,W503

echo "mypy"
mypy --strict --cache-dir build/mypy tools/*.py
files 'harness/*.py' | xargs -0 -n 1 mypy --strict --cache-dir build/mypy

echo "actionlint"
PATH=$PATH:$PWD/build/actionlint/bin
if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$PWD/build/actionlint" --channel conda-forge actionlint
fi
if command -v actionlint >/dev/null; then
  actionlint .github/workflows/*.yml
else
  echo "SKIPPED: Debian has no actionlint. Put it, or micromamba, on PATH." >&2
fi

# It also reports clang's own warnings, as errors.
echo "clang-tidy"
CMAKE_GENERATOR=Ninja CXX=clang++ cmake -S . -B build/lint --log-level=WARNING \
  -DCMAKE_BUILD_TYPE=Debug -DFLIPCHECK_TESTS=ON -DFLIPCHECK_BENCHMARKS=ON -DFLIPCHECK_FUZZERS=ON \
  -DFLIPCHECK_PROVER=ON >/dev/null
# It reads the build's own units, with the largest first.
python3 tools/lint_units.py build/lint | xargs -0 -n 1 -P "$(nproc)" clang-tidy --quiet -p build/lint 2>&1 |
  { grep -v '^[0-9]* warnings\? generated\.$' || true; }
