import { expect, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { pullRequestEvent, pushEvent, workflowRunEvent } from '../support/events.ts';
import { READ_ONLY_TOKEN } from '../support/github.ts';
import { operationOf } from '../support/openapi.ts';
import { Origin } from '../support/origin.ts';
import { binOf } from '../support/programs.ts';
import { Project } from '../support/project.ts';

// The threshold is wide, the slowdown wider and CPU time unguarded, so that a loaded machine changes no verdict.
const CONFIG = {
  warmup: 0,
  iterations: 3,
  threshold: '150%',
  benchmarks: { nap: { command: 'sleep $(cat seconds)', gate: { cpu_time: 'off' } } },
};

test("a project's life on fresh runners, with every request checked against GitHub's description", async () => {
  const { github, artifacts, runAction } = await startRunner({ node: `${binOf('node24')}/node` });
  const origin = new Origin({ 'pacenote.yml': CONFIG, seconds: '0.1' });
  github.bare = origin.bare;
  let runId = 0;
  async function job(event, { ref = event.sha, inputs } = {}) {
    const runner = ref ? origin.checkout(ref) : new Project();
    const result = await runAction(runner, { event, inputs, runId: ++runId });
    expect(result.stderr).not.toContain('error:');
    return { ...result, report: runner.json('pacenote-results/report.json') };
  }

  const main = [];
  for (let pushes = 0; pushes < 10; pushes++) {
    main.push(origin.push());
    const { exitCode, report } = await job(pushEvent(main.at(-1)));
    expect([exitCode, report.baseline?.runs ?? 0]).toEqual([0, pushes]);
  }
  const history = origin.bare.git('rev-parse', 'pacenote-history');
  expect(origin.runFiles()).toHaveLength(10);

  const pull = (number, head, from) =>
    pullRequestEvent({ number, sha: origin.merge(number, head), head, base: main[7], from });
  const slow = await job(pull(7, origin.push({ seconds: '1.5' }, { branch: 'feature', from: main[7] })));
  expect([slow.exitCode, slow.report.baseline.commits]).toEqual([1, main.toReversed()]);
  expect(github.comments).toMatchObject([
    { issue: 7, body: expect.stringMatching(`1 regression[^]*to \`${main[9].slice(0, 7)}\``) },
  ]);

  const fix = origin.push({ seconds: '0.1' }, { branch: 'feature' });
  const fixed = await job(pull(7, fix), { ref: fix });
  expect([fixed.exitCode, fixed.report.baseline.commits[0]]).toEqual([0, main[7]]);
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringMatching(/No (clear )?change/) }]);

  const from = 'stranger/shop';
  const head = origin.push({ seconds: '1.5' }, { branch: 'fork', from: main[9] });
  github.pulls.push({
    number: 8,
    base: { ref: 'main' },
    head: { ref: 'feature', sha: head, repo: { full_name: from } },
  });
  const fork = await job(pull(8, head, from), { inputs: { token: READ_ONLY_TOKEN } });
  expect([fork.exitCode, github.comments.length]).toEqual([1, 1]);
  expect(artifacts.at(-1).files['report.md']).toContain('1 regression');
  const relay = await job(workflowRunEvent({ id: runId, sha: main[9], head, from }), {
    ref: null,
    inputs: { command: 'publish' },
  });
  expect(relay.exitCode).toBe(0);
  expect(github.comments[1]).toMatchObject({ issue: 8, body: expect.stringContaining('1 regression') });
  expect(origin.bare.git('rev-parse', 'pacenote-history')).toBe(history);

  expect([...new Set(github.requests.map(operationOf))].sort()).toEqual([
    'actions/download-artifact',
    'actions/list-workflow-run-artifacts',
    'issues/create-comment',
    'issues/list-comments',
    'issues/list-labels-on-issue',
    'issues/update-comment',
    'pulls/list',
    'repos/compare-commits-with-basehead',
    'users/get-authenticated',
  ]);
});

test("as the gate template has it, a shallow pull request is measured beside its merge's first parent", async () => {
  const { github, runAction } = await startRunner();
  const origin = new Origin({ 'pacenote.yml': { ...CONFIG, iterations: 12 }, seconds: '0.02' });
  const head = origin.push({ seconds: '0.5' }, { branch: 'feature', from: 'main' });
  const base = origin.push();
  const event = pullRequestEvent({ number: 7, sha: origin.merge(7, head), head, base: origin.first });
  expect((await runAction(origin.checkout(event.sha), { event, inputs: { against: 'base' } })).exitCode).toBe(1);
  expect(github.comments[0].body).toContain(`Compared with \`${base.slice(0, 7)}\` on the same runner`);
});
