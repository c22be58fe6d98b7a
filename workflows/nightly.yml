# Measures the default branch each night, keeps an issue for each regression in its history, and publishes the dashboard.
name: Nightly benchmarks

on:
  schedule:
    - cron: "17 3 * * *"

permissions: {}

jobs:
  measure:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pacenote@v0
        with:
          against: last-measured
          fail-on: regression # the trend needs more proof, and opens no issue for a slight one

  trend:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write # to record what the webhook was told
      issues: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # for the order of the commits
          filter: blob:none
      - uses: OWNER/pacenote@v0
        with:
          command: trend
          issues: true
          webhook: ${{ secrets.PACENOTE_WEBHOOK }} # if that secret is set

  dashboard:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          filter: blob:none
      - uses: OWNER/pacenote@v0
        with:
          command: dashboard
          out: pacenote-site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: pacenote-site

  # Replaces the repository's site on GitHub Pages, so it runs only once you set the variable PACENOTE_PAGES to true.
  # Until then, the dashboard is the run's artifact "github-pages".
  pages:
    needs: dashboard
    if: ${{ !cancelled() && needs.dashboard.result == 'success' && vars.PACENOTE_PAGES == 'true' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
