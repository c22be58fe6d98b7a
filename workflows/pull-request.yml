# Measures each pull request beside its base, and keeps the history of main.
name: Benchmarks

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

jobs:
  gate:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    concurrency:
      group: ${{ github.workflow }}-${{ github.ref }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: base

  record:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: last-measured
