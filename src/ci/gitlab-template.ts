import { parse } from 'yaml';
import { shellQuote } from '../model/shell-quote.ts';
import { indented, type PipelineFacts } from './templates.ts';

/** GitLab makes a merge request's pipeline only for rules in .gitlab-ci.yml itself, and not for included ones. */
export function gitlabMainFile(included: string): string {
  return `include:
  - local: ${JSON.stringify(included)}

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH
      when: never
    - when: always
`;
}

/** An image takes the place of a GitHub runner's tools. Its jobs run as root. */
function toolCommands(image: string, toolSteps: string[]): string[] {
  const steps: { run?: string }[] = parse(toolSteps.join('\n')) ?? [];
  return [
    ...(image.startsWith('node:') ? [] : ['apt-get update && apt-get install --yes nodejs npm']),
    ...steps.flatMap(({ run }) => run?.replaceAll('sudo ', '').replace(/^pipx /, 'pip ') ?? []),
  ];
}

/** A test keeps workflows/gitlab-merge-request.yml equal to this. `name` starts the names of the jobs. */
export function gitlabPipeline(facts: PipelineFacts, name: string, image: string): string {
  const { uses, branch, folder, toolSteps, needsSubmodules } = facts;
  const results = folder ? `${folder}/pacenote-results` : 'pacenote-results';
  const commands = [
    ...toolCommands(image, toolSteps),
    `npm install --global git+https://github.com/${uses.replace('@', '.git#')}`,
    ...(folder ? [`cd ${shellQuote(`./${folder}`)}`] : []),
  ];
  const item = (text: string): string => `- ${/: | #|^\W/.test(text) ? JSON.stringify(text) : text}`;
  const places = '--history gitlab --build-cache "${PACENOTE_BUILD_CACHE:-none}"';
  return `# Measures each merge request beside its base, and keeps the history of ${branch} in the package registry.
# For the note on a merge request, set the variable GITLAB_TOKEN to a token with the scope "api" and the role Reporter.
# To build each base only once, set PACENOTE_BUILD_CACHE to s3://BUCKET/PREFIX, which merge requests may only read.
.${name}:
  image: ${image}
  needs: []${needsSubmodules ? '\n  variables:\n    GIT_SUBMODULE_STRATEGY: recursive' : ''}
  before_script:
${indented(4, commands.map(item))}

.${name}-with-results:
  extends: .${name}
  artifacts:
    when: always
    paths:
      ${item(results)}
    reports:
      junit:
        ${item(`${results}/junit.xml`)}

${name}-gate:
  extends: .${name}-with-results
  interruptible: true
  rules:
    - if: $CI_MERGE_REQUEST_IID || $CI_EXTERNAL_PULL_REQUEST_IID
  script:
    - pacenote run --against base ${places}

${name}-record:
  extends: .${name}-with-results
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "push"
  script:
    - pacenote run --against last-measured ${places}
`;
}
