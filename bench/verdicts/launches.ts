// Comparisons of a server that takes 20 s to load, through the study loop, with the launches that watch the sides.
import type { Report } from '../../src/model/report.ts';
import type { Run } from '../../src/model/run.ts';
import { medianOf } from '../../src/stats/summary.ts';
import { HEAD } from '../../src/subject/variant.ts';
import { runOf, type Timings } from './simulate.ts';
import { simulateAgainst } from './studies.ts';

const REQUESTS_IN_A_TURN = 20;

/** Gives the timings of the next launch, one for each turn. */
export type Launches = () => Timings;

/** The launches of a recording from `first` on, in steps of `stride`. Their requests fill the turns. */
export function replayLaunches(recording: number[][], first: number, stride = 1): Launches {
  let launch = 0;
  return () => {
    const latencies = recording[(first + stride * launch++) % recording.length] ?? [];
    let turn = 0;
    return () => {
      const from = (REQUESTS_IN_A_TURN * turn++) % latencies.length;
      return medianOf(latencies.slice(from, from + REQUESTS_IN_A_TURN));
    };
  };
}

/** One launch each, as a plain run has. */
export function storedRuns(launches: Launches, count: number, benchmarks = 1): Run[] {
  return Array.from({ length: count }, () => {
    const next = launches();
    const value = (): number => medianOf(Array.from({ length: 10 }, next));
    return runOf(Object.fromEntries(Array.from({ length: benchmarks }, (_, index) => [`b${index}`, value()])));
  });
}

export interface SlowLoad {
  /** What the head's latency is multiplied by, in the first benchmark. */
  factor?: number;
  benchmarks?: number;
  exclusive?: boolean;
  rounds?: number;
  stored?: Run[];
  seed?: unknown;
}

export interface SlowLoadOutcome {
  report: Report;
  /** The side of each launch, in their order. */
  launched: string[];
  /** The most servers that were up at once. */
  mostUp: number;
}

export async function simulateSlowLoad(
  launches: Launches,
  { factor = 1, benchmarks = 1, exclusive, rounds, stored, seed }: SlowLoad,
): Promise<SlowLoadOutcome> {
  const entries = Array.from({ length: benchmarks }, (_, index) => [`b${index}`, { http: '/' }]);
  const config = { server: { run: 'serve', exclusive }, rounds, benchmarks: Object.fromEntries(entries) };
  const [up, launched] = [new Map<string, Timings>(), [] as string[]];
  let mostUp = 0;
  const { report } = await simulateAgainst(config, {
    launchSeconds: 20,
    isWatched: true,
    stored,
    seed,
    onLaunch(side) {
      launched.push(side);
      mostUp = Math.max(mostUp, up.set(side, launches()).size);
    },
    onStop: (side) => void up.delete(side),
    measure: (side, name) => (up.get(side)?.() ?? Number.NaN) * (side === HEAD && name === 'b0' ? factor : 1),
  });
  return { report, launched, mostUp };
}

/** Each launch has a level of its own, and each turn strays from it. Both are standard deviations. */
export function generatedLaunches(normal: () => number, ofLaunches: number, ofTurns: number): Launches {
  return () => {
    const level = ofLaunches * normal();
    return () => Math.exp(level + ofTurns * normal());
  };
}
