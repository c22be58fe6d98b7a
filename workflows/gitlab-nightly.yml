# For a pipeline schedule: measures the default branch, keeps an issue for each regression, and keeps the dashboard.
# Add it to gitlab-merge-request.yml. The issues need GITLAB_TOKEN.
# With PACENOTE_WEBHOOK set, each new regression is posted there too. Mask that variable, and protect it, so that
# merge requests do not get it.
pacenote-nightly:
  extends: .pacenote-with-results
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - pacenote run --against last-measured --history gitlab --build-cache "${PACENOTE_BUILD_CACHE:-none}" --fail-on regression

pacenote-trend:
  extends: .pacenote
  needs:
    - job: pacenote-nightly
      artifacts: false
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
      when: always
  script:
    - pacenote dashboard --history gitlab --out pacenote-dashboard.html
    - pacenote trend --history gitlab --issues
  artifacts:
    when: always
    paths: [pacenote-dashboard.html]
