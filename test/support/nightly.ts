import { startRunner } from './action-runner.ts';
import { startIssues } from './github-issues.ts';
import { Project } from './project.ts';
import { store } from './runs.ts';

/** `night(count)` stores the first `count` runs, and runs the Action on a schedule. */
export async function nightly(runs) {
  const [runner, github] = await Promise.all([startRunner(), startIssues()]);
  const project = new Project();
  project.commit();
  async function night(count = runs.length, inputs = { issues: 'true' }) {
    await store(project, runs.slice(0, count));
    const env = { GITHUB_API_URL: github.url, GITHUB_EVENT_NAME: 'schedule' };
    return runner.runAction(project, { inputs: { command: 'trend', ...inputs }, env });
  }
  return { github, night };
}
