# Splits a merge request's benchmarks across four jobs, and gives one verdict and one note.
# Add it to gitlab-merge-request.yml, in place of the job pacenote-gate.
pacenote-shard:
  extends: .pacenote
  interruptible: true
  parallel: 4
  # The next job gives the verdict, and reports a shard that left no results.
  allow_failure: true
  rules:
    - if: $CI_MERGE_REQUEST_IID || $CI_EXTERNAL_PULL_REQUEST_IID
  script:
    - >-
      pacenote run --against base --history gitlab --build-cache "${PACENOTE_BUILD_CACHE:-none}" --fail-on never
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "pacenote-shards/$CI_NODE_INDEX"
  artifacts:
    when: always
    paths: [pacenote-shards]

pacenote-gate:
  extends: .pacenote-with-results
  interruptible: true
  needs: [pacenote-shard]
  rules:
    - if: $CI_MERGE_REQUEST_IID || $CI_EXTERNAL_PULL_REQUEST_IID
  script:
    - pacenote publish pacenote-shards --history gitlab
