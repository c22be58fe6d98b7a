import { expect, test } from 'vitest';
import { runAgainst } from '../../support/llm.ts';
import { llmServer } from '../../support/llm-servers.ts';
import { Project } from '../../support/project.ts';

test('lists of lengths make a benchmark for each combination, and one table', async () => {
  const llm = { 'prompt-tokens': [20, { min: 40, max: 60 }], 'output-tokens': [4, 8] };
  const { exitCode, all, report, of, project } = await runAgainst(await llmServer('vllm', { tokenMs: 0 }), {
    chat: { llm, concurrency: [1, 2] },
    alone: { llm: { 'prompt-tokens': 20, 'output-tokens': [8] }, concurrency: 2 },
    batch: { llm: { 'prompt-tokens': [20, 30], 'output-tokens': 4 }, cohort: { slots: 2 } },
  });
  expect(exitCode, all).toBe(0);
  expect(report.run.benchmarks).toHaveLength(11);
  const fixed = of('chat/prompt-tokens=20/output-tokens=8/concurrency=2');
  expect(fixed.has).toMatchObject({ prompt_tokens: { min: 20, max: 20 }, output_tokens: { min: 8, max: 8 } });
  expect(fixed.workload).toBe(of('alone').workload);
  const { min, max } = of('chat/prompt-tokens=40-60/output-tokens=4/concurrency=1').has.prompt_tokens;
  expect([min >= 40, min < max, max <= 60]).toEqual([true, true, true]);
  expect(of('batch/prompt-tokens=30').details.promptTokens).toBe(30);
  expect(project.read('pacenote-results/report.md')).toMatch(
    /`chat`: medians at each load\n\n.*\n.*\n(\| prompt-tokens=[\d-]+\/output-tokens=\d\/concurrency=\d .*\n){8}/,
  );
});

const many = Array.from({ length: 100 }, (_, index) => index + 1);

test.each([
  [{ llm: { 'prompt-tokens': [] } }, 'at least one item'],
  [{ llm: { 'prompt-tokens': [8, 0] } }, 'a whole number from 1'],
  [{ llm: { 'prompt-tokens': [8, { min: 9, max: 3 }] } }, '"min" is above "max"'],
  [{ llm: { 'output-tokens': [8, 8] } }, 'two benchmarks are named "a/output-tokens=8"'],
  [{ llm: { 'prompt-tokens': many, 'output-tokens': many } }, 'the limit is 5000'],
  [{ llm: { 'output-tokens': [4, { min: 1, max: 2 }] }, cohort: {} }, 'must all do the same work'],
])('a bad list of lengths is refused: %#', async (a, message) => {
  const { exitCode, stderr } = await Project.withConfig({ server: { run: 'exit 1' }, benchmarks: { a } }).pacenote([
    'run',
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
