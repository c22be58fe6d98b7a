import { SOAK_REQUESTS } from '../model/metrics.ts';
import { caution } from '../model/note.ts';
import type { Verdict } from '../model/report.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { type Growth, keepsGrowingFaster, SMALLEST_LEAK, SMALLEST_LEAK_IN_ALL } from '../stats/growth.ts';
import type { Pairing } from './judge-pairs.ts';
import type { Finding, Series } from './series.ts';

const UNSETTLED = caution(
  'growth-unsettled',
  'Memory grew too little to tell, or unevenly, or ever more slowly, as when a cache fills. Raise "budget" for a longer soak.',
);

/** Added within one stretch, which is about an eighth of a soak. A runtime's own steps are smaller. */
const LARGE_STEP_BYTES = 10 * SMALLEST_LEAK_IN_ALL;

function verdictOn(base: Growth, head: Growth, margin: number, requests: number): Verdict {
  const provable = Math.max(margin, SMALLEST_LEAK_IN_ALL / (requests / 2));
  if (keepsGrowingFaster(head, base, provable)) return 'regressed';
  if (keepsGrowingFaster(base, head, provable)) return 'improved';
  // An array that doubles when it is full leaks in so few steps that the median misses them.
  const hasLargeStep = (head.max - base.max) * (requests / 8) >= LARGE_STEP_BYTES;
  return Math.abs(head.p50 - base.p50) < margin && !hasLargeStep ? 'unchanged' : 'inconclusive';
}

/** Judges one soak of each side, in bytes, since the base's growth is usually 0. Nothing when a side has no soak. */
export function judgeGrowth({ metric, threshold }: Series, { pairs: [pair] }: Pairing): Finding | undefined {
  const growthOf = (result?: Benchmark): Growth | undefined => findMetric(result, metric.name)?.summary as Growth;
  const [base, head] = [growthOf(pair?.base), growthOf(pair?.head)];
  if (!base || !head) return undefined;
  const requests = findMetric(pair?.head, SOAK_REQUESTS)?.summary.p50 ?? 0;
  const verdict = verdictOn(base, head, Math.max(SMALLEST_LEAK, threshold * base.p50), requests);
  const share = (added: number): number => added / base.p50;
  const change = {
    estimate: share(head.p50 - base.p50),
    low: Math.max(-1, share(head.min - base.max)),
    high: share(head.max - base.min),
  };
  return {
    verdict,
    statistic: 'p50',
    base: base.p50,
    head: head.p50,
    change: base.p50 >= SMALLEST_LEAK ? change : undefined,
    pairs: 1,
    method: 'soak',
    notes: verdict === 'inconclusive' ? [UNSETTLED] : [],
  };
}
