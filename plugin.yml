# Written from action.yml by scripts/write-schema.ts.
name: Pacenote
description: Benchmark a change, compare it with its baseline, and annotate the build.
author: Pacenote
requirements:
  - bash
  - git
  - node
configuration:
  properties:
    command:
      description: The Pacenote command, such as run, versus or compare.
      type: [string, number, boolean, array]
    config:
      description: The config file. By default, pacenote.yml.
      type: [string, number, boolean, array]
    run:
      description: A shell command to time, instead of a config. For versus, the commands to rank, one a line.
      type: [string, number, boolean, array]
    files:
      description: The files that the command reads, one a line.
      type: [string, number, boolean, array]
    working-directory:
      description: The folder to run in.
      type: [string, number, boolean, array]
    token:
      description: A GitHub token for the comment, or $$NAME for the variable that holds it. By default, GITHUB_TOKEN.
      type: [string, number, boolean, array]
    comment:
      description: When to comment on a pull request. One of changes (the default), always and never.
      type: [string, number, boolean, array]
    against:
      description: Measure this commit in the same job, and compare with it. "base" is the pull request's true base, and "last-measured" is the nearest earlier commit with a stored result.
      type: [string, number, boolean, array]
    confirm:
      description: What looks worse than the stored runs is measured again beside the base. Set to false to skip that, or to true to let it take as long as it needs.
      type: [string, number, boolean, array]
    profile:
      description: Set to true to profile each benchmark, or to false to profile none. By default, those that regress beside the base are profiled.
      type: [string, number, boolean, array]
    same-config:
      description: Set to true to launch the base by the head's config, not by its own.
      type: [string, number, boolean, array]
    baseline:
      description: Compare with baselines/NAME.json, or with the runs of one commit.
      type: [string, number, boolean, array]
    threshold:
      description: The smallest change that matters. By default, 5%.
      type: [string, number, boolean, array]
    fail-on:
      description: What fails the step. Either never, or a list of regression, limits, missing, inconclusive and uncompared. By default regression, or limits on a push. For versus, one of regression, limits and never, which is its default.
      type: [string, number, boolean, array]
    only:
      description: Only the benchmarks, or another tool's results, whose names match these globs, one a line.
      type: [string, number, boolean, array]
    warmup:
      description: Iterations, or a duration such as 20s, that are not counted.
      type: [string, number, boolean, array]
    iterations:
      description: Iterations that are measured.
      type: [string, number, boolean, array]
    budget:
      description: The time that one benchmark may take when no count is set, such as 30s.
      type: [string, number, boolean, array]
    deadline:
      description: Ends the run after this time, such as 10m, with a report of what is known. Setups and profiles count.
      type: [string, number, boolean, array]
    format:
      description: Read the command's results in this format, or auto, instead of timing it.
      type: [string, number, boolean, array]
    suite:
      description: The name under which runs are stored and compared.
      type: [string, number, boolean, array]
    testbed:
      description: A label that keeps this kind of machine apart.
      type: [string, number, boolean, array]
    commit:
      description: The commit to record, instead of HEAD.
      type: [string, number, boolean, array]
    branch:
      description: The branch to record.
      type: [string, number, boolean, array]
    history:
      description: Where runs last. One of git, git:BRANCH, gitlab, s3://BUCKET/PREFIX and none.
      type: [string, number, boolean, array]
    build-cache:
      description: Where builds are kept for later runs. One of ci, which is GitHub's own cache, a folder, s3://BUCKET/PREFIX and none.
      type: [string, number, boolean, array]
    shard:
      description: Only a share of the benchmarks, such as 2/4. By default, this job's share of the step's parallelism.
      type: [string, number, boolean, array]
    accept-label:
      description: The label that passes a pull request's regressions. By default, perf-accepted.
      type: [string, number, boolean, array]
    verbose:
      description: Set to true to also print the metrics that have no gate in the log.
      type: [string, number, boolean, array]
    issues:
      description: For trend, true keeps a GitHub issue for each recent regression. The token must be allowed to write issues.
      type: [string, number, boolean, array]
    webhook:
      description: For trend, $$NAME for the variable that holds a Slack-compatible address, to which each new regression is posted once. By default, PACENOTE_WEBHOOK.
      type: [string, number, boolean, array]
    recent:
      description: For trend and dashboard, how many measured commits count as recent. By default, 30.
      type: [string, number, boolean, array]
    db:
      description: The SQLite database. By default, baselines/history.sqlite.
      type: [string, number, boolean, array]
    out:
      description: Where the results go. By default, pacenote-results. For dashboard, the HTML file.
      type: [string, number, boolean, array]
  additionalProperties: false
