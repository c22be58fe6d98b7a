import { onOneCore } from '../model/metrics.ts';
import type { Comparison } from '../model/report.ts';
import { findMetric, type Metric } from '../model/run.ts';
import { comparisonsOf } from '../verdict/build-report.ts';
import { alphaFor } from '../verdict/error-rates.ts';
import { everyTwo, type Ranked, rankVariants } from '../verdict/ranking.ts';
import { Gates } from './gates.ts';
import { CASE_BY_CASE } from './methods/cases/sweeps.ts';
import type { Study } from './study.ts';
import { resultsOn, type Trial } from './trial.ts';

/** Measures until every two sides are told apart or alike. The first of `names` is the reference. */
export async function rankSides(study: Study, trials: Trial[], names: string[]): Promise<Ranked> {
  const gates = new Gates(trials, { duels: everyTwo(names) });
  await study.pursue(gates);
  const duels = everyTwo(names).flatMap((variants) =>
    comparisonsOf({ benchmarks: resultsOn(trials, variants[1]) }, gates.evidence(variants)).map((comparison) => ({
      variants,
      comparison,
    })),
  );
  const blocksOf = (side: string, { benchmark, metric, method }: Comparison): Metric[] =>
    trials
      .flatMap((trial) => trial.observations(side).get(benchmark) ?? [])
      .flatMap(({ summary, method: own }) => {
        const isRenamed = method === 'one-core' && own !== CASE_BY_CASE;
        return findMetric(summary, isRenamed ? onOneCore(metric) : metric) ?? [];
      });
  return rankVariants(duels, names[0] ?? '', blocksOf, alphaFor(gates.count));
}
