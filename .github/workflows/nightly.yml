name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    name: Long fuzzing
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v5
        with:
          path: build/fuzzing/corpus
          key: corpus-${{ github.run_id }}
          restore-keys: corpus-
      - run: ./dev fuzz 900
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: build/fuzzing/corpus
          key: corpus-${{ github.run_id }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: findings
          path: flipcheck-out

  full:
    name: Slow tests and coverage
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD" && ./dev full
