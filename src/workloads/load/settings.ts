import { capacitySchema } from '../../config/capacity.ts';
import type { CapacityConfig } from '../../config/config.ts';
import type { Entry } from '../../config/schema.ts';
import { oneOf, oneOrMore, percentage, rate, wholeNumber } from '../../config/values.ts';
import { formatPercent } from '../../model/format.ts';
import { isAsStrict } from '../../model/limit.ts';

export const MOST_CONCURRENCY = 10_000;

const ARRIVALS = ['constant', 'poisson'] as const;

export interface Rate {
  perSecond: number;
  arrivals: (typeof ARRIVALS)[number];
  /** In place of `arrivals`: the wait after each request, in units of 1 / `perSecond`. */
  gaps?: number[];
}

/** How requests are sent. */
export interface LoadShape {
  /** The requests in flight. With a `rate`, the most that may be. */
  concurrency: number;
  rate?: Rate;
  allowedFailures: number;
  /** With this, each attempt of a search brings its own rate. */
  capacity?: CapacityConfig;
}

export const LOAD_KEYS = {
  rate: oneOrMore(rate).optional().describe('Sends requests on a schedule, such as 200/s or 30/min.'),
  arrivals: oneOf(ARRIVALS).optional().describe('How the requests of a rate are spaced, by default constant.'),
  concurrency: oneOrMore(wholeNumber(1, MOST_CONCURRENCY))
    .optional()
    .describe('The most requests in flight, by default 1, or 1,000 with a rate.'),
  'allow-failures': percentage.optional().describe("The share of a round's requests that may fail, by default 0%."),
  capacity: capacitySchema.optional().describe('Searches for the highest rate that keeps your targets.'),
};

export type LoadEntry = Entry<typeof LOAD_KEYS>;

/** The load's part of a workload's id. */
export function loadIdentity({ concurrency, rate, capacity }: LoadShape): unknown[] {
  if (capacity) return [concurrency, rate?.arrivals, capacity.conditions];
  return rate ? [concurrency, rate.perSecond, rate.arrivals] : [concurrency];
}

export function loadLoosenings(before: LoadShape, now: LoadShape): string[] {
  const [was, is] = [before, now].map(({ allowedFailures }) => formatPercent(allowedFailures));
  const asksLess = before.capacity?.conditions.some(
    (old) => !now.capacity?.conditions.some((each) => isAsStrict(each, old)),
  );
  const [oldMost, most] = [before, now].map(({ capacity }) => capacity?.maxRate ?? Number.POSITIVE_INFINITY) as [
    number,
    number,
  ];
  return [
    ...(now.allowedFailures > before.allowedFailures ? [`\`allow-failures\` rose from ${was} to ${is}`] : []),
    ...(asksLess ? ['`capacity.while` asks for less'] : []),
    ...(before.capacity && most < oldMost ? ['`capacity.max-rate` is lower'] : []),
  ];
}
