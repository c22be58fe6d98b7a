# The first of a pair, for a project whose pull requests come from forks. The job that runs their code can write
# nothing, and fork-comment.yml posts its comment. Pushes keep the history of main.
name: Benchmarks

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

jobs:
  gate:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # for the label that accepts a regression
    concurrency:
      group: ${{ github.workflow }}-${{ github.ref }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: base
          comment: never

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
