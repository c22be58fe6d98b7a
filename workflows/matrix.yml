# Splits the benchmarks across four jobs on each of two testbeds, and gives one verdict and one comment.
name: Benchmarks

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

concurrency:
  # A new commit replaces a pull request's run. Every push has a group of its own, so none is dropped.
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  measure:
    if: github.event_name != 'push'
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm]
        shard: [1, 2, 3, 4]
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      pull-requests: read # for the label that accepts a regression
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: base
          testbed: ${{ matrix.runner }}
          shard: ${{ matrix.shard }}/4
          fail-on: never

  verdict:
    needs: measure
    # Also after a shard has failed, so that it is reported as missing.
    if: ${{ !cancelled() && github.event_name != 'push' }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: OWNER/pacenote@v0
        with:
          command: publish
      # A testbed that lost all of its shards leaves nothing to be missed by.
      - if: needs.measure.result != 'success'
        run: exit 1

  record:
    if: github.event_name == 'push'
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm]
        shard: [1, 2, 3, 4]
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: last-measured
          testbed: ${{ matrix.runner }}
          shard: ${{ matrix.shard }}/4
