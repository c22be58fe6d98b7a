import type { CapacityConfig } from '../../../config/config.ts';
import { CAPACITY, CAPACITY_BOUND, CAPACITY_RESOLUTION, type CurvePoint } from '../../../model/capacity.ts';
import { formatValue } from '../../../model/format.ts';
import { type Benchmark, findMetric } from '../../../model/run.ts';
import { judgeCapacityPairs } from '../../../verdict/capacity.ts';
import type { Method } from '../../method.ts';
import { type Opened, onSide, type Recordings, type Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { inOwnTurn, takeTurn } from '../../turns.ts';
import { watchingGpus } from '../../watching-gpus.ts';
import { answerOf } from './answer.ts';
import { type Alone, type Outcome, Prober } from './prober.ts';
import { rounded, Search, type SearchRange } from './search.ts';

/** How long one rate is kept up. A comparison repeats its search in every round, so there each may be shorter. */
const SECONDS_AT_A_RATE = { alone: 2, compared: 1 };
/** A multiple of one request's time with no load. The first requests find the server idle, so they must be a small share. */
const SHORTEST_ATTEMPT = 10;
const FEWEST_REQUESTS = 30;
const HIGHEST_RATE = 1e6;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

interface Searcher {
  prober: Prober;
  alone: Alone;
  range: SearchRange;
  search: Search;
  outcomes: Outcome[];
  /** Over the rounds so far. */
  earlier?: Benchmark;
}

function rangeOf({ minRate, maxRate }: CapacityConfig, alone: Alone, round: number, earlier?: Benchmark): SearchRange {
  const known = (findMetric(earlier, CAPACITY) ?? findMetric(earlier, CAPACITY_BOUND))?.summary.p50;
  // Each round tries slightly different rates, so that rounds cannot agree just because they round alike.
  const shift = (1 + CAPACITY_RESOLUTION) ** (((round * GOLDEN_RATIO) % 1) - 0.5);
  // Below this rate requests hardly ever meet, so a lower one cannot make them quicker.
  const apart = rounded(1 / (4 * alone.seconds));
  const highest = maxRate ?? HIGHEST_RATE;
  const lowest = minRate ?? Math.min(highest, alone.breaksConditions ? apart : Math.min(1, apart));
  // A server that takes one request at a time is half busy at this rate.
  const start = known === undefined ? 1 / (2 * alone.latency) : known * shift;
  return { lowest, start: Math.min(highest, Math.max(lowest, start)), highest, isNear: known !== undefined };
}

function requestsAt(rate: number, { benchmark, isComparing }: Trial, sides: Searcher[]): number {
  const { seconds, iterations = 0 } = (benchmark.capacity as CapacityConfig).amount;
  const shortest = SHORTEST_ATTEMPT * Math.max(...sides.map(({ alone }) => alone.seconds));
  const length = seconds ?? Math.max(shortest, SECONDS_AT_A_RATE[isComparing ? 'compared' : 'alone']);
  return Math.max(FEWEST_REQUESTS, iterations, Math.round(rate * length));
}

/**
 * One search on each of these servers, which is one block. A rate that any of them needs is tried on all in turn, so
 * that they meet the same noise. Throws a `SideFailure`.
 */
async function searchCapacity(trial: Trial, opened: Opened): Promise<Recordings> {
  const { benchmark } = trial;
  const config = benchmark.capacity as CapacityConfig;
  const round = trial.blocks() + 1;
  const sides = new Map<Side, Searcher>();
  const inTurn = async (work: (searcher: Searcher) => Promise<unknown>): Promise<void> => {
    for (const side of trial.nextOrder('burst')) {
      const searcher = sides.get(side);
      if (searcher) await takeTurn(opened, side, () => work(searcher));
    }
  };

  for (const [side, { workload, target }] of opened) {
    const prober = new Prober(workload, benchmark, target.signal);
    const alone = await inOwnTurn(opened, side, () => prober.measureAlone());
    const [earlier] = trial.results(side.variant.name);
    const range = rangeOf(config, alone, round, earlier);
    sides.set(side, { prober, alone, range, search: new Search(range), outcomes: [], earlier });
  }
  const all = [...sides.values()];
  await inTurn(({ prober }) => prober.warmUp(Math.min(...all.map(({ range }) => range.start))));

  // The lowest first, so that a weak side has found its limit before a strong one needs high rates.
  const nextRate = (): number => Math.min(...all.flatMap(({ search }) => search.next() ?? []));
  for (let rate = nextRate(); Number.isFinite(rate); rate = nextRate()) {
    if (trial.design.sides.length === 1)
      trial.study.context.onEvent({ type: 'progress', describe: () => `trying ${formatValue(rate, '/s')}` });
    await inTurn(async ({ prober, search, outcomes }) => {
      if (search.isFarAbove(rate)) return;
      const outcome = await prober.try(rate, requestsAt(rate, trial, all));
      outcomes.push(outcome);
      search.add(rate, outcome.point.holds);
    });
  }

  const recordings: Recordings = new Map();
  for (const [side, { search, outcomes, earlier }] of sides) {
    const curve = (earlier?.details?.curve ?? []) as CurvePoint[];
    const searched = { name: benchmark.name, capacity: config, search, outcomes, round, earlier: curve };
    recordings.set(side, [await onSide(side, async () => answerOf(searched))]);
  }
  return recordings;
}

/** Searches for the highest rate that holds. */
export const capacity: Method = {
  name: 'capacity',
  measures: (benchmark) => benchmark.capacity !== undefined,
  begin: (trial) => ({ block: (opened) => watchingGpus(trial, opened, () => searchCapacity(trial, opened)) }),
  judge: (series, { main, judge }) =>
    series.metric.name === CAPACITY
      ? judgeCapacityPairs(series, main, (pairing) => judge(series, pairing))
      : judge(series, main),
};
