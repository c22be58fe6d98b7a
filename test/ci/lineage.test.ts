import { expect, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import { manualEvent, mergeGroupEvent, pullRequestEvent, pushEvent, scheduleEvent } from '../support/events.ts';
import { WORKFLOW_TOKEN } from '../support/github.ts';
import { Origin } from '../support/origin.ts';
import { judge, runWith, store } from '../support/runs.ts';

/** Main has four commits, and the third was never measured. `feature` left it at the second. */
async function setUp() {
  const origin = new Origin();
  const main = [origin.first, origin.push(), origin.push(), origin.push()];
  const head = origin.push({ feature: '' }, { branch: 'feature', from: main[1] });
  const runs = [0, 1, 3].map((at) => runWith({ a: 1 }, { commit: main[at], branch: 'main' }));
  const { jobEnv, github } = await startRunner();

  /** The report of a fresh runner that checked out this commit at depth 1. */
  async function reportAt(commit, envFor) {
    const runner = origin.checkout(commit);
    await store(runner, runs);
    const parents = origin.bare.git('log', '-1', '--format=%P', commit).split(' ');
    const { report } = await judge(runner, runWith({ a: 1 }, { commit, parents, branch: 'main' }), [], envFor(runner));
    return report;
  }
  const on = (event, env) => (runner) => ({ ...jobEnv(runner, undefined, event).env, ...env });
  return { origin, main, head, runs, github, reportAt, on };
}

test("a merge checkout is held against the merge's first parent, not the event's stale base", async () => {
  const { origin, main, head, reportAt, on } = await setUp();
  const sha = origin.merge(7, head);
  const { baseline, notes } = await reportAt(sha, on(pullRequestEvent({ number: 7, sha, head, base: main[0] })));
  expect(baseline.commits).toEqual([main[3], main[1], main[0]]);
  expect(notes.join()).not.toMatch(/no stored run|lacks/);
});

test('a head checkout is held against its merge base, also after a rebase', async () => {
  const { origin, main, head, github, reportAt, on } = await setUp();
  const eventFor = (commit) =>
    pullRequestEvent({ number: 7, sha: origin.merge(7, commit), head: commit, base: main[3] });
  for (const envFor of [on(eventFor(head)), () => ({ ...buildkiteJob().env, ...ON_PULL_REQUEST })]) {
    expect((await reportAt(head, envFor)).baseline.commits).toEqual([main[1], main[0]]);
  }
  github.bare = origin.bare;
  const rebased = origin.push({ feature: '' }, { branch: 'feature', from: main[2] });
  const { baseline, notes } = await reportAt(rebased, on(eventFor(rebased), { GITHUB_TOKEN: WORKFLOW_TOKEN }));
  expect(github.requests).toMatchObject([{ path: `/repos/acme/shop/compare/main...${rebased}` }]);
  expect(baseline.commits).toEqual([main[1], main[0]]);
  expect(notes).toContainEqual(
    expect.stringContaining(
      `The base \`${main[2].slice(0, 7)}\` has no stored run on this testbed, so the baseline ends at \`${main[1].slice(0, 7)}\``,
    ),
  );
});

test("a merge group is held against the queue's base", async () => {
  const { origin, main, head, runs, reportAt, on } = await setUp();
  const sha = origin.merge(7, head);
  runs.push(runWith({ a: 9 }, { commit: head, branch: 'feature' }));
  const { baseline } = await reportAt(sha, on(mergeGroupEvent({ number: 7, head: sha, base: main[3] })));
  expect(baseline.commits).toEqual([main[3], main[1], main[0]]);
});

test('a push, a schedule and a manual run leave out what a force-push left behind', async () => {
  const { origin, main, reportAt, on } = await setUp();
  origin.push({ rewritten: '' }, { from: main[1] });
  const tip = origin.push();
  for (const event of [pushEvent(tip, { before: main[3], forced: true }), scheduleEvent(tip), manualEvent(tip)]) {
    expect((await reportAt(tip, on(event))).baseline.commits).toEqual([main[1], main[0]]);
  }
});

test('with origin out of reach, the report says how the baseline was chosen', async () => {
  const { main, head, reportAt, on } = await setUp();
  const { baseline, notes } = await reportAt(head, (runner) => {
    runner.git('remote', 'remove', 'origin');
    return on(pullRequestEvent({ number: 7, sha: 'f'.repeat(40), head, base: main[1] }))(runner);
  });
  expect(baseline.commits[0]).toBe(main[1]);
  expect(notes.join()).toMatch(/chosen by branch and date.*merge base could not be found/);
});
