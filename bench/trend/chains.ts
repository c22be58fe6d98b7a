// Histories in which every commit was measured beside its parent, by the study loop.
import type { Run } from '../../src/model/run.ts';
import { withRatios } from '../../src/trend/store-ratios.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import type { Finding } from '../../src/verdict/series.ts';
import { inventedCommit } from '../dashboard/invented-runs.ts';
import { runOf, type Timings } from '../verdicts/simulate.ts';
import { type PairedSetting, simulatePaired } from '../verdicts/studies.ts';

/** The true cost of each commit's code. */
export type Cost = (index: number) => number;

export interface ChainSetting extends PairedSetting {
  next: Timings;
  /** How slow the machine is for the run of this commit. */
  machine(index: number): number;
  /** What the head's checkout costs beyond the base's, whatever their code. */
  bias?: number;
}

export async function pairedRuns(commits: number, cost: Cost, setting: ChainSetting): Promise<Run[]> {
  const { next, machine, bias = 1 } = setting;
  const runs: Run[] = [];
  for (let index = 0; index < commits; index++) {
    const [commit, parent] = [inventedCommit(index + 1), inventedCommit(index)];
    const run = { ...runOf({ a: cost(index) * machine(index) }), commit, parents: [parent] };
    const factor = (bias * cost(index)) / cost(index - 1);
    const { verdict, change, standardError, pairs } = await simulatePaired(next, factor, next(), {
      ...setting,
      gates: 1,
    });
    const judge = (): Finding => ({ verdict, change, standardError, pairs, notes: [] });
    const info = { kind: 'paired' as const, runs: 1, commits: [parent] };
    runs.push(withRatios(buildReport(run, { info, judge, baseMetric: () => undefined, notes: () => [] })).run);
  }
  return runs;
}
