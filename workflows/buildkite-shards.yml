# Splits a pull request's benchmarks across four jobs, and gives one verdict and one annotation.
steps:
  - label: Benchmark shard
    key: pacenote-shards
    if: build.pull_request.id != null
    parallelism: 4
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          against: base
          history: git
          fail-on: never

  - label: Benchmarks
    if: build.pull_request.id != null
    depends_on: pacenote-shards
    # Also after a shard has failed, so that it is reported as missing.
    allow_dependency_failure: true
    # Exit 4 is a comment or an upload that failed. Add 1 to let a regression only warn.
    soft_fail:
      - exit_status: 4
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          command: publish
          history: git
