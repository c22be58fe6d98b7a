import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { buildkiteJob } from '../support/buildkite.ts';
import { WORKFLOW_TOKEN } from '../support/github.ts';
import { startIssues } from '../support/github-issues.ts';
import { nightly } from '../support/nightly.ts';
import { judge } from '../support/runs.ts';
import { commitAt, levels, projectWith, runsOf } from '../support/trends.ts';

const STEP = levels([
  [40, 0.1],
  [10, 0.13],
]);
const toHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

test('a scheduled run writes the summary, annotations and outputs, and no issue unless asked', async () => {
  const name = '<img src=x> @team\n::error::| b';
  const { github, night } = await nightly(runsOf({ [name]: STEP }, () => ({ message: '<script>[a](b) #1' })));
  const { exitCode, summary, outputs, stdout } = await night(50, {});
  expect([exitCode, outputs, github.writes]).toEqual([1, { verdict: 'regressed', regressions: '1' }, 0]);
  expect(stdout.match(/^\s*::.*/gm)).toEqual([expect.stringMatching(/^::error title=.* regressed::.*\+\d\d%/)]);
  const html = toHtml(summary);
  expect(html).toContain(`<a href="https://github.com/acme/shop/compare/${commitAt(39)}...${commitAt(40)}">`);
  expect(html).toContain('<code>&lt;script&gt;[a](b) #1</code>');
  expect(html).toContain(`pacenote bisect ${commitAt(39)} ${commitAt(40)}`);
  expect(html).not.toMatch(/<img|<script/);
});

test('an issue is opened once, gains later series, and is closed on recovery', async () => {
  const search = levels([
    [40, 1],
    [20, 1.4],
    [15, 1],
  ]);
  const late = levels(
    [
      [40, 1],
      [20, 1.2],
      [15, 1],
    ],
    2,
  ).fill(undefined, 41, 45);
  const { github, night } = await nightly(runsOf({ search, late }));
  await night(45);
  expect(github.issues).toMatchObject([
    { state: 'open', title: expect.stringMatching(/at \w{7}: `search latency p50` \+\d\d%$/) },
  ]);
  expect(github.issues[0].body).toContain(`pacenote bisect ${commitAt(39)} ${commitAt(40)}`);
  await night(60);
  expect(github.issues).toMatchObject([{ state: 'open', said: [expect.stringContaining('`late`')] }]);
  const { writes } = github;
  await night(60);
  expect(github.writes).toBe(writes);
  expect((await night(75)).exitCode).toBe(0);
  expect(github.issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }]);
});

test('a growing drift keeps its issue, and one that a person closed stays closed', async () => {
  const { github, night } = await nightly(
    runsOf({
      creep: levels([
        [40, 1],
        [90, (index) => 1.003 ** index],
      ]),
    }),
  );
  await night(75);
  expect(github.issues).toHaveLength(1);
  github.issues[0].state = 'closed';
  for (let filler = 0; filler < 120; filler++) github.add({ body: 'Something else' });
  github.issues[0].labels = [];
  expect((await night(130)).exitCode).toBe(1);
  expect([github.writes, github.issues[0].state]).toEqual([1, 'closed']);
});

test('an issue outlasts its recency and a filter that hides it, and a burst that passes closes it', async () => {
  const { github, night } = await nightly(
    runsOf({
      stays: levels([
        [30, 1],
        [60, 1.3],
      ]),
      burst: levels(
        [
          [45, 1],
          [4, 2],
          [41, 1],
        ],
        2,
      ),
    }),
  );
  await night(49);
  await night(90, { issues: 'true', suite: 'other' });
  expect(github.issues.map(({ state }) => state)).toEqual(['open', 'open']);
  expect((await night(90)).exitCode).toBe(0);
  expect(github.issues.map(({ title, state }) => [/`(\w+)/.exec(title)[1], state])).toEqual([
    ['burst', 'closed'],
    ['stays', 'open'],
  ]);
});

test("a 502 after saving, a stranger's copy and an app's token cause no repeat and no loss", async () => {
  const { github, night } = await nightly(runsOf({ search: STEP }));
  github.login = 'perf-app[bot]';
  github.faults.push({ status: 502, afterSaving: true });
  expect((await night()).stderr).not.toContain('error:');
  expect(github.issues).toHaveLength(1);
  Object.assign(github.issues[0], { user: { login: 'stranger' }, labels: [] });
  await night();
  expect(github.issues).toHaveLength(2);
});

test('a refused issue says what to grant, and costs neither the summary nor the verdict', async () => {
  const { github, night } = await nightly(runsOf({ search: STEP }));
  github.faults.push({ status: 403 }, { status: 410 });
  const refused = await night();
  expect([refused.exitCode, refused.stderr]).toEqual([1, expect.stringContaining('Give the token "issues: write"')]);
  expect(refused.summary).toContain('1 recent regression');
  const disabled = await night(50, { issues: 'true', 'fail-on': 'never' });
  expect([disabled.exitCode, disabled.stderr]).toEqual([4, expect.stringContaining("Turn on the repository's issues")]);
});

test('Buildkite gets an annotation and an issue that fit, however many series regress', async () => {
  const [job, github] = [buildkiteJob(), await startIssues()];
  const values = STEP.slice(30);
  const project = await projectWith(
    runsOf(Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${'long/'.repeat(60)}${at}`, values]))),
  );
  const env = { ...job.env, BUILDKITE_SOURCE: 'schedule', GITHUB_API_URL: github.url, GITHUB_TOKEN: WORKFLOW_TOKEN };
  for (const _ of ['first', 'second']) expect((await project.pacenote(['trend', '--issues'], env)).exitCode).toBe(1);
  expect(Object.values(job.state().annotations)).toMatchObject([
    { style: 'error', body: expect.stringContaining('300 recent regressions') },
  ]);
  expect([github.writes, github.issues[0].body]).toEqual([1, expect.stringMatching(/\d+ more are in/)]);
});

test("a run's annotation shows a small trend for a changed benchmark, with no image", async () => {
  const job = buildkiteJob();
  const runs = runsOf(
    {
      search: levels([
        [20, 0.1],
        [1, 0.2],
      ]),
    },
    () => ({ commit: null }),
  );
  const project = await projectWith(runs.slice(0, -1));
  await judge(project, runs.at(-1), ['--out', 'results'], job.env);
  const [{ body }] = Object.values(job.state().annotations);
  expect(body.split('<details>')[0]).toMatch(/`search`.*\| [▁▂]{11}█ \|/);
  expect(toHtml(body)).not.toContain('<img');
});
