import { expect, test } from 'vitest';
import { planProfiles } from '../../src/app/steps/profiling.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { tradesOf } from '../../src/report/trades.ts';
import { headline } from '../../src/report/wording.ts';
import { batchingTurnedOn, pairedReport, tokenRates } from '../support/reports.ts';
import { printed } from './printed.ts';

/** Each load is `oneUser/inAll` of the base, and then of the head. */
function sweep(loads, { name = 'chat/concurrency', gated } = {}) {
  const sides = (text) => text.split(' ').map((side) => side.split('/').map(Number));
  return Object.fromEntries(
    Object.entries(loads).map(([load, text]) => [`${name}=${load}`, tokenRates(...sides(text), gated)]),
  );
}

const firstScreen = (benchmarks) => renderMarkdown(pairedReport(benchmarks)).split('<details>')[0];
const traded = (benchmarks) => tradesOf(pairedReport(benchmarks)).map(({ benchmark }) => benchmark.split('=')[1]);

test.each([
  ['batching turned on', { 1: '90/84 90/84', 4: '90/84 60/230' }, ['4']],
  ['batching turned off', { 1: '90/84 90/84', 4: '60/230 90/84' }, ['4']],
  ['a load that gains nothing, beside one that does', { 2: '90/84 45/84', 4: '90/84 60/230' }, ['2', '4']],
  ['a slower kernel', { 1: '90/84 70/66', 4: '60/230 48/184' }, []],
  ['a slower kernel at a fixed rate', { 1: '60/200 45/200', 2: '40/400 30/400' }, []],
  ['a faster prefill and a slower decode, one at a time', { 1: '90/40 70/55' }, []],
])('the trades of %s', (_, loads, expected) => {
  expect(traded(sweep(loads))).toEqual(expected);
});

test('a trade still regresses, and the headline names it only when nothing else did', () => {
  const report = pairedReport(batchingTurnedOn());
  expect([report.verdict, headline(report)]).toEqual(['regressed', '2 regressions (a trade)']);
  const slower = pairedReport(sweep({ 1: '90/84 70/66', 4: '90/84 50/190' }));
  expect([headline(slower), tradesOf(slower).length]).toEqual(['2 regressions', 1]);
});

test('a load that looks worse on both counts, or that answers differently, is no part of a trade', () => {
  const tradedIn = (report) => tradesOf(report).map(({ benchmark }) => benchmark);
  const worse = pairedReport(sweep({ 2: '90/150 45/100', 4: '90/84 60/230' }));
  worse.comparisons.find(({ metric }) => metric === 'output_throughput').verdict = 'inconclusive';
  const answers = [{ benchmark: 'chat/concurrency=2', differs: true }];
  const wrong = { ...pairedReport(sweep({ 2: '90/84 45/84', 4: '90/84 60/230' })), answers };
  expect([tradedIn(worse), tradedIn(wrong)]).toEqual([['chat/concurrency=4'], ['chat/concurrency=4']]);
});

test('more memory beside a trade is not called one', () => {
  const report = pairedReport(batchingTurnedOn());
  const regressed = report.comparisons.find(({ verdict }) => verdict === 'regressed');
  report.comparisons.push({ ...regressed, metric: 'server_peak_memory', unit: 'B' });
  expect(headline(report)).toBe('2 regressions');
});

test('a trade is profiled only on request, and a slowdown beside it always', () => {
  const report = pairedReport(sweep({ 1: '90/84 70/66', 4: '90/84 50/190' }));
  const side = { variant: { launch: { server: { run: 'serve' } } } };
  const trials = report.run.benchmarks.map((result) => ({
    benchmark: { kind: 'llm', usesServer: true, amount: {} },
    design: { sides: [side, side] },
    results: () => [result],
  }));
  const profiled = (choice) => planProfiles(choice, report, trials, []).map(({ name }) => name);
  expect(profiled(undefined)).toEqual(['chat/concurrency=1']);
  expect(profiled(true)).toHaveLength(2);
});

test('curves that cross say where each is better', () => {
  const text = firstScreen(sweep({ 1: '100/95 80/76', 4: '50/190 50/190', 16: '15/230 25/390' }));
  expect(text).toMatch(
    /head's curve is better at concurrency=16\. .* the base gives at most 21\d in all at that speed/,
  );
  expect(text).toMatch(/base's curve is better at concurrency=1\. .* the head gives one user at most (79|80)/);
});

test('a point that only moves along the curve makes neither better', () => {
  expect(firstScreen(sweep({ 1: '100/100 100/100', 4: '80/200 60/300', 16: '40/400 40/400' }))).toContain(
    'Neither curve is clearly better anywhere.',
  );
});

test('curves that did not change are folded away, and no side is ahead by noise', () => {
  const loads = Object.entries(sweep({ 1: '90/84 90/84', 4: '60/230 60/230' }));
  const noisy = Object.fromEntries(loads.map(([name, load]) => [name, { ...load, noise: 0.2 }]));
  const [first, ...folded] = renderMarkdown(pairedReport(noisy)).split('<details>');
  expect(first).not.toContain('tokens/s in all');
  expect(folded.join('')).toMatch(/tokens\/s in all.*Neither curve/s);
});

test('a rate without a gate is drawn, and not judged', () => {
  const text = firstScreen(sweep({ 1: '90/84 90/84', 4: '90/84 60/230' }, { gated: ['tpot'] }));
  expect(text).toMatch(/●4.*gate both tpot and output\\?_throughput/s);
  expect(text).not.toContain('a trade');
});

test('each length has curves of its own, in the order of their loads', () => {
  const loads = { 0.5: '90/84 60/230', 0.25: '90/84 70/150' };
  const text = firstScreen({
    ...sweep(loads, { name: 'chat/prompt-tokens=64/rate' }),
    ...sweep(loads, { name: 'chat/prompt-tokens=512/rate' }),
  });
  expect(text.match(/^`chat\S*`(?=: the base)/gm)).toEqual(['`chat/prompt-tokens=64`', '`chat/prompt-tokens=512`']);
  expect(text).toContain('better at rate=0.25 and rate=0.5.');
});

test.each([true, false])('a terminal (%s) or a log shows the curves and the trade', (isTTY) => {
  expect(printed(pairedReport(batchingTurnedOn()), { isTTY })).toMatch(/●16.*head's curve is better.*This is a trade/s);
});
