# Measures each pull request beside its base, and keeps the history of main.
# Only the second step needs to push. Where the agent's key cannot, use "history: s3://BUCKET/PREFIX" in both.
steps:
  - label: Benchmarks
    key: pacenote-gate
    if: build.pull_request.id != null || build.branch =~ /^gh-readonly-queue/
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          against: base
          history: git

  - label: Benchmark history
    key: pacenote-record
    if: build.pull_request.id == null && build.branch == pipeline.default_branch
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          against: last-measured
          history: git
          fail-on: limits
