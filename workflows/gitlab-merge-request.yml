# Measures each merge request beside its base, and keeps the history of main in the package registry.
# For the note on a merge request, set the variable GITLAB_TOKEN to a token with the scope "api" and the role Reporter.
# To build each base only once, set PACENOTE_BUILD_CACHE to s3://BUCKET/PREFIX, which merge requests may only read.
.pacenote:
  image: node:24
  needs: []
  before_script:
    - npm install --global git+https://github.com/OWNER/pacenote.git#v0

.pacenote-with-results:
  extends: .pacenote
  artifacts:
    when: always
    paths:
      - pacenote-results
    reports:
      junit:
        - pacenote-results/junit.xml

pacenote-gate:
  extends: .pacenote-with-results
  interruptible: true
  rules:
    - if: $CI_MERGE_REQUEST_IID || $CI_EXTERNAL_PULL_REQUEST_IID
  script:
    - pacenote run --against base --history gitlab --build-cache "${PACENOTE_BUILD_CACHE:-none}"

pacenote-record:
  extends: .pacenote-with-results
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "push"
  script:
    - pacenote run --against last-measured --history gitlab --build-cache "${PACENOTE_BUILD_CACHE:-none}"
