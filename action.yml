name: Pacenote
description: Benchmark a change, compare it with its baseline, and report on the pull request.
branding:
  icon: activity
  color: green

inputs:
  command:
    description: The Pacenote command, such as run or compare.
    default: run
  config:
    description: The config file. By default, pacenote.yml.
  run:
    description: A shell command to time, instead of a config.
  files:
    description: The files that the command reads, one a line.
  working-directory:
    description: The folder to run in.
  token:
    description: The token for GitHub's API, and for the history when the checkout kept no credentials.
    default: ${{ github.token }}
  comment:
    description: When to comment on a pull request. One of changes (the default), always and never.
  against:
    description: Measure this commit in the same job, and compare with it. "base" is the pull request's true base.
  confirm:
    description: Set to true to measure a regression again, beside the base, before it fails the step.
  baseline:
    description: Compare with baselines/NAME.json, or with the runs of one commit.
  threshold:
    description: The smallest change that matters. By default, 5%.
  fail-on:
    description: What fails the step. One of regression, limits, uncompared and never. By default regression, or limits on a push.
  only:
    description: Only the benchmarks whose names match these globs, one a line.
  warmup:
    description: Iterations that are not counted.
  iterations:
    description: Iterations that are measured.
  format:
    description: Read the command's results in this format, or auto, instead of timing it.
  suite:
    description: The name under which runs are stored and compared.
  testbed:
    description: A label that keeps this kind of machine apart.
  commit:
    description: The commit to record, instead of HEAD.
  branch:
    description: The branch to record.
  history:
    description: Where runs last. One of git, git:BRANCH, s3://BUCKET/PREFIX and none.
    default: git
  shard:
    description: Only a share of the benchmarks, such as 2/4.
  accept-label:
    description: The label that passes a pull request's regressions. By default, perf-accepted.
  matrix:
    description: Keeps the comments and artifacts of a matrix's jobs apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}
  db:
    description: The SQLite database. By default, baselines/history.sqlite.
  out:
    description: Where the results go. By default, pacenote-results.

outputs:
  verdict:
    description: One of failed, regressed, improved, inconclusive, unchanged, incomparable, new and missing.
  regressions:
    description: The number of comparisons that regressed.
  broken-limits:
    description: The number of limits that were broken.
  results:
    description: The folder of results.
  run-json:
    description: The path of run.json.
  report-json:
    description: The path of report.json.
  report-md:
    description: The path of report.md.
  artifact:
    description: The name of the uploaded artifact.

runs:
  using: node24
  main: dist/action.js
