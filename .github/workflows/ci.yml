name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Linters, short fuzzing, sweeps and tests
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failures
          path: "**/flipcheck-out"

  # Debian has no actionlint, so the job above goes without it.
  workflows:
    name: Workflows
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: docker://rhysd/actionlint:1.7.12
