import { randomInt, randomLcg } from 'd3-random';
import { median, rootMeanSquare, sum } from 'simple-statistics';
import { normalCritical } from '../../src/stats/distributions.ts';
import { HEAD } from '../../src/subject/variant.ts';
import { configFor, rateInStudies, simulateAgainst } from '../verdicts/studies.ts';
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
): Promise<number> {
  const ratios = unchanged.flatMap((run) => run.ratios);
  const pairsInAMinute = Math.floor((60 * ratios.length) / sum(unchanged.map(({ seconds }) => seconds)));
  const draw = randomInt.source(randomLcg(1))(ratios.length);
  const config = configFor(1, { plan: { mostPairs: pairsInAMinute }, threshold, isServer: server !== undefined });
  const measure = (side: string): number => (side === HEAD ? (ratios[draw()] ?? 1) * (1 + change) : 1);
  // A server's run has a gate on latency too.
  const gates = server ? 2 : 1;
  return rateInStudies(
    replays,
    async (seed) => (await simulateAgainst(config, { measure, seed }, gates)).report.verdict === 'regressed',
  );
}

/** The threshold is half of each change that is tried, as a user who looks for that change would set it. */
export async function smallestCaught(subject: Subject, unchanged: LiveRun[]): Promise<number> {
  let change = 0.001;
  while ((await replayRate(subject, unchanged, change, change / 2, 200)) < POWER) change *= 1.1;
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
