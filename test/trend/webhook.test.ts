import { expect, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import { Origin, send } from '../support/origin.ts';
import { DIST } from '../support/project.ts';
import { recordingServer } from '../support/recording-server.ts';
import { runWith, store } from '../support/runs.ts';
import { startBucket } from '../support/s3.ts';
import { levels, projectWith, runsOf } from '../support/trends.ts';

const KEY = 'T0000/B0000/abcdefghijklmnopqrstuvwx';
const stepAt = (at, seed) =>
  levels(
    [
      [at, 1],
      [40 - at, 2],
    ],
    seed,
  );
const RUNS = runsOf({ search: stepAt(20, 1), login: stepAt(32, 2) });

/** Answers as Slack does. `faults` come first, one for each request. */
async function slack(...faults) {
  const server = await recordingServer(() => faults.shift() ?? { body: 'ok' });
  const texts = () => server.requests.map(({ body }) => JSON.parse(body).text);
  return { ...server, texts, webhook: `${server.url}/services/${KEY}` };
}

test('each regression is posted once, by fresh machines, and a refused post is made again', async () => {
  const { webhook, texts, requests } = await slack({ status: 410, body: 'channel_is_archived' });
  const origin = new Origin({ 'app.js': '' });
  const night = (...args) => origin.checkout().pacenote([...args, '--history', 'git'], { PACENOTE_WEBHOOK: webhook });
  await send(origin.developer, RUNS.slice(0, 30));

  const refused = await night('trend', '--fail-on', 'never');
  expect(refused.stderr).toContain('Could not post to the webhook: it answered 410 (channel_is_archived)');
  expect(refused.exitCode).toBeGreaterThan(1);
  expect((await night('trend')).stderr).toContain('Posted 1 new regression to the webhook.');
  await night('trend');
  expect(texts()).toEqual([
    texts()[0],
    expect.stringMatching(/^Pacenote found 1 new regression in `acme\/shop`.*`search: /s),
  ]);
  expect(requests[1]).toMatchObject({ method: 'POST', headers: { 'content-type': 'application/json' } });

  await send(origin.developer, RUNS.slice(30));
  origin.hook('pre-receive', 'echo "returned error: 403"; exit 1');
  const unrecorded = await night('trend');
  expect(unrecorded.stderr).toContain('Could not record the post, so the next job will repeat it');
  expect(texts().slice(2)).toEqual([expect.stringMatching(/1 new regression.*`login: /s)]);

  const runner = origin.checkout();
  expect(await runner.storedRuns('--history', 'git')).toHaveLength(RUNS.length);
  const [receipt] = await runner.storedRuns('--suite', 'pacenote:posted');
  expect(receipt.posted).toHaveLength(1);
  expect(JSON.stringify([receipt, refused.all, unrecorded.all])).not.toContain(KEY.slice(-12));
});

test('a job that git places off the default branch posts nothing, and S3 keeps the record of one that does', async () => {
  const { webhook, requests } = await slack();
  const { env } = await startBucket();
  const origin = new Origin({ 'app.js': '' });
  origin.push({ 'app.js': '1' }, { branch: 'draft', from: 'main' });
  await send(origin.developer, RUNS.slice(0, 30), 's3://bench', env);
  const job = { ...env, CI: 'true', PACENOTE_WEBHOOK: webhook };
  const trendAt = (ref) => origin.checkout(ref).pacenote(['trend', '--history', 's3://bench'], job);
  expect((await trendAt('draft')).stderr).toContain('to the webhook, because this commit is not on main');
  expect((await trendAt('main')).stderr).toContain('Posted 1 new regression');
  await trendAt('main');
  expect(requests).toHaveLength(1);
});

test("no failure shows the address, a redirect is no delivery, and a pull request's job posts nothing", async () => {
  const { webhook, requests } = await slack(
    { status: 302, headers: { location: '/' } },
    { status: 500, body: `Cannot POST /services/${KEY}` },
    { status: 429 },
  );
  const project = await projectWith(RUNS);
  project.commit();
  const failureOf = (address) => project.trend({ webhook: address }).catch(({ message }) => message);
  expect([await failureOf(`hooks.example/${KEY}`), await failureOf(webhook), await failureOf(webhook)]).toEqual([
    'The webhook is no address. Copy it whole, from its https://, and with no user or password.',
    'Could not post to the webhook: it answered 302. Check its address, and that its channel exists.',
    'Could not post to the webhook: it answered 500.',
  ]);
  const env = { ...buildkiteJob().env, ...ON_PULL_REQUEST, PACENOTE_WEBHOOK: webhook };
  expect((await project.pacenote(['trend'], env)).stderr).toContain('because this job is for a pull request');
  expect(requests).toHaveLength(2);
  await project.trend({ webhook });
  await project.trend({ webhook });
  expect(requests).toHaveLength(4);

  const [{ suite, posted }] = await project.storedRuns('--suite', 'pacenote:posted');
  await (await projectWith([...RUNS, runWith({}, { suite, posted, pullRequest: 7 })])).trend({ webhook });
  expect(requests).toHaveLength(5);
});

test('the Action and the plugin take the address, and link to their job', async () => {
  const { webhook, texts } = await slack();
  const project = await projectWith(RUNS.slice(0, 30));
  project.commit();
  const { runAction } = await startRunner({ uploads: false });
  const action = await runAction(project, { inputs: { command: 'trend', webhook } });
  await store(project, RUNS);
  const plugin = await project.exec(process.execPath, [`${DIST}/plugin.js`], {
    ...buildkiteJob().env,
    BUILDKITE_PLUGIN_CONFIGURATION: JSON.stringify({ command: 'trend', webhook: '$CHAT' }),
    CHAT: webhook,
  });
  expect(texts()).toEqual([
    expect.stringMatching(/<https:\/\/github.com\/acme\/shop\/actions\/runs\/1\S*\|See the job>.*search/s),
    expect.stringMatching(/<https:\/\/buildkite.com\/\S*\|See the job>.*login/s),
  ]);
  expect(action.all + action.summary + plugin.all).not.toContain(KEY.slice(-12));
});
