import { expect, test } from 'vitest';
import { sleeperProject, startRunner } from '../../../support/action-runner.ts';
import { PERSONAL_TOKEN, WORKFLOW_TOKEN } from '../../../support/github.ts';

const FAILING = { benchmarks: { broken: { command: 'echo oops >&2; false' } } };

async function failingPullRequest(config = FAILING) {
  const { project, base } = sleeperProject(config);
  return { project, pull: { number: 7, base }, ...(await startRunner()) };
}

test('a pull request gets one comment: none while quiet, an alarm, then the all-clear', async () => {
  const { github, artifacts, manifest, runAction } = await startRunner();
  // The time is reported and not slept, since a stall would turn a quiet run into an alarm.
  const command = `printf '[{"name": "nap", "unit": "s", "value": %s}]' $(cat seconds)`;
  const { project, base } = sleeperProject({ benchmarks: { nap: { command, format: 'auto' } } });
  const pull = { number: 7, base };
  const push = await runAction(project);
  expect([push.exitCode, push.outputs.verdict]).toEqual([0, 'new']);

  project.git('checkout', '--quiet', '-b', 'feature');
  project.commit();
  expect((await runAction(project, { pull })).outputs.verdict).toBe('inconclusive');
  expect(github.comments).toEqual([]);

  project.commit({ seconds: '0.8' });
  const slow = await runAction(project, { pull });
  expect(slow.exitCode).toBe(1);
  expect(slow.outputs).toMatchObject({
    verdict: 'regressed',
    regressions: '1',
    'run-json': project.path('pacenote-results/run.json'),
    artifact: artifacts[2].name,
  });
  expect([...Object.keys(slow.outputs), 'best'].sort()).toEqual(Object.keys(manifest.outputs).sort());
  expect(slow.stdout).toMatch(/^::error title=nap regressed::nap: latency p50 /m);
  expect(slow.summary).toContain('1 regression in `default`');
  expect(Object.keys(artifacts[2].files).sort()).toEqual([
    'junit.xml',
    'report.json',
    'report.md',
    'run.json',
    'samples.csv',
  ]);
  expect(JSON.parse(artifacts[2].files['run.json'])).toMatchObject({
    pullRequest: 7,
    branch: 'feature',
    url: 'https://github.com/acme/shop/actions/runs/1',
  });
  expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining('1 regression') }]);

  project.commit({ seconds: '0.2' });
  expect((await runAction(project, { pull })).exitCode).toBe(0);
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('No clear change') }]);
});

test('"comment" can be always or never', async () => {
  const { project, pull, github, runAction } = await failingPullRequest();
  await runAction(project, { pull, inputs: { comment: 'never' } });
  expect(github.comments).toEqual([]);
  const { exitCode } = await runAction(project, {
    pull,
    inputs: { comment: 'always', run: 'true && true', iterations: 1, suite: 'quick' },
  });
  expect(exitCode).toBe(0);
  expect(github.comments[0].body).toMatch(/No baseline yet in `quick`[\s\S]*`true && true`/);
});

test("our comment is found on a later page, and a stranger's copy is not ours", async () => {
  const { project, pull, github, runAction } = await failingPullRequest();
  await runAction(project, { pull });
  const [ours] = github.comments;
  const copy = `${ours.body.split('\n')[0]}\nforged`;
  github.comments.unshift(
    ...Array.from({ length: 120 }, (_, index) => ({
      id: 100 + index,
      issue: 7,
      body: copy,
      user: { login: 'stranger' },
    })),
  );
  await runAction(project, { pull, inputs: { run: 'true', iterations: 1 } });
  expect(github.comments.filter(({ body }) => body !== copy)).toMatchObject([
    { id: 1, body: expect.stringContaining('No baseline yet') },
  ]);
});

test('a 502 after the comment was saved does not post it twice', async () => {
  const { project, pull, github, runAction } = await failingPullRequest();
  github.faults.push({ method: 'POST', status: 502, afterSaving: true });
  expect((await runAction(project, { pull })).stderr).not.toContain('Could not');
  expect(github.comments).toHaveLength(1);
});

test('a refused comment exits 4, and costs neither the summary nor the artifact', async () => {
  const { project, pull, artifacts, runAction } = await failingPullRequest();
  const result = await runAction(project, { pull, inputs: { token: 'ghs_expiredToken', run: 'true', iterations: 1 } });
  expect(result.exitCode).toBe(4);
  expect(result.stderr).toMatch(/Could not comment on the pull request: Bad credentials.*pull-requests: write/);
  expect(result.summary).toContain('No baseline yet');
  expect(artifacts[0].files['run.json']).toBeDefined();
});

test('the measured code gets no token, and its output runs no workflow command', async () => {
  const command = 'env > seen; printf "::add-mask::x\\n ::set-output name=verdict::y\\nz ##[error]w\\n" >&2; false';
  const { project, pull, runAction } = await failingPullRequest({ benchmarks: { '::warning::name': { command } } });
  const { all, exitCode } = await runAction(project, { pull, env: { PACENOTE_WEBHOOK: 'https://chat.test/hooks/a' } });
  expect(exitCode).toBe(3);
  expect(project.read('seen')).not.toMatch(new RegExp(`${WORKFLOW_TOKEN}|ACTIONS_RUNTIME_TOKEN|PACENOTE_WEBHOOK`));
  const commands = all
    .split('\n')
    .flatMap((line) => /^\s*::([\w-]+)/.exec(line)?.[1] ?? (line.includes('##[') ? line : []));
  expect(commands.filter((name) => name !== 'debug' && name !== 'add-mask')).toEqual(['error', 'warning']);
  expect(all).not.toMatch(/^\s*::add-mask::x/m);
});

test('a bad input or config is an annotation, and exits 2', async () => {
  const { project, runAction } = await failingPullRequest({ itertions: 3 });
  const config = await runAction(project);
  expect(config.exitCode).toBe(2);
  expect(config.stdout).toMatch(/^::error::pacenote.yml:\d+:1: unknown key "itertions"/);
  expect((await runAction(project, { inputs: { command: './bench.sh' } })).stdout).toContain(
    'A command to time goes in the input "run"',
  );
});

test('the CLI in a run step publishes too, and keeps --json clean', async () => {
  const { project, pull, github, jobEnv } = await failingPullRequest();
  const job = jobEnv(project, pull);
  const { report, stderr } = await project.report(['run'], { ...job.env, GITHUB_TOKEN: PERSONAL_TOKEN });
  expect([report.verdict, job.collect().outputs.verdict]).toEqual(['failed', 'failed']);
  expect(stderr).toContain('Only the Action can upload an artifact');
  expect(github.comments[0]).toMatchObject({ user: { login: 'perf-account' }, body: expect.stringContaining('oops') });
});
