#!/usr/bin/env bash
# same_bytes.sh FLIPCHECK OTHER...: two builds must generate the same inputs from the same seeds.
# OTHER may be several words, such as an emulator and a program.
set -euo pipefail

inputs() {
  local problem seed
  for problem in othello uva220 replay yinyang; do
    if [[ $problem == yinyang ]]; then
      for seed in {1..40}; do "$@" gen "$problem" --seed "$seed" || exit; done
    else
      "$@" gen "$problem" --seed 1 --games 1000 || exit
    fi
  done
}

first=$(inputs "$1")
second=$(inputs "${@:2}")
if [[ $first != "$second" ]]; then
  echo "$1 and ${*:2} generate different inputs from one seed" >&2
  exit 1
fi
echo "Both builds generate the same ${#first} bytes."
