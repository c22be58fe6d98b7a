import { GPU_METRICS, SERVER_METRICS, TOTAL_CPU_TIME } from '../model/metrics.ts';
import { caution } from '../model/note.ts';
import { type Benchmark, findMetric, type Run } from '../model/run.ts';
import type { Evidence } from './evidence.ts';
import { judgeLaunches } from './judge-launches.ts';
import { judgePairs, type Pairing } from './judge-pairs.ts';
import { Observations, recentValues } from './observations.ts';
import { type Finding, readStatistic, type Series } from './series.ts';

function withoutBaseValue({ metric }: Series, base: Benchmark | undefined): Finding {
  if (!base) return { verdict: 'new', notes: [] };
  if (base.error) return { verdict: 'new', notes: [caution('failed-on-base', `It failed on the base: ${base.error}`)] };
  // Another tool may have gained a metric. A server's usage was there, and could not be counted.
  const verdict =
    metric.name in SERVER_METRICS || metric.name in GPU_METRICS || metric.name === TOTAL_CPU_TIME
      ? 'inconclusive'
      : 'new';
  const text = [`The base gave no ${metric.name}.`, ...base.notes.map(({ text }) => text)].join(' ');
  return { verdict, notes: [caution('no-base-value', text)] };
}

/** Judges by the pairs, where the base has a value that can be compared. */
export function judgePaired(series: Series, pairing: Pairing, alpha: number): Finding {
  const metric = findMetric(pairing.base, series.metric.name);
  const base = metric && readStatistic(metric, series.statistic);
  if (!metric || base === undefined) return withoutBaseValue(series, pairing.base);
  if (pairing.base?.workload !== series.benchmark.workload) {
    const text = 'The two servers sized the cohort differently. Set "jobs" and "prompt-tokens".';
    return { verdict: 'incomparable', notes: [caution('cohort-sizes-differ', text)] };
  }
  if (metric.unit !== series.metric.unit) {
    const text = `The unit is ${metric.unit} on the base, and ${series.metric.unit} here.`;
    return { verdict: 'incomparable', notes: [caution('unit-differs', text)] };
  }
  const { launches } = pairing;
  return launches ? judgeLaunches(series, base, pairing, launches, alpha) : judgePairs(series, base, pairing, alpha);
}

/** Adds each series' stored values to other evidence, for the small trend alone. */
export function withRecentValues(evidence: Evidence, head: Run, stored: Run[]): Evidence {
  const observations = new Observations(head, stored);
  return {
    ...evidence,
    judge: (series) => ({ ...evidence.judge(series), recent: recentValues(series, observations.comparable(series)) }),
  };
}
