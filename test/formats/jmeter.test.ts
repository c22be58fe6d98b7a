import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { rows, SHORT } from './jmeter-rows.ts';

/** The server is ten times slower once the load has built up. */
const ramp = (count, gap = 100, pace = 1) =>
  SHORT + rows(count, (at) => `${1790000000000 + at * gap},${pace * (at < 40 ? 20 : 200)},a,true`);

async function compared(base, head) {
  const { report } = await new Project({ base, head }).report(['compare', 'base', 'head']);
  const { verdict, change } = report.comparisons.find(({ metric }) => metric === 'latency');
  return [verdict, change?.estimate, ...(report.doubts ?? []).map(({ text }) => text)];
}

test('a file that was cut between two rows is not compared, on either side', async () => {
  const cut = (side) =>
    expect.stringMatching(`^The ${side}'s file holds 30 requests in 2.9 s, .* 200 requests .* cut off`);
  expect(await compared(ramp(200), ramp(30))).toEqual(['incomparable', undefined, cut('head')]);
  expect(await compared(ramp(30), ramp(200))).toEqual(['incomparable', undefined, cut('base')]);
});

test('a test of a set count or a set time is compared, and a regression that ended it early stands', async () => {
  expect(await compared(ramp(200), ramp(200, 50, 0.5))).toEqual(['improved', expect.closeTo(-0.5)]);
  expect(await compared(ramp(200), ramp(100, 200, 2))).toEqual(['regressed', expect.closeTo(1)]);
  expect((await compared(ramp(200), ramp(30, 100, 50)))[0]).toBe('regressed');
});
