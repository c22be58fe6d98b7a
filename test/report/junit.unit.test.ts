import { expect, test } from 'vitest';
import { doubt } from '../../src/model/doubt.ts';
import { failedBenchmark } from '../../src/model/run.ts';
import { renderJunit } from '../../src/report/junit.ts';
import { pairedReport, shop } from '../support/reports.ts';
import { outcomesIn, suiteIn } from './junit-cases.ts';

test('an accepted regression and a gate in doubt neither fail nor pass', () => {
  const doubts = [doubt('different-work', 'It sent fewer bytes.', ['product'])];
  expect(outcomesIn(renderJunit({ ...pairedReport(shop(1.2)), acceptedBy: 'ok', doubts })).slice(0, 3)).toEqual([
    'search: latency p50: skipped',
    'product: latency p50: skipped',
    'checkout: latency p50: system-out',
  ]);
});

test("users' text stays text, without what XML cannot hold", () => {
  const names = ['true', `<a b="c">&amp;']]></a>`];
  const extra = names.map((name) => failedBenchmark(name, `${name}\u001b[31m\u0000\ud800\uffff!`));
  const cases = suiteIn(renderJunit(pairedReport({}, { extra }))).testcase;
  expect(cases.map(({ classname, error }) => [classname, error.message, error['#text']])).toEqual(
    names.map((name) => [name, `${name}!`, `${name}!`]),
  );
});
