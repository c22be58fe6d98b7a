# For a pipeline with a schedule: measures the default branch, looks for changes in its history, and keeps the dashboard.
# The first step needs to push. Where the agent's key cannot, use "history: s3://BUCKET/PREFIX" in all three.
steps:
  - label: Measure
    key: pacenote-nightly
    if: build.source == "schedule"
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          against: last-measured
          history: git
          fail-on: regression

  # With GITHUB_TOKEN set, "issues: true" also keeps an issue for each regression.
  # With the secret variable PACENOTE_WEBHOOK set, it posts each new one there, and pushes a record of that.
  - label: Trend
    if: build.source == "schedule"
    depends_on: pacenote-nightly
    allow_dependency_failure: true
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          command: trend
          history: git

  - label: Dashboard
    if: build.source == "schedule"
    depends_on: pacenote-nightly
    allow_dependency_failure: true
    artifact_paths: pacenote-dashboard.html
    plugins:
      - https://github.com/OWNER/pacenote.git#v0:
          command: dashboard
          history: git
          out: pacenote-dashboard.html
