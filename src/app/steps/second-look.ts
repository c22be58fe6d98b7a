import type { BenchmarkConfig } from '../../config/config.ts';
import {
  type Experiment,
  type Measurement,
  runExperiment,
  type Tallies,
  tallyOf,
} from '../../experiment/experiment.ts';
import { FEWEST_CHOSEN_BLOCKS } from '../../experiment/sampling.ts';
import { withoutEvents } from '../../model/context.ts';
import { counted } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { info } from '../../model/note.ts';
import { type Comparison, LARGE_CHANGE } from '../../model/report.ts';
import { type Benchmark, findMetric } from '../../model/run.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { BASE, HEAD } from '../../subject/variant.ts';
import { secondsSince } from '../../system/clock.ts';
import { comparisonsOf } from '../../verdict/build-report.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { pairedEvidence } from '../../verdict/paired.ts';
import { alphaFor } from '../../verdict/verdict.ts';
import { kindOf } from '../../workloads/kinds.ts';

/** Of the benchmark's budget, on top of it. */
const TIME_SHARE = 0.5;
/** The second look has samples of its own, so it adds this share of the run's error rate whatever the first one saw. */
const ERROR_SHARE = 0.1;

const keyOf = ({ benchmark, metric, statistic }: Pick<Comparison, 'benchmark' | 'metric' | 'statistic'>): string =>
  JSON.stringify([benchmark, metric, statistic]);

const estimateOf = ({ change }: Comparison): number => change?.estimate ?? 0;

function judge(benchmarks: Benchmark[], evidence: Evidence, alpha: number): Comparison[] {
  return comparisonsOf({ benchmarks, partial: true }, evidence, alpha);
}

/** The estimated change, which is positive when it is for the worse, and 0 where that is not known. */
function worseningOf(comparison: Comparison, results: Benchmark[]): number {
  const result = results.find(({ name }) => name === comparison.benchmark);
  const better = findMetric(result, comparison.metric)?.better ?? 'unknown';
  return { lower: 1, higher: -1, unknown: 0 }[better] * estimateOf(comparison);
}

/** On a busy machine even a doubling can hide in two of six pairs, so a large estimate is enough too. */
function doubtsAmong(results: Benchmark[], evidence: Evidence, alpha: number): Comparison[] {
  return judge(results, evidence, alpha).filter((comparison) => {
    const isLarge = worseningOf(comparison, results) >= Math.max(LARGE_CHANGE, comparison.threshold ?? 0);
    return comparison.suspect || (comparison.verdict === 'inconclusive' && isLarge);
  });
}

interface Group {
  suspects: Comparison[];
  /** For all of them together. */
  alpha: number;
  budget: number;
  othersWait: boolean;
}

/** Gives nothing for a suspect that the filter does not run. */
async function measureGroup(
  context: RunContext,
  experiment: Experiment,
  config: BenchmarkConfig,
  { suspects, alpha, budget, othersWait }: Group,
): Promise<Comparison[]> {
  const focus = [...new Set(suspects.map(({ benchmark }) => benchmark))];
  const keys = new Set(suspects.map(keyOf));
  const resultsIn = (tallies: Tallies): Benchmark[] =>
    tallyOf(tallies, HEAD)
      .benchmarks()
      .filter(({ name }) => focus.includes(name));
  const findingsIn = (measurement: Measurement): Comparison[] =>
    judge(resultsIn(measurement.tallies), pairedEvidence(measurement, [BASE, HEAD]), alpha / suspects.length).filter(
      (found) => found.pairs && keys.has(keyOf(found)),
    );
  context.onEvent({ type: 'step', text: `Measuring again what stands out: ${focus.join(', ')}` });
  const measurement = await runExperiment(withoutEvents(context, 'step', 'message'), {
    ...experiment,
    benchmarks: [{ ...config, focus, budget }],
    stoppingRule: (tallies) => (trial) =>
      findingsIn({ tallies, trials: [trial] }).every(
        (found) =>
          found.verdict !== 'inconclusive' ||
          (othersWait && worseningOf(found, resultsIn(tallies)) < (found.threshold ?? 0)),
      ),
  });
  return findingsIn(measurement);
}

/**
 * Measures the result with the largest change, then the next two, the next four, and so on. Each group has half the
 * `alpha` of the one before it, so the likeliest change needs the fewest pairs.
 */
async function measureByThemselves(
  context: RunContext,
  experiment: Experiment,
  config: BenchmarkConfig,
  suspects: Comparison[],
  alpha: number,
): Promise<Comparison[]> {
  const bySize = suspects.toSorted((a, b) => Math.abs(estimateOf(b)) - Math.abs(estimateOf(a)));
  const waiting = [...groupBy(bySize, ({ benchmark }) => benchmark).values()];
  const comparisons: Comparison[] = [];
  let budget = TIME_SHARE * config.budget;
  for (let size = 1, share = 1 / 2; size >= 1 && waiting.length > 0; share /= 2) {
    const [startedAt, results] = [performance.now(), waiting.splice(0, size)];
    const group = { suspects: results.flat(), alpha: share * alpha, budget, othersWait: waiting.length > 0 };
    const found = await measureGroup(context, experiment, config, group);
    comparisons.push(...found);
    budget -= secondsSince(startedAt);
    // A group takes its fewest pairs however long they last, so it holds only as many results as the time allows.
    const secondsForAPair = secondsSince(startedAt) / results.length / (found[0]?.pairs ?? FEWEST_CHOSEN_BLOCKS);
    size = Math.min(2 * size, Math.floor(budget / (FEWEST_CHOSEN_BLOCKS * secondsForAPair)));
  }
  if (comparisons.length === 0) {
    const text = `\`${config.name}\` could not be run with a filter, so its results that look slower were not measured again. Set "filter" to a command that runs only $PACENOTE_FILTER.`;
    context.notes.push(info('filter-failed', text));
  }
  return comparisons;
}

/**
 * The many results of another tool share a few slow pairs. Those that stand out in them are measured again by
 * themselves, and judged by that alone. The checkouts must still be set up.
 */
export async function withSecondLook(
  context: RunContext,
  experiment: Experiment,
  measurement: Measurement,
  evidence: Evidence,
  alpha: number,
): Promise<Evidence> {
  const tally = tallyOf(measurement.tallies, HEAD);
  const doubts = experiment.benchmarks
    .filter((config) => !config.amountIsSet && !config.focus && kindOf(config).canFocus?.(config))
    .map((config) => ({
      config,
      suspects: doubtsAmong(tally.benchmarksOf(config), evidence, alpha),
    }))
    .filter(({ suspects }) => suspects.length > 0);
  const ownAlpha = ERROR_SHARE * alphaFor(doubts.length);
  const again = new Map<string, Comparison>();
  for (const { config, suspects } of doubts) {
    for (const found of await measureByThemselves(context, experiment, config, suspects, ownAlpha))
      again.set(keyOf(found), found);
  }
  return {
    ...evidence,
    judge(series, runAlpha) {
      const first = evidence.judge(series, runAlpha);
      const second = again.get(
        keyOf({ benchmark: series.benchmark.name, metric: series.metric.name, statistic: series.statistic }),
      );
      if (first.verdict !== 'inconclusive' || !second) return first;
      const text = `It stood out in the first ${counted(first.pairs ?? 0, 'pair')}, so it was measured again by itself. This is that result.`;
      const notes = [info('second-look', text), ...second.notes.filter(({ code }) => code !== 'thin-tail')];
      return { ...second, base: second.base ?? undefined, head: second.head ?? undefined, notes };
    },
  };
}
