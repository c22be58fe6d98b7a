import { randomInt, randomLcg } from 'd3-random';
import { median, rootMeanSquare, sum } from 'simple-statistics';
import { FIRST_LOOK } from '../../src/experiment/sampling.ts';
import { normalCritical } from '../../src/stats/distributions.ts';
import { rateOf, simulatePairs } from '../verdicts/simulate.ts';
import type { Timing } from './hyperfine.ts';
import type { LiveRun } from './runs.ts';
import type { Subject } from './subjects.ts';

const POWER = 0.9;
const SITTING_SECONDS = 30;

/** How often a minute of recorded pairs is `regressed`, when the head is made slower by `change`. */
export function replayRate(
  { server }: Subject,
  unchanged: LiveRun[],
  change: number,
  threshold: number,
  replays: number,
): number {
  const ratios = unchanged.flatMap((run) => run.ratios);
  const pairsInAMinute = Math.floor((60 * ratios.length) / sum(unchanged.map(({ seconds }) => seconds)));
  const draw = randomInt.source(randomLcg(1))(ratios.length);
  const plan = { seconds: pairsInAMinute, firstLook: server ? FIRST_LOOK.launches : FIRST_LOOK.commands };
  const nextPair = (): [number, number] => [1, (ratios[draw()] ?? 1) * (1 + change)];
  return rateOf(
    replays,
    () => simulatePairs(nextPair, { plan, threshold, gates: server ? 2 : 1 }).verdict === 'regressed',
  );
}

/** The threshold is half of each change that is tried, as a user who looks for that change would set it. */
export function smallestCaught(subject: Subject, unchanged: LiveRun[]): number {
  let change = 0.001;
  while (replayRate(subject, unchanged, change, change / 2, 200) < POWER) change *= 1.1;
  return change;
}

/**
 * Two runs of half a minute, one after the other, differ by chance. With the alarm set where chance passes it once in
 * a hundred times, this is the change that passes it nine times in ten.
 */
export function smallestCaughtByHyperfine(timings: Timing[]): number {
  const medianFrom = (start: number): number =>
    median(timings.flatMap(([at, seconds]) => (at >= start && at < start + SITTING_SECONDS ? seconds : [])));
  const length = Math.floor((timings.at(-1)?.[0] ?? 0) - 2 * SITTING_SECONDS);
  const differences = Array.from({ length }, (_, start) =>
    Math.log(medianFrom(start + SITTING_SECONDS) / medianFrom(start)),
  );
  return Math.expm1((normalCritical(0.01) + normalCritical(1 - POWER)) * rootMeanSquare(differences));
}
