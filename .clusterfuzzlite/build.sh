#!/usr/bin/env bash
# Builds the fuzz targets into OUT with the CXX, CXXFLAGS and LIB_FUZZING_ENGINE that it is given.
set -euo pipefail
build=${WORK:-build}/external-fuzz

# The targets run where nothing is installed, and fmt's own library is not built for libc++.
cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=None -DFLIPCHECK_FUZZERS=ON -DFLIPCHECK_COMMAND=OFF \
  -DFLIPCHECK_HEADER_ONLY_FMT=ON
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target fuzzers

while read -r target; do
  cp "$build/fuzz/$target" "$OUT/"
  if [[ -e fuzz/dictionaries/$target.dict ]]; then cp "fuzz/dictionaries/$target.dict" "$OUT/"; fi
  if [[ -d corpus/fuzz/$target ]]; then
    cmake -E chdir "corpus/fuzz/$target" cmake -E tar cf "$OUT/${target}_seed_corpus.zip" --format=zip .
  fi
done <"$build/fuzz/targets.txt"
