import { CAPACITY_RESOLUTION, type Condition, type CurveCause } from '../../../model/capacity.ts';
import { keeps } from '../../../model/limit.ts';
import { isTimeOrRate } from '../../../model/units.ts';
import { type FullSummary, medianOf, summarise } from '../../../stats/summary.ts';
import type { Attempt, Timing } from '../../../workloads/load/attempt.ts';
import { LATE_MS } from '../../../workloads/load/client-strain.ts';

const STANDARD_ERRORS = 3;
/** A median's standard error is this share of the interquartile range, over the root of the count. */
const ERROR_OF_A_MEDIAN = 0.93;
/** Of a bound on a time. With more of it spent before the request was sent, the server is not to blame. */
const MOST_OWN_SHARE = 0.25;
/** A server that answers within this factor of its time for a lone request has no queue of its own. */
const UNHURRIED = 1.5;

interface Third {
  at: number;
  seconds: number;
  error: number;
}

/**
 * Whether each third of the requests, by when they were due, took longer than the one before: by more than the
 * resolution's share of the time between them, and by more than chance. A wait that levels off is no growing queue.
 */
export function isGrowing(timings: Timing[], secondsOf: (timing: Timing) => number): boolean {
  const size = Math.floor(timings.length / 3);
  if (size < 2) return false;
  const inOrder = timings.toSorted((a, b) => a.dueAt - b.dueAt);
  const [first, middle, last] = [0, 1, 2].map((third) => {
    const part = inOrder.slice(third * size, (third + 1) * size);
    const { p25, p50, p75 } = summarise(part.map(secondsOf));
    const error = (ERROR_OF_A_MEDIAN * (p75 - p25)) / Math.sqrt(size);
    return { at: medianOf(part.map(({ dueAt }) => dueAt)), seconds: p50, error };
  }) as [Third, Third, Third];
  const rises = (from: Third, to: Third): boolean =>
    to.seconds - from.seconds > CAPACITY_RESOLUTION * (to.at - from.at);
  const isSure = last.seconds - first.seconds > STANDARD_ERRORS * Math.hypot(first.error, last.error);
  return rises(first, middle) && rises(middle, last) && isSure;
}

/**
 * Why a rate did not hold, or nothing when it did. `values` are those of the conditions' metrics, and `aloneSeconds` is
 * what a request takes when it is the only one.
 */
export function causeOf(
  attempt: Attempt,
  conditions: Condition[],
  values: (number | null)[],
  aloneSeconds: number,
): CurveCause | undefined {
  if (attempt.hasTooManyFailures) return attempt.hasClientFailed ? 'client' : 'failures';
  const { timings } = attempt;
  const broken = conditions.filter((condition, at) => !keeps(condition, values[at] ?? null));
  if (broken.length === 0 && !isGrowing(timings, ({ delay, heldBack, service }) => delay + heldBack + service))
    return undefined;
  // A late client changes times and rates, but no size or share.
  if (broken.some(({ unit }) => !isTimeOrRate(unit))) return 'condition';

  const [delays, waits, services] = (['delay', 'heldBack', 'service'] as const).map((part) =>
    summarise(timings.map((timing) => timing[part])),
  ) as [FullSummary, FullSummary, FullSummary];
  if (delays.p50 > LATE_MS / 1000) return 'client';
  const explains = (own: FullSummary): boolean =>
    broken.every(({ unit, statistic, bound }) => unit === 's' && own[statistic] > MOST_OWN_SHARE * bound);
  if (waits.max > LATE_MS / 1000 && services.p50 < UNHURRIED * aloneSeconds && explains(waits)) return 'concurrency';
  if (isGrowing(timings, ({ heldBack, service }) => heldBack + service)) return 'queue';
  return explains(delays) ? 'client' : 'condition';
}
