name: Fuzz in batches

on:
  schedule:
    - cron: "43 14 * * *"
  workflow_dispatch:

permissions:
  contents: read
  actions: read # Each run starts from the corpus that the last one left as artifacts.

concurrency: fuzz-batch

jobs:
  fuzz:
    name: ClusterFuzzLite (${{ matrix.sanitizer }})
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      max-parallel: 1 # Both write the one corpus, so the second must start from the first's.
      matrix:
        sanitizer: [address, undefined]
    steps:
      - uses: actions/checkout@v7 # ClusterFuzzLite reads its base OS from the workspace.
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: batch
          fuzz-seconds: 3600
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}

  prune:
    name: Prune the corpus
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7 # ClusterFuzzLite reads its base OS from the workspace.
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: prune
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
