import { describe, expect, test } from 'vitest';
import { histogramsOf } from '../../src/report/histogram.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { inert, inertJson } from '../../src/report/plain-text.ts';
import { changeText } from '../../src/report/wording.ts';
import { llmSweep, pairedReport, shop } from '../support/reports.ts';
import { printed } from './printed.ts';

describe.each([
  ['a terminal', true, /Latency +mean +p10 +p25 +p50 +p75 +p90 +Samples\nsearch( +[\d.]+ ms){6} +120\n/],
  [
    'a log',
    false,
    /^search: latency mean \S+ ms, p10 \S+ ms, p25 \S+ ms, p50 \S+ ms, p75 \S+ ms, p90 \S+ ms \(n=120\)$/m,
  ],
])('%s', (_, isTTY, latencyRow) => {
  test('has one row of latency, and both sides of the other metrics with --verbose', () => {
    const report = pairedReport(shop(1.25));
    const brief = printed(report, { isTTY });
    expect(brief).toMatch(latencyRow);
    expect(brief).not.toContain('throughput');
    expect(printed(report, { isTTY, verbose: true })).toMatch(
      /search:? +throughput +9\d\.\d req\/s( ->)? +7\d\.\d req\/s/,
    );
  });

  test('has a sweep as one table with a row for each load', () => {
    const text = printed(pairedReport(llmSweep()), { isTTY });
    const rows = text.match(/^concurrency=.*/gm);
    expect(rows.map((row) => row.match(/worse/g)?.length ?? 0)).toEqual([0, 0, 3, 3]);
    expect(text).not.toMatch(/concurrency=\d.*unchanged|unchanged: chat/);
  });

  test('never says PASS of a cohort that regressed', () => {
    const cohort = (factor) => ({ base: { latency: 1 }, factors: { latency: factor }, details: { waves: 1 } });
    const report = pairedReport({ same: cohort(1), slow: cohort(1.5) });
    expect(printed(report, { isTTY }).match(/\w+: cohort .*/g)).toEqual([
      'same: cohort PASS',
      'slow: cohort REGRESSED',
    ]);
    expect(renderMarkdown(report)).toContain('`slow`: **REGRESSED**');
  });

  test('shows a single value as a value, even of a benchmark with no gate', () => {
    const summary = { n: 1, mean: 5, p10: 5, p50: 5, p90: 5, p99: 5 };
    const metrics = [{ name: 'latency', unit: 's', better: 'lower', summary }];
    const extra = [{ name: 'once', state: 'ok', metrics, policy: { gates: [] }, notes: [] }];
    const text = printed(pairedReport({}, { extra }), { isTTY });
    expect(text.match(/once.*/g)).toEqual([expect.stringMatching(/^once:? +latency +5 s$/)]);
    expect(text).not.toMatch(/n=1|p\d0/);
  });
});

test('a terminal ends with the verdict, what changed and the command', () => {
  const [, end] = printed(pairedReport(shop(1.25)), { isTTY: true }).split('1 regression.');
  expect(end.trim().split(/\n+/)).toEqual([
    '2 unchanged. Compared with a1b2c3d on the same runner, in 12 interleaved pairs.',
    expect.stringMatching(/^Benchmark +Metric +Base +Head +Change +Verdict$/),
    expect.stringMatching(/^search +latency p50 +41.\d ms +51.\d ms +\+25% \(.*\) +regressed$/),
    'To reproduce this: pacenote run --against a1b2c3d',
  ]);
});

describe('histograms', () => {
  const bins = (bars) => [...bars].flatMap((bar, bin) => (bar === ' ' ? [] : `${bin}${bar}`));

  test('put both sides on one scale, which a rare stall does not stretch', () => {
    const base = [...Array(49).fill(1), ...Array(50).fill(2.1), 1000];
    const { low, high, sides } = histogramsOf([base, [4, 4, 4, 4]]);
    expect([low, high, ...sides.map(bins)]).toEqual([1, 4, ['0▄', '17▄'], ['31█']]);
  });
});

test('a mean is called a mean, as a figure with no statistic is read as a median', () => {
  const metrics = [{ name: 'latency', unit: 's', better: 'lower', summary: { mean: 0.141487 } }];
  const report = pairedReport({}, { extra: [{ name: 'js', state: 'ok', metrics, policy: { gates: [] }, notes: [] }] });
  for (const text of [printed(report, { isTTY: true }), printed(report, { isTTY: false }), renderMarkdown(report)]) {
    expect(text).toMatch(/latency mean[ |]+141 ms/);
    expect(text).not.toMatch(/latency[ |]+141/);
  }
});

test('an exact change never reads as none, however small', () => {
  const textOf = (estimate, error = 0) =>
    changeText({ change: { estimate, low: estimate - error, high: estimate + error }, base: 1, head: 1, unit: '' });
  expect([textOf(27 / 123_465), textOf(-3e-9), textOf(0), textOf(2e-4, 0.01)]).toEqual([
    '+0.02%',
    '-0.0000003%',
    '0%',
    '0%',
  ]);
});

test("no service finds a command of its own in a user's text", () => {
  const text = '##[error] ##vso[task.complete] ##teamcity[buildStatus]';
  expect(inert(text) + inertJson(text)).not.toMatch(/##\S*\[/);
  expect(JSON.parse(inertJson(text))).toBe(text);
});
