import { isTimeOrRate } from '../../../model/units.ts';
import type { Finding, Series } from '../../../verdict/series.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import { type Cases, casesOf } from '../../../workloads/workload.ts';
import type { Judging, Measurer, Method } from '../../method.ts';
import { type Opened, onSide, type Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { inTurn } from '../in-turn/method.ts';
import { CASE_BY_CASE, Sweeps } from './sweeps.ts';

async function suitesIn(opened: Opened): Promise<Map<Side, Cases>> {
  const suites = new Map<Side, Cases>();
  for (const [side, { workload }] of opened) suites.set(side, await onSide(side, () => casesOf(workload)));
  return suites;
}

function begin(trial: Trial): Measurer {
  const { benchmark, plan } = trial;
  let sweeps: Sweeps | undefined;
  return {
    async block(opened, amount) {
      if (!trial.isComparing) return inTurn.begin(trial).block(opened, amount);
      if (!sweeps) {
        const suites = await suitesIn(opened);
        const { cores, budgetPerCase } = [...suites.values()][0] as Cases;
        sweeps = new Sweeps(trial, suites, await cores());
        if (!benchmark.amountIsSet && !benchmark.budgetIsSet)
          plan.mostSeconds = Math.max(benchmark.budget, budgetPerCase * sweeps.names.length);
      }
      return sweeps.take();
    },
  };
}

function judgeCase(series: Series, { main, judge }: Judging): Finding {
  const finding = judge(series, main);
  if (finding.pairs === undefined || !isTimeOrRate(series.metric.unit)) return finding;
  const tookTurns = series.benchmark.notes.some(({ code }) => code === 'not-on-one-core');
  return { ...finding, method: tookTurns ? 'in-turn' : 'one-core' };
}

/** Each case of a suite is measured by itself, with all sides on one core where that fits, and until it is decided. */
export const caseByCase: Method = {
  name: CASE_BY_CASE,
  measures: (benchmark) => kindOf(benchmark).hasHarness === true && !benchmark.usesServer,
  begin,
  judge: judgeCase,
};
