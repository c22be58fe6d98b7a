import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startArtifactService } from './artifact-service.ts';
import { pullRequestEvent, pushEvent } from './events.ts';
import { startGitHub, WORKFLOW_TOKEN } from './github.ts';
import { DIST, Project, ROOT } from './project.ts';

function parseOutputs(text) {
  return Object.fromEntries(
    [...text.matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
}

/**
 * Plays GitHub's runner. `action` is the folder that holds action.yml and dist/. Without `uploads` a job has no artifact
 * service, which saves a quarter of its time.
 */
export async function startRunner({ node = process.execPath, action, uploads = true } = {}) {
  const service = await startArtifactService();
  const github = await startGitHub(service.artifacts);
  const manifest = parse(readFileSync(join(action ?? ROOT, 'action.yml'), 'utf8'));
  const main = action ? join(action, manifest.runs.main) : join(DIST, 'action.js');

  /** The job's variables for an event. By default, a push of the checked-out commit, or with `pull` a pull request. */
  function jobEnv(project, pull, given) {
    const head = given?.sha ?? project.git('rev-parse', 'HEAD');
    const event = given ?? (pull ? pullRequestEvent({ ...pull, sha: head, head }) : pushEvent(head));
    const files = new Project({ 'event.json': event.payload, output: '', summary: '' });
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
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: files.path('event.json'),
      GITHUB_OUTPUT: files.path('output'),
      GITHUB_STEP_SUMMARY: files.path('summary'),
    };
    return { env, collect: () => ({ outputs: parseOutputs(files.read('output')), summary: files.read('summary') }) };
  }

  async function runAction(project, { inputs = {}, pull, event, runId = 1, matrix = null, env = {} } = {}) {
    const unknown = Object.keys(inputs).filter((name) => !manifest.inputs[name]);
    if (unknown.length > 0) throw new Error(`action.yml does not declare ${unknown}`);
    // A project with no remote has nowhere to keep a history.
    if (!project.has('.git') || !project.git('remote'))
      inputs = { ...(manifest.inputs.history && { history: 'none' }), ...inputs };
    const values = Object.entries(manifest.inputs).map(([name, { default: fallback = '' }]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? fallback)
        .replace('${{ github.token }}', WORKFLOW_TOKEN)
        .replace('${{ toJSON(matrix) }}', JSON.stringify(matrix)),
    ]);
    const job = jobEnv(project, pull, event);
    const result = await project.exec(node, [main], {
      ...job.env,
      ...(uploads && service.envFor(runId)),
      GITHUB_RUN_ID: String(runId),
      ...Object.fromEntries(values),
      ...env,
    });
    return { ...result, ...job.collect() };
  }

  return { github, artifacts: service.artifacts, manifest, jobEnv, runAction };
}

/** A repository whose one benchmark takes as long as its file `seconds` says. */
export function sleeperProject(config = {}) {
  // The little CPU time that a sleep takes moves with the machine's load.
  const nap = { command: 'sleep $(cat seconds)', gate: { cpu_time: 'off' } };
  const project = Project.withConfig({ warmup: 0, iterations: 3, benchmarks: { nap }, ...config }, { seconds: '0.2' });
  return { project, base: project.commit() };
}
