/** Stands for the repository and release of Pacenote that a project uses. */
export const PLACEHOLDER = 'OWNER/pacenote@v0';

export interface PipelineFacts {
  /** As OWNER/REPOSITORY@REF. */
  uses: string;
  /** The default branch. */
  branch: string;
  /** The config's folder, from the top of the repository. Empty at the top. */
  folder: string;
  /** The lines of the steps that install the project's tools on a GitHub runner. */
  toolSteps: string[];
  /** A Buildkite agent checks them out anyway. */
  needsSubmodules?: boolean;
}

function scalar(text: string): string {
  return /^[a-z][\w./-]*$/i.test(text) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(text)
    ? text
    : JSON.stringify(text);
}

export function indented(spaces: number, lines: string[]): string {
  return lines.map((line) => `${' '.repeat(spaces)}${line}`).join('\n');
}

function folderInput(folder: string): string[] {
  return folder ? [`working-directory: ${scalar(folder)}`] : [];
}

/** A test keeps workflows/pull-request.yml equal to this. */
export function githubWorkflow({ uses, branch, folder, toolSteps, needsSubmodules }: PipelineFacts): string {
  const steps = (inputs: string[]): string =>
    indented(6, [
      '- uses: actions/checkout@v6',
      ...(needsSubmodules ? ['  with:', '    submodules: recursive'] : []),
      ...toolSteps,
      `- uses: ${uses}`,
      '  with:',
      ...inputs.map((input) => `    ${input}`),
    ]);
  return `# Measures each pull request beside its base, and keeps the history of ${branch}.
name: Benchmarks

on:
  pull_request:
  merge_group:
  push:
    branches: [${scalar(branch)}]

permissions: {}

jobs:
  gate:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    concurrency:
      group: \${{ github.workflow }}-\${{ github.ref }}
      cancel-in-progress: true
    steps:
${steps(['against: base', ...folderInput(folder)])}

  record:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
${steps(['against: last-measured', ...folderInput(folder)])}
`;
}

/** A test keeps workflows/buildkite-pull-request.yml equal to this. */
export function buildkitePipeline({ uses, branch, folder }: PipelineFacts): string {
  const plugin = (keys: string[]): string =>
    indented(6, [
      `- https://github.com/${uses.replace('@', '.git#')}:`,
      ...[...keys, ...folderInput(folder)].map((key) => `    ${key}`),
    ]);
  return `# Measures each pull request beside its base, and keeps the history of ${branch}.
# Only the second step needs to push. Where the agent's key cannot, use "history: s3://BUCKET/PREFIX" in both.
steps:
  - label: Benchmarks
    key: pacenote-gate
    if: build.pull_request.id != null || build.branch =~ /^gh-readonly-queue/
    plugins:
${plugin(['against: base', 'history: git'])}

  - label: Benchmark history
    key: pacenote-record
    if: build.pull_request.id == null && build.branch == pipeline.default_branch
    plugins:
${plugin(['against: last-measured', 'history: git', 'fail-on: limits'])}
`;
}
