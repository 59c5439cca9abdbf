#!/usr/bin/env bash
# Builds the fuzz targets into OUT with the CXX, CXXFLAGS and LIB_FUZZING_ENGINE that it is given.
set -euo pipefail
build=${WORK:-build}/external-fuzz

cmake -S . -B "$build" -DCMAKE_BUILD_TYPE=None -DFLIPCHECK_FUZZERS=ON -DFLIPCHECK_HEADER_ONLY_FMT=ON
cmake --build "$build" --parallel "$(nproc)" --target fuzzers

while read -r target; do
  cp "$build/fuzz/$target" "$OUT/"
  if [[ -e fuzz/dictionaries/$target.dict ]]; then cp "fuzz/dictionaries/$target.dict" "$OUT/"; fi
  if [[ -d corpus/fuzz/$target ]]; then
    cmake -E chdir "corpus/fuzz/$target" cmake -E tar cf "$OUT/${target}_seed_corpus.zip" --format=zip .
  fi
done <"$build/fuzz/targets.txt"
