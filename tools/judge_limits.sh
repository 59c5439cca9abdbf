#!/usr/bin/env bash
# The one timed check: each judge program answers its largest input inside the judge's limits.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../build"

# check PROBLEM SECONDS MIB INPUT ANSWER
check() {
  if ! (ulimit -v $(($3 * 1024)) && timeout "$2" "judge/$1" <"$4") | cmp -s - "$5"; then
    echo "judge/$1 does not answer $4 within $2 s and $3 MiB" >&2
    exit 1
  fi
  echo "judge/$1 is inside $2 s and $3 MiB."
}

check_games() {
  ./flipcheck gen "$1" --seed 1 --games 200 >limits.in
  ./flipcheck solve "$1" limits.in --with reference >limits.ans
  check "$@" limits.in limits.ans
}

check_games othello 3 256
check_games uva220 3 256
check_games replay 1 256
check yinyang 3 512 ../corpus/yinyang/seeds/00-empty-board.{in,ans}
