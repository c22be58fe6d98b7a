import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GITLAB_TOKEN, mergeRequest, startGitLab } from '../../support/gitlab.ts';
import { Origin } from '../../support/origin.ts';
import { sizes, TOOL } from '../../validity/change.ts';
import { read } from '../template-files.ts';

/** Runs the script of a template's job, as a shell would expand it. */
function runJob(project, template, job, env) {
  const [line] = parse(read(`workflows/gitlab-${template}.yml`))[job].script;
  const expanded = line.replace(/\$\{\w+:-(\w+)\}|\$(\w+)/g, (_, fallback, name) => fallback ?? env[name]);
  return project.pacenote(expanded.replaceAll('"', '').split(' ').slice(1), { ...env, CI_JOB_NAME: job });
}

test("the templates record a push with the job's token, and gate a merge request with one note and its label", async () => {
  const gitlab = await startGitLab();
  const benchmarks = { tool: TOOL, other: { ...TOOL, command: 'cat other' } };
  const origin = new Origin({ 'pacenote.yml': { benchmarks }, results: sizes({ a: 100 }), other: sizes({ b: 1 }) });
  const base = origin.push();
  const head = origin.push({ results: sizes({ a: 200 }) }, { branch: 'feature', from: base });
  const push = { ...gitlab.env, CI_COMMIT_BRANCH: 'main', CI_COMMIT_SHA: base };
  const recorded = await runJob(origin.checkout(), 'merge-request', 'pacenote-record', push);
  expect(recorded.exitCode, recorded.stderr).toBe(0);

  // A fork's own main may be anywhere, and must not decide the base.
  origin.bare.git('update-ref', 'refs/heads/main', origin.first);
  const runner = origin.checkout(head);
  const env = { ...gitlab.env, ...mergeRequest(head, base) };
  const gate = (more) => runJob(runner, 'merge-request', 'pacenote-gate', { ...env, ...more });
  expect(await gate()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('GITLAB_TOKEN is not set') });
  expect(runner.json('pacenote-results/report.json').baseline.commits).toEqual([base]);
  expect(runner.read('pacenote-results/junit.xml')).toContain('<failure');
  expect(await runner.storedRuns()).toMatchObject(
    expect.arrayContaining([
      expect.objectContaining({ commit: base, branch: 'main' }),
      expect.objectContaining({ commit: head, branch: 'feature', pullRequest: 7 }),
    ]),
  );

  const gatherer = origin.checkout(head);
  const withToken = { ...env, GITLAB_TOKEN };
  const shard = async (CI_NODE_INDEX) => {
    await runJob(runner, 'shards', 'pacenote-shard', { ...withToken, CI_NODE_INDEX, CI_NODE_TOTAL: '2' });
    cpSync(runner.path('pacenote-shards'), gatherer.path('pacenote-shards'), { recursive: true });
  };
  const publish = async () => (await runJob(gatherer, 'shards', 'pacenote-gate', withToken)).exitCode;
  await shard('1');
  expect(gitlab.notes).toEqual([]);
  expect(await publish()).toBe(3);
  await shard('2');
  expect(await publish()).toBe(1);
  gitlab.label('perf-accepted');
  expect(await publish()).toBe(0);
  expect(gitlab.notes).toMatchObject([{ body: expect.stringContaining('Accepted'), edits: 2 }]);
  expect(gitlab.packages[0].files).toHaveLength(1);
});

test('Jenkins comments on GitLab, and keeps its history there, when origin is there', async () => {
  const gitlab = await startGitLab();
  const { developer } = new Origin({ results: sizes({ a: 100 }) });
  developer.git('remote', 'set-url', 'origin', 'git@gitlab.test:acme/shop.git');
  const env = {
    JENKINS_URL: 'https://ci.test',
    BUILD_NUMBER: '1',
    GITLAB_TOKEN,
    GITLAB_API_URL: gitlab.apiUrl,
    // Git fails at once, and calls no host.
    GIT_ALLOW_PROTOCOL: 'file',
  };
  const run = [
    'run',
    '--history=gitlab',
    '--comment=always',
    '--format=custom-smaller',
    '--iterations=1',
    '--',
    'cat results',
  ];
  await developer.pacenote(run, { ...env, GIT_BRANCH: 'origin/main' });
  developer.commit({ results: sizes({ a: 100, b: 1 }) });
  const request = { gitlabMergeRequestId: '123456', gitlabMergeRequestIid: '7', gitlabSourceBranch: 'feature' };
  developer.git('checkout', '--quiet', '--detach');
  developer.git('branch', '--force', 'main', 'HEAD~1');
  const { exitCode, stderr } = await developer.pacenote(run, { ...env, ...request, gitlabTargetBranch: 'main' });
  expect([exitCode, gitlab.notes.length, gitlab.packages[0].files.length], stderr).toEqual([0, 1, 1]);
});
