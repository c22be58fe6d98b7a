import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startArtifactService } from './artifact-service.ts';
import { startGitHub, WORKFLOW_TOKEN } from './github.ts';
import { DIST, Project, ROOT } from './project.ts';

function parseOutputs(text) {
  return Object.fromEntries(
    [...text.matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
}

/** Plays GitHub's runner. `action` is the folder that holds action.yml and dist/. */
export async function startRunner({ node = process.execPath, action } = {}) {
  const github = await startGitHub();
  const service = await startArtifactService();
  const manifest = parse(readFileSync(join(action ?? ROOT, 'action.yml'), 'utf8'));
  const main = action ? join(action, manifest.runs.main) : join(DIST, 'action.js');

  /** The job's variables for the checked-out commit: a push, or with `pull` a pull request. */
  function jobEnv(project, pull) {
    const sha = project.git('rev-parse', 'HEAD');
    const event = pull
      ? { pull_request: { number: pull.number, base: { ref: 'main', sha: pull.base }, head: { ref: 'feature', sha } } }
      : {};
    const files = new Project({ 'event.json': event, output: '', summary: '' });
    const env = {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_REPOSITORY: 'acme/shop',
      GITHUB_WORKSPACE: project.folder,
      GITHUB_WORKFLOW: 'Benchmarks',
      GITHUB_JOB: 'bench',
      GITHUB_RUN_ID: '1',
      GITHUB_SHA: sha,
      GITHUB_REF: pull ? `refs/pull/${pull.number}/merge` : 'refs/heads/main',
      GITHUB_EVENT_NAME: pull ? 'pull_request' : 'push',
      GITHUB_EVENT_PATH: files.path('event.json'),
      GITHUB_OUTPUT: files.path('output'),
      GITHUB_STEP_SUMMARY: files.path('summary'),
    };
    return { env, collect: () => ({ outputs: parseOutputs(files.read('output')), summary: files.read('summary') }) };
  }

  async function runAction(project, { inputs = {}, pull, env = {} } = {}) {
    const unknown = Object.keys(inputs).filter((name) => !manifest.inputs[name]);
    if (unknown.length > 0) throw new Error(`action.yml does not declare ${unknown}`);
    const values = Object.entries(manifest.inputs).map(([name, { default: fallback = '' }]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? fallback).replace('${{ github.token }}', WORKFLOW_TOKEN),
    ]);
    const job = jobEnv(project, pull);
    const result = await project.exec(node, [main], {
      ...job.env,
      ...service.env,
      ...Object.fromEntries(values),
      ...env,
    });
    return { ...result, ...job.collect() };
  }

  return { github, artifacts: service.artifacts, manifest, jobEnv, runAction };
}

/** A repository whose one benchmark takes as long as its file `seconds` says. */
export function sleeperProject(config = {}) {
  const project = Project.withConfig(
    { warmup: 0, iterations: 3, benchmarks: { nap: { command: 'sleep $(cat seconds)' } }, ...config },
    { seconds: '0.2' },
  );
  return { project, base: project.commit() };
}
