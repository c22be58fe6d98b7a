# Benchmarks Pacenote with the Pacenote of the same commit.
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
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: ./
        with:
          config: bench/pacenote.yml
          against: base
          history: git:refs/pacenote/history

  record:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: ./
        with:
          config: bench/pacenote.yml
          # Outside refs/heads, so that it enters no clone of the Action.
          history: git:refs/pacenote/history
