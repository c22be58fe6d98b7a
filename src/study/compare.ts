import type { BenchmarkConfig } from '../config/config.ts';
import { counted } from '../model/format.ts';
import { info } from '../model/note.ts';
import type { BaselineInfo } from '../model/report.ts';
import { BASE, HEAD } from '../subject/variant.ts';
import type { Evidence } from '../verdict/evidence.ts';
import { FEWEST_PAIRS, type VariantPair } from '../verdict/judge-pairs.ts';
import { gatedSeries, type Series } from '../verdict/series.ts';
import { kindOf } from '../workloads/kinds.ts';
import { type Asking, Gates, keyOf } from './gates.ts';
import { CASE_BY_CASE } from './methods/cases/sweeps.ts';
import type { Study } from './study.ts';
import type { Trial } from './trial.ts';

const SIDES: VariantPair = [BASE, HEAD];
/** Second looks have samples of their own, so they add to the run's error rate. They get half as much as the first. */
const SECOND_LOOK_SHARES = 2;

export function canRunCases(benchmark: BenchmarkConfig): boolean {
  return kindOf(benchmark).canRunCases?.(benchmark) ?? false;
}

function mayGetSecondLook({ benchmark, design, plan }: Trial): boolean {
  // It would take costly launches of its own, and the suspects have had theirs.
  if (plan.hasFewLaunches) return false;
  return canRunCases(benchmark) && design.method !== CASE_BY_CASE && !benchmark.amountIsSet && !design.cases;
}

/** Without a harness, the cases of a suite share a few slow pairs. Those that look worse in them are measured again by themselves. */
async function withSecondLook(study: Study, { trials }: Gates, first: Evidence, shares = 1): Promise<Evidence> {
  const suspects = new Set<string>();
  const followUps = trials.filter(mayGetSecondLook).flatMap((trial) => {
    const own = trial
      .results(HEAD)
      .flatMap(gatedSeries)
      .filter((series) => first.judge(series).suspect);
    for (const series of own) suspects.add(keyOf(series));
    const cases = [...new Set(own.map(({ benchmark }) => benchmark.name))];
    return cases.length > 0 ? study.trialOf(trial.benchmark, trial.design, trial.plan.mostBlocks, cases) : [];
  });
  if (followUps.length === 0) return first;
  const isWanted = (series: Series): boolean => suspects.has(keyOf(series));
  const title = `Measuring again what stands out: ${counted(followUps.flatMap(({ design }) => design.cases).length, 'result')}`;
  const gates = new Gates(followUps, {
    duels: [SIDES],
    title,
    isWanted,
    shares: SECOND_LOOK_SHARES * shares,
    areFollowUps: true,
  });
  await study.pursue(gates);
  const second = gates.evidence(SIDES);
  const again = new Map<string, Series>();
  for (const trial of followUps) {
    const measured = trial.results(HEAD).flatMap(gatedSeries).filter(isWanted);
    for (const series of measured) again.set(keyOf(series), series);
    const text = `\`${trial.benchmark.name}\` could not be run with a filter, so its results that look slower were not measured again. Set "filter" to a command that runs only $PACENOTE_FILTER.`;
    if (measured.length === 0 && !trial.isCutShort) study.context.notes.push(info('filter-failed', text));
  }
  return {
    ...first,
    judge(series) {
      const [before, own] = [first.judge(series), again.get(keyOf(series))];
      const after = own && second.judge(own);
      if (!after || (after.pairs ?? 0) < FEWEST_PAIRS) return before;
      const text = `It stood out in the first ${counted(before.pairs ?? 0, 'pair')}, so it was measured again by itself. This is that result.`;
      return { ...after, notes: [info('second-look', text), ...after.notes] };
    },
  };
}

/** Measures these trials until each gate of the head has its verdict against the base, or is out of time. */
export async function compareWithBase(
  study: Study,
  trials: Trial[],
  asking: Omit<Asking, 'duels'>,
  base?: BaselineInfo,
): Promise<Evidence> {
  const gates = new Gates(trials, { ...asking, duels: [SIDES] });
  for (const { benchmark } of trials.filter(mayGetSecondLook)) gates.followUpSeconds += benchmark.budget;
  await study.pursue(gates);
  return withSecondLook(study, gates, gates.evidence(SIDES, base), asking.shares);
}
