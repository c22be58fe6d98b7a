import type { BenchmarkConfig } from '../config/config.ts';
import { withoutEvents } from '../model/context.ts';
import { MeasurementError } from '../model/errors.ts';
import type { Comparison } from '../model/report.ts';
import type { Benchmark, Gate, Policy } from '../model/run.ts';
import { suggest } from '../model/suggest.ts';
import { BALANCED_PAIRS } from '../study/block-order.ts';
import { Gates } from '../study/gates.ts';
import { type CheckedOutSide, withSides } from '../study/sides.ts';
import { Study } from '../study/study.ts';
import { resultsOn } from '../study/trial.ts';
import type { CasesOf } from '../study/untimed-run.ts';
import type { RunContext } from '../subject/run-context.ts';
import { BASE, HEAD, type Variant } from '../subject/variant.ts';
import { secondsNow } from '../system/clock.ts';
import { checkSides, requireValid } from '../validity/check-sides.ts';
import { watchSide } from '../validity/watched-side.ts';
import { comparisonsOf } from '../verdict/build-report.ts';
import { kindOf } from '../workloads/kinds.ts';

/** What a bisection follows. Whatever is left out is chosen by comparing the two ends. */
export interface BisectTarget {
  configs: BenchmarkConfig[];
  benchmark?: string;
  gate?: Gate;
  rounds?: number;
  /** Whether to watch first that the two commits run their own code. */
  isChecked?: boolean;
}

export interface StepResult {
  comparisons: Comparison[];
  /** The entry of the config that gave a result. */
  configOf(benchmark: string): BenchmarkConfig | undefined;
}

/** A mistake in the flags when the newest commit lacks the value, and a reason to skip any other that does. */
export class NoSuchValue extends MeasurementError {}

function absenceOf(
  { benchmark, gate }: Pick<BisectTarget, 'benchmark' | 'gate'>,
  measured: Benchmark[],
  offered: string[],
): string | undefined {
  const names = measured.map(({ name }) => name);
  if (benchmark !== undefined && !names.includes(benchmark))
    return `There is no result named "${benchmark}". ${suggest(benchmark, [...new Set([...names, ...offered])])}`;
  const metrics = measured.flatMap(({ name, metrics }) => ((benchmark ?? name) === name ? metrics : []));
  const known = [...new Set(metrics.map(({ name }) => name))];
  if (gate && !known.includes(gate.metric))
    return `There is no metric "${gate.metric}". ${suggest(gate.metric, known)}`;
  return undefined;
}

function gatedBy<Judged extends { policy: Policy }>(gate: Gate, judged: Judged): Judged {
  return { ...judged, policy: { threshold: judged.policy.threshold, gates: [gate] } };
}

/** The benchmarks as they are measured. With a gate, they lose their own. */
export function measuredFor({ configs, gate }: BisectTarget): BenchmarkConfig[] {
  return configs.map((config) =>
    gate ? { ...gatedBy(gate, config), parts: config.parts?.map((part) => gatedBy(gate, part)) } : config,
  );
}

/** Only a watched run shows whether a build from the cache is whole. A harness restores its own in that run. */
async function watchIfRestored(
  context: RunContext,
  side: CheckedOutSide,
  benchmarks: BenchmarkConfig[],
  casesOf: CasesOf,
): Promise<void> {
  if (!(await side.trySetUp())) return;
  if (side.builds.restored.length > 0 || benchmarks.some((each) => kindOf(each).hasHarness))
    await watchSide(context, side, benchmarks, casesOf);
}

/** Measures a commit beside an older one. Throws a `MeasurementError` if nothing could be compared. */
export async function measureStep(
  context: RunContext,
  base: CheckedOutSide,
  newer: Variant,
  target: BisectTarget,
): Promise<StepResult> {
  const { benchmark, gate, rounds, isChecked } = target;
  const benchmarks = measuredFor(target);
  const isWanted = ({ name }: Benchmark): boolean => benchmark === undefined || name === benchmark;
  const casesOf: CasesOf = (config) => (benchmark !== undefined && kindOf(config).hasHarness ? [benchmark] : undefined);
  const schedule = { seed: JSON.stringify(newer.source), balancedBlocks: BALANCED_PAIRS };
  // The steps are the progress. Each one's own messages would bury them.
  const quiet = withoutEvents(context, 'message');
  const { trials, evidence } = await withSides(quiet, async (sides) => {
    const head = sides.add(newer);
    if (isChecked) requireValid(context, (await checkSides(quiet, base, head, benchmarks, casesOf)).doubts);
    else if (context.buildCache)
      for (const side of [base, head]) await watchIfRestored(quiet, side, benchmarks, casesOf);
    const study = new Study(quiet, { now: secondsNow });
    const trials = benchmarks.map((each) =>
      study.trialOf(each, { sides: [base, head], subject: head, schedule }, rounds, casesOf(each)),
    );
    const gates = new Gates(trials, { duels: [[BASE, HEAD]], isWanted: (series) => isWanted(series.benchmark) });
    await study.pursue(gates);
    return { trials, evidence: gates.evidence([BASE, HEAD]) };
  });
  const measured = resultsOn(trials, HEAD);
  const all = comparisonsOf({ benchmarks: measured.filter(isWanted), partial: true }, evidence);
  const comparisons = all.filter(({ pairs }) => pairs !== undefined);
  if (comparisons.length === 0) {
    const failure = measured.find(({ error }) => error)?.error;
    const offered = trials.flatMap((trial) => [...trial.offered]);
    const absence = failure === undefined ? absenceOf({ benchmark, gate }, measured, offered) : undefined;
    if (absence) throw new NoSuchValue(absence);
    throw new MeasurementError(failure ?? all[0]?.notes[0]?.text ?? 'Nothing was compared.');
  }
  const configOf = (name: string): BenchmarkConfig | undefined =>
    trials.find((trial) => trial.results(HEAD).some((result) => result.name === name))?.benchmark;
  return { comparisons, configOf };
}
