name: Fuzz pull requests

on: pull_request

permissions:
  contents: read
  actions: read # For the corpus, which the batch runs keep as artifacts.

jobs:
  fuzz:
    name: ClusterFuzzLite (${{ matrix.sanitizer }})
    runs-on: ubuntu-latest
    timeout-minutes: 45
    concurrency:
      group: fuzz-changes-${{ matrix.sanitizer }}-${{ github.ref }}
      cancel-in-progress: true
    strategy:
      fail-fast: false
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
          mode: code-change
          fuzz-seconds: 600
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
