import { startRunner } from '../support/action-runner.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import { PERSONAL_TOKEN } from '../support/github.ts';
import { command, sizes } from './change.ts';

/** Makes the project's branch a pull request whose job comments. `push` commits these sizes and runs the job. */
export async function asPullRequest(project, variables = {}) {
  const { github } = await startRunner();
  const env = { ...buildkiteJob().env, ...ON_PULL_REQUEST, GITHUB_API_URL: github.url, GITHUB_TOKEN: PERSONAL_TOKEN };
  // The annotation is not what these tests are about, and the stand-in agent is slow to start.
  project.write({ '.git/bin/buildkite-agent': '#!/bin/sh\ncat >/dev/null\n' });
  await project.exec('chmod', ['+x', '.git/bin/buildkite-agent']);
  env.PATH = `${project.path('.git/bin')}:${process.env.PATH}`;
  const plainJob = (...flags) => command(project, ['run', '--json', ...flags], { ...env, ...variables });
  const job = (...flags) => plainJob('--against', 'main', ...flags);
  const push = (values, ...flags) => {
    project.commit({ results: sizes(values) });
    return job(...flags);
  };
  const label = (name = 'perf-accepted') => {
    github.labels[7] = [name];
    github.events.push({ id: github.events.length + 1, event: 'labeled', label: { name } });
  };
  return { github, project, job, plainJob, push, label };
}
