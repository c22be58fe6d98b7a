import type { BenchmarkConfig } from '../../config/config.ts';
import { type Experiment, type Measurement, runExperiment, tallyOf } from '../../experiment/experiment.ts';
import { withoutEvents } from '../../model/context.ts';
import { counted } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { info } from '../../model/note.ts';
import type { Comparison } from '../../model/report.ts';
import type { Benchmark } from '../../model/run.ts';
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

/** The suspects of the result with the largest change, then of the next two, the next four, and so on. */
function inGrowingGroups(suspects: Comparison[]): Comparison[][] {
  const bySize = suspects.toSorted((a, b) => Math.abs(estimateOf(b)) - Math.abs(estimateOf(a)));
  const waiting = [...groupBy(bySize, ({ benchmark }) => benchmark).values()];
  const groups: Comparison[][] = [];
  while (waiting.length > 0) groups.push(waiting.splice(0, 2 ** groups.length).flat());
  return groups;
}

/** Whether the new pairs no longer show the change that made it a suspect. */
function hasFaded(first: Comparison, second: Comparison): boolean {
  return Math.sign(estimateOf(first)) * estimateOf(second) < (second.threshold ?? 0);
}

/** Each group has half the `alpha` of the one before it, so the likeliest change needs the fewest pairs. */
async function measureByThemselves(
  context: RunContext,
  experiment: Experiment,
  config: BenchmarkConfig,
  suspects: Comparison[],
  alpha: number,
): Promise<Comparison[]> {
  const startedAt = performance.now();
  const groups = inGrowingGroups(suspects);
  const comparisons: Comparison[] = [];
  for (const [index, group] of groups.entries()) {
    const budget = TIME_SHARE * config.budget - secondsSince(startedAt);
    if (index > 0 && budget <= 0) break;
    const focus = [...new Set(group.map(({ benchmark }) => benchmark))];
    const firsts = new Map(group.map((first) => [keyOf(first), first]));
    const findingsIn = (measurement: Measurement): Comparison[] => {
      const results = tallyOf(measurement.tallies, HEAD).benchmarks();
      const wanted = results.filter(({ name }) => focus.includes(name));
      const all = judge(wanted, pairedEvidence(measurement, [BASE, HEAD]), alpha / 2 ** (index + 1) / group.length);
      return all.filter((second) => second.pairs && firsts.has(keyOf(second)));
    };
    const othersWait = index < groups.length - 1;
    const needsNoMore = (second: Comparison): boolean =>
      second.verdict !== 'inconclusive' || (othersWait && hasFaded(firsts.get(keyOf(second)) ?? second, second));
    context.onEvent({ type: 'step', text: `Measuring again what stands out: ${focus.join(', ')}` });
    const measurement = await runExperiment(withoutEvents(context, 'step', 'message'), {
      ...experiment,
      benchmarks: [{ ...config, focus, budget }],
      stoppingRule: (tallies) => (trial) => findingsIn({ tallies, trials: [trial] }).every(needsNoMore),
    });
    const found = findingsIn(measurement);
    if (found.length === 0) {
      const text = `\`${config.name}\` could not be run with a filter, so its results that look slower were not measured again. Set "filter" to a command that runs only $PACENOTE_FILTER.`;
      context.notes.push(info('filter-failed', text));
      break;
    }
    comparisons.push(...found);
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
      suspects: judge(tally.benchmarksOf(config), evidence, alpha).filter(({ suspect }) => suspect),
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
      if (!first.suspect || !second) return first;
      const text = `It stood out in the first ${counted(first.pairs ?? 0, 'pair')}, so it was measured again by itself. This is that result.`;
      const notes = [info('second-look', text), ...second.notes.filter(({ code }) => code !== 'thin-tail')];
      return { ...second, base: second.base ?? undefined, head: second.head ?? undefined, notes };
    },
  };
}
