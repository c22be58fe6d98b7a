import type { BenchmarkConfig } from '../config/config.ts';
import { BALANCED_PAIRS } from '../experiment/block-order.ts';
import { runExperiment, type StoppingRule, tallyOf } from '../experiment/experiment.ts';
import { withoutEvents } from '../model/context.ts';
import { MeasurementError } from '../model/errors.ts';
import { gatesOf } from '../model/policy.ts';
import type { Comparison } from '../model/report.ts';
import type { Benchmark, Gate, Policy } from '../model/run.ts';
import { suggest } from '../model/suggest.ts';
import { type Checkout, withCheckout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import { BASE, HEAD, type Variant } from '../subject/variant.ts';
import { checkSides, requireValid } from '../validity/check-sides.ts';
import { comparisonsOf } from '../verdict/build-report.ts';
import { isTrialSettled, pairedEvidence } from '../verdict/paired.ts';
import { alphaFor } from '../verdict/verdict.ts';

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
): string | undefined {
  const names = measured.map(({ name }) => name);
  if (benchmark !== undefined && !names.includes(benchmark))
    return `There is no result named "${benchmark}". ${suggest(benchmark, names)}`;
  const metrics = measured.flatMap(({ name, metrics }) => ((benchmark ?? name) === name ? metrics : []));
  const known = [...new Set(metrics.map(({ name }) => name))];
  if (gate && !known.includes(gate.metric))
    return `There is no metric "${gate.metric}". ${suggest(gate.metric, known)}`;
  return undefined;
}

function gatedBy<Judged extends { policy: Policy }>(gate: Gate, judged: Judged): Judged {
  return { ...judged, policy: { threshold: judged.policy.threshold, gates: [gate] } };
}

/** Measures a commit beside an older one. Throws a `MeasurementError` if nothing could be compared. */
export async function measureStep(
  context: RunContext,
  base: Checkout,
  newer: Variant,
  { configs, benchmark, gate, rounds, isChecked }: BisectTarget,
): Promise<StepResult> {
  const benchmarks = configs.map((config) =>
    gate ? { ...gatedBy(gate, config), parts: config.parts?.map((part) => gatedBy(gate, part)) } : config,
  );
  const isWanted = ({ name }: Benchmark): boolean => benchmark === undefined || name === benchmark;
  const alphaOf = (all: Benchmark[]): number => alphaFor(all.filter(isWanted).flatMap(gatesOf).length);
  const stoppingRule: StoppingRule = (tallies) => {
    const alpha = alphaOf(tallyOf(tallies, HEAD).benchmarks());
    return (trial) => isTrialSettled(tallies, trial, [BASE, HEAD], alpha, isWanted);
  };
  const schedule = { seed: JSON.stringify(newer.source), balancedBlocks: BALANCED_PAIRS };
  // The steps are the progress. Each one's own messages would bury them.
  const quiet = withoutEvents(context, 'message');
  const measurement = await withCheckout(quiet, newer, async (head) => {
    if (isChecked) requireValid(context, (await checkSides(quiet, base, head, benchmarks)).doubts);
    return runExperiment(quiet, { checkouts: [base, head], subject: head, benchmarks, rounds, schedule, stoppingRule });
  });
  const tally = tallyOf(measurement.tallies, HEAD);
  const measured = tally.benchmarks();
  const wanted = { benchmarks: measured.filter(isWanted), partial: true };
  const all = comparisonsOf(wanted, pairedEvidence(measurement, [BASE, HEAD]), alphaOf(measured));
  const comparisons = all.filter(({ pairs }) => pairs !== undefined);
  if (comparisons.length === 0) {
    const failure = measured.find(({ error }) => error)?.error;
    const absence = failure === undefined ? absenceOf({ benchmark, gate }, measured) : undefined;
    if (absence) throw new NoSuchValue(absence);
    throw new MeasurementError(failure ?? all[0]?.notes[0]?.text ?? 'Nothing was compared.');
  }
  const configOf = (name: string): BenchmarkConfig | undefined =>
    benchmarks.find((config) => tally.benchmarksOf(config).some((result) => result.name === name));
  return { comparisons, configOf };
}
