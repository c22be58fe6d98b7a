name: Pacenote
description: Benchmark a change, compare it with its baseline, and report on the pull request.
branding:
  icon: activity
  color: green

inputs:
  command:
    description: The Pacenote command, such as run, versus or compare.
    default: run
  config:
    description: The config file. By default, pacenote.yml.
  run:
    description: A shell command to time, instead of a config. For versus, the commands to rank, one a line.
  files:
    description: The files that the command reads, one a line.
  working-directory:
    description: The folder to run in.
  token:
    description: The token for GitHub's API, and for git when the checkout kept no credentials. By default, the workflow's. Measured code does not get it.
    default: ${{ github.token }}
  comment:
    description: When to comment on a pull request. One of changes (the default), always and never.
  against:
    description: Measure this commit in the same job, and compare with it. "base" is the pull request's true base, and "last-measured" is the nearest earlier commit with a stored result.
  confirm:
    description: What looks worse than the stored runs is measured again beside the base. Set to false to skip that, or to true to let it take as long as it needs.
  profile:
    description: Set to true to profile each benchmark, or to false to profile none. By default, those that regress beside the base are profiled.
  same-config:
    description: Set to true to launch the base by the head's config, not by its own.
  baseline:
    description: Compare with baselines/NAME.json, or with the runs of one commit.
  threshold:
    description: The smallest change that matters. By default, 5%.
  fail-on:
    description: What fails the step. Either never, or a list of regression, limits, missing, inconclusive and uncompared. By default regression, or limits on a push. For versus, one of regression, limits and never, which is its default.
  only:
    description: Only the benchmarks, or another tool's results, whose names match these globs, one a line.
  warmup:
    description: Iterations, or a duration such as 20s, that are not counted.
  iterations:
    description: Iterations that are measured.
  budget:
    description: The time that one benchmark may take when no count is set, such as 30s.
  deadline:
    description: Ends the run after this time, such as 10m, with a report of what is known. Setups and profiles count.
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
    description: Where runs last. One of git, git:BRANCH, gitlab, s3://BUCKET/PREFIX and none.
    default: git
  build-cache:
    description: Where builds are kept for later runs. One of ci, which is GitHub's own cache, a folder, s3://BUCKET/PREFIX and none.
    default: ci
  shard:
    description: Only a share of the benchmarks, such as 2/4.
  accept-label:
    description: The label that passes a pull request's regressions. By default, perf-accepted.
  verbose:
    description: Set to true to also print the metrics that have no gate in the log.
  matrix:
    description: Keeps the comments and artifacts of a matrix's jobs apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}
  issues:
    description: For trend, true keeps a GitHub issue for each recent regression. The token must be allowed to write issues.
  webhook:
    description: For trend, a Slack-compatible address, from a secret, to which each new regression is posted once. The job must be allowed to write the history.
  recent:
    description: For trend and dashboard, how many measured commits count as recent. By default, 30.
  db:
    description: The SQLite database. By default, baselines/history.sqlite.
  out:
    description: Where the results go. By default, pacenote-results. For dashboard, the HTML file.

  # The inputs of github-action-benchmark: see docs/migrating.md.
  tool:
    description: The tool that wrote output-file-path, by that action's name for it or by a format's. By default it is recognised.
  output-file-path:
    description: A file of results to store and judge, instead of measuring.
  name:
    description: The suite. By default, Benchmark.
  github-token:
    description: The same as token.
  alert-threshold:
    description: How many times worse is a regression. By default 200%, which is twice the time or half the rate.
  fail-on-alert:
    description: Whether a regression fails the step, on a push too. By default, false.
  fail-threshold:
    description: How many times worse fails the step. By default, alert-threshold.
  comment-on-alert:
    description: Whether a regression gets a comment, on the pull request or else the commit. By default, false.
  comment-always:
    description: Whether to comment on every run. By default, false.
  gh-pages-branch:
    description: The branch of the earlier history, which is only read. By default, gh-pages.
  benchmark-data-dir-path:
    description: The folder of its data.js. By default, dev/bench.
  gh-repository:
    description: Another repository that holds that branch.
  skip-fetch-gh-pages:
    description: Read that branch from the checkout, not from its remote.
  external-data-json-path:
    description: A file that holds the earlier history instead. It is only read.
  save-data-file:
    description: Whether to store this run. By default, true.
  ref:
    description: The ref whose commit is recorded, if the checkout has it.
  auto-push:
    description: Makes a history that cannot be written fail the step. Nothing is pushed to gh-pages.
  summary-always:
    description: Has no effect.
  alert-comment-cc-users:
    description: Has no effect.
  max-items-in-chart:
    description: Has no effect.
  go-force-package-suffix:
    description: Has no effect.

outputs:
  verdict:
    description: One of failed, regressed, improved, inconclusive, unchanged, incomparable, new, missing and skipped. For versus, one of failed, ranked, inconclusive and unchanged.
  best:
    description: For versus, the variant that is proved to be the best. Empty when there is none.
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
