# The second of a pair: posts the report that fork-measure.yml kept. It takes effect once it is on the default branch.
# It can write, so never add a step that checks out or runs anything of the pull request.
name: Benchmark comment

on:
  workflow_run:
    workflows: [Benchmarks]
    types: [completed]

permissions: {}

jobs:
  comment:
    # Beside a workflow that comments by itself, such as pull-request.yml, add:
    #   && github.event.workflow_run.head_repository.full_name != github.repository
    if: >-
      github.event.workflow_run.event == 'pull_request'
      && github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read
      pull-requests: write
    steps:
      - uses: OWNER/pacenote@v0
        with:
          command: publish
