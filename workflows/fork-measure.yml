# The first of a pair, for a project whose pull requests come from forks. It runs their code, so it can write nothing.
# fork-comment.yml posts the comment.
name: Benchmarks

on:
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # for the label that accepts a regression
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: base
          comment: never
