import { findMoves, type Move } from '../../src/stats/trend/moves.ts';
import { type Noise, seeded } from './noises.ts';

const COMMITS = 200;
const MARGIN = 3;
const STEPS = [1.08, 1.15, 1.3].flatMap((ratio) => [Math.log(ratio), -Math.log(ratio)]);

export interface Scores {
  f1: number;
  flatAlarmed: number;
  /** The share of the found steps whose interval holds the planted size. */
  covered: number;
  driftsFound: number;
}

/** Plants steps as planted-steps.mjs does, and drifts of 0.3% a commit for 60 commits, in generated noise. */
export function scoreOn(noise: Noise, count: number): Scores {
  const driftCount = Math.round(count / 6);
  const random = seeded(1);
  const between = (low: number, high: number): number => low + Math.floor(random() * (high - low));
  const movesIn = (level: (index: number) => number): Move[] => {
    const next = noise(random);
    const values = Float64Array.from({ length: COMMITS }, (_, index) => level(index) + next());
    return findMoves(values).filter(({ size }) => Math.abs(Math.expm1(size)) >= 0.05);
  };
  let [planted, found, hits, covered, flatAlarmed, drifts] = [0, 0, 0, 0, 0, 0];
  for (let series = 0; series < count; series++) {
    const places = [[], [between(20, 190)], [between(20, 90), between(110, 190)]][series % 3] ?? [];
    const steps = places.map((at) => ({ at, size: STEPS[between(0, STEPS.length)] ?? 0 }));
    const moves = movesIn((index) => steps.reduce((level, { at, size }) => level + (index >= at ? size : 0), 0));
    const foundSteps = moves.filter(({ kind }) => kind === 'step');
    planted += steps.length;
    found += foundSteps.length;
    if (steps.length === 0 && moves.length > 0) flatAlarmed++;
    for (const { at, size } of steps) {
      const hit = foundSteps.find(({ end }) => Math.abs(end - at) <= MARGIN);
      if (hit) hits++;
      if (hit && hit.low <= size && size <= hit.high) covered++;
    }
  }
  for (let series = 0; series < driftCount; series++) {
    const start = between(20, 140);
    const moves = movesIn((index) => 0.003 * Math.min(Math.max(index - start, 0), 60));
    if (moves.some(({ kind }) => kind === 'drift')) drifts++;
  }
  return {
    f1: (2 * hits) / (planted + found),
    flatAlarmed: flatAlarmed / (count / 3),
    covered: covered / hits,
    driftsFound: drifts / driftCount,
  };
}
