import { expect, test } from 'vitest';
import { github as githubForge } from '../../src/ci/forges/github/github.ts';
import { keepIssues } from '../../src/ci/forges/issues.ts';
import { planIssues } from '../../src/trend/issue-plan.ts';
import { WORKFLOW_TOKEN } from '../support/github.ts';
import { startIssues } from '../support/github-issues.ts';
import { commitAt, levels, runsOf, searchRuns as trendOf } from '../support/trends.ts';

const LAST = 39;
const STEP = levels([
  [30, 1],
  [50, 1.3],
]);

/** `search` regresses at commit 30, and `edit` changes every run after `LAST`. */
function history(edit, other = levels([[80, 1]], 2)) {
  const runs = runsOf({ search: STEP, other });
  for (const [index, run] of runs.entries()) {
    run.benchmarks[0].policy = { gates: [{ metric: 'latency' }] };
    if (index > LAST) edit(run, run.benchmarks[0]);
  }
  return runs;
}

function settledAfter(runs, marked = runs) {
  const [{ marks }] = planIssues(trendOf(marked.slice(0, LAST + 1)), []).untracked;
  return planIssues(trendOf(runs), [{ isOpen: true, marks }]).settled.map(({ endings }) =>
    endings.map(({ reason }) => reason),
  );
}

const remove = (run) => run.benchmarks.shift();

test.each([
  ['is removed', remove, 'unmeasured'],
  ['moves to another testbed', (run) => Object.assign(run, { testbed: { id: 'new' } }), 'replaced'],
  ['gets another workload', (_, benchmark) => Object.assign(benchmark, { workload: 'new' }), 'replaced'],
  ['loses its gate', (_, benchmark) => Object.assign(benchmark, { policy: { gates: [] } }), 'ungated'],
])('the issue of a benchmark that %s is settled 30 commits later', (_, edit, reason) => {
  const runs = history(edit);
  expect(settledAfter(runs.slice(0, LAST + 30))).toEqual([]);
  expect(settledAfter(runs.slice(0, LAST + 31))).toEqual([[reason]]);
});

test('an issue stays open while its benchmark fails, or another of its series stands, or on another branch', () => {
  expect(settledAfter(history((_, benchmark) => Object.assign(benchmark, { state: 'failed', metrics: [] })))).toEqual(
    [],
  );
  expect(settledAfter(history(remove, STEP))).toEqual([]);
  const elsewhere = history(remove).map((run, index) => ({ ...run, commit: commitAt(100 + index) }));
  expect(settledAfter(elsewhere, history(remove))).toEqual([]);
});

test('the issue is closed once, with a comment that says why', async () => {
  const github = await startIssues();
  const runs = history(remove);
  const [{ marks }] = planIssues(trendOf(runs.slice(0, LAST + 1)), []).untracked;
  github.add({ body: `<!-- pacenote-trend ${marks[0]} -->` });
  const repository = { owner: 'acme', repo: 'shop', apiUrl: github.url, env: {}, signal: new AbortController().signal };
  const night = () => keepIssues(trendOf(runs), githubForge(repository, WORKFLOW_TOKEN));
  expect([await night(), await night()]).toEqual(['Closed issue 1, whose series has ended.', undefined]);
  const why = `\`search\` latency p50 has not been measured since [\`${commitAt(LAST).slice(0, 7)}\`]`;
  expect(github.issues).toMatchObject([
    { state: 'closed', state_reason: 'not_planned', said: [expect.stringContaining(why)] },
  ]);
});
