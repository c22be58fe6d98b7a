import type { BenchmarkConfig, Config } from '../../config/config.ts';
import { BALANCED_PAIRS } from '../../experiment/block-order.ts';
import { runExperiment, type StoppingRule, type Tallies, tallyOf } from '../../experiment/experiment.ts';
import type { TrialResult } from '../../experiment/trial.ts';
import { causeIn, invalidates, someNames } from '../../model/doubt.ts';
import { info, type Note, warning } from '../../model/note.ts';
import { type Benchmark, type Run, shortCommit } from '../../model/run.ts';
import { type Checkout, withCheckout } from '../../subject/checkout.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { BASE, HEAD, headVariant, type Source } from '../../subject/variant.ts';
import { checkSides } from '../../validity/check-sides.ts';
import type { WatchedSide } from '../../validity/watched-side.ts';
import { comparisonsOf } from '../../verdict/build-report.ts';
import { guardsBeside } from '../../verdict/guards.ts';
import { isTrialSettled, pairedEvidence } from '../../verdict/paired.ts';
import { alphaForRun } from '../../verdict/verdict.ts';
import { baseFailure } from './base-failure.ts';
import { invalidRun, type Measured, withCheckedHead } from './checked-run.ts';
import type { Base } from './obtain-base.ts';
import type { Profiling } from './profiling.ts';
import { withSecondLook } from './second-look.ts';

/** One try at a comparison. */
interface Attempt extends Measured {
  /** The base gave too little to compare with. */
  failure?: string;
  /** With any, nothing was measured. */
  leftovers?: string[];
}

function isWantedOf({ focus }: BenchmarkConfig): (result: Benchmark) => boolean {
  return ({ name }) => focus?.includes(name) ?? true;
}

/** A guard that looks far worse must get the pairs to prove it, although the gates are settled. */
function hasOpenGuard(tallies: Tallies, trial: TrialResult, alpha: number): boolean {
  if (trial.lookingAt !== 'in-turn') return false;
  const evidence = pairedEvidence({ tallies, trials: [trial] }, [BASE, HEAD]);
  const benchmarks = tallyOf(tallies, HEAD).benchmarksOf(trial.benchmark).filter(isWantedOf(trial.benchmark));
  const gated = comparisonsOf({ benchmarks, partial: true }, evidence, alpha);
  return benchmarks.some((result) => guardsBeside(gated, result, evidence, alpha).some(({ suspect }) => suspect));
}

function alphaOf(run: Run, tallies: Tallies): number {
  return alphaForRun({ ...run, benchmarks: tallyOf(tallies, HEAD).benchmarks() });
}

async function measureInPairs(
  context: RunContext,
  config: Config,
  run: Run,
  base: Base,
  checkouts: [head: Checkout, base: Checkout],
): Promise<Attempt> {
  const { name, commit } = base;
  const stoppingRule: StoppingRule = (tallies) => {
    const alpha = alphaOf(run, tallies);
    return (trial) =>
      isTrialSettled(tallies, trial, [BASE, HEAD], alpha, isWantedOf(trial.benchmark)) &&
      !hasOpenGuard(tallies, trial, alpha);
  };
  const experiment = {
    checkouts,
    subject: checkouts[0],
    benchmarks: config.benchmarks,
    rounds: config.rounds,
    schedule: { seed: `${commit} ${run.commit}`, balancedBlocks: BALANCED_PAIRS },
    stoppingRule,
  };
  const measurement = await runExperiment(context, experiment);
  const { tallies } = measurement;
  const first = pairedEvidence(measurement, [BASE, HEAD], { kind: 'paired', name, runs: 1, commits: [commit] });
  const evidence = await withSecondLook(context, experiment, measurement, first, alphaOf(run, tallies));
  return {
    tallies,
    doubts: [],
    evidence: { ...evidence, launchChanges: base.launchChanges, notes: () => base.notes },
    failure: baseFailure(measurement),
  };
}

/** A benchmark that failed only while it was watched, as one that calls sudo does, was not checked to its end. */
function unwatchedNotes(watched: WatchedSide[], tallies: Tallies, { benchmarks }: Config): Note[] {
  const found = watched.flatMap(({ checkout, errors }) =>
    benchmarks.flatMap((benchmark) => {
      const [cause, tally] = [errors.get(benchmark.name), tallies.get(checkout.variant.name)];
      return cause !== undefined && tally && tally.errorOf(benchmark) === undefined
        ? { name: benchmark.name, cause }
        : [];
    }),
  );
  if (!found[0]) return [];
  const text = `Pacenote could not watch all that ${someNames(found.map(({ name }) => name))} loads, so it would not notice if both sides ran the same code. ${causeIn(found[0].cause)}`;
  return [warning('not-watched', text)];
}

async function checkAndMeasure(
  context: RunContext,
  config: Config,
  run: Run,
  base: Base,
  checkouts: [head: Checkout, base: Checkout],
): Promise<Attempt> {
  const [head, other] = checkouts;
  const { doubts: ofSides, watched, leftovers } = await checkSides(context, other, head, config.benchmarks);
  const doubts = [...base.doubts, ...ofSides];
  if (doubts.some(invalidates)) return invalidRun(context, config, doubts);
  if (leftovers.length > 0) return { tallies: new Map(), doubts, leftovers };
  const measure = async (): Promise<Attempt> => ({
    ...(await measureInPairs(context, config, run, base, checkouts)),
    doubts,
  });
  const attempt = await withCheckedHead(context, config, head, watched[1], measure);
  context.notes.push(...unwatchedNotes(watched, attempt.tallies, config));
  return attempt;
}

function copyNote(leftovers: string[], { tallies }: Measured): Note {
  const text = `The head used ${someNames(leftovers)}, which git ignores, and which the base lacks or builds differently. So that both start alike, it was measured in a fresh copy of your checkout.`;
  const hasFailed = tallyOf(tallies, HEAD)
    .benchmarks()
    .some(({ state }) => state === 'failed');
  const remedy = 'Make what it needs in "setup", or reach shared data through $PACENOTE_ROOT.';
  return hasFailed ? warning('head-copied', `${text} ${remedy}`) : info('head-copied', text);
}

/** Measures the user's tree and the base side by side. The head is set up once, also when the base needs a second try. */
export async function measureAgainst(
  context: RunContext,
  config: Config,
  run: Run,
  base: Base,
  profiling: Profiling,
): Promise<Measured> {
  const { commit } = base;
  const text = `Comparing with ${shortCommit(commit)}${commit === run.commit && !run.dirty ? ', which is this very commit' : ''}`;
  context.onEvent({ type: 'step', text });
  const measureBeside = async (head: Checkout, other: Base): Promise<Attempt> => {
    const attempt = await withCheckout(context, other.variant, async (checkout) => {
      const checkouts: [Checkout, Checkout] = [head, checkout];
      const result = await checkAndMeasure(context, config, run, other, checkouts);
      const { tallies, evidence, failure } = result;
      const pairing = evidence && { commit, evidence, alpha: alphaOf(run, tallies) };
      if (pairing && (failure === undefined || !other.byHeadConfig))
        profiling.plan({ checkouts, benchmarks: config.benchmarks, tallies, pairing });
      return result;
    });
    if (attempt.failure === undefined || !other.byHeadConfig) return attempt;
    context.onEvent({ type: 'step', text: "The base failed with its own config. Trying the head's" });
    return measureBeside(head, other.byHeadConfig(attempt.failure));
  };
  const measureFrom = (source: Source): Promise<Attempt> =>
    withCheckout(context, headVariant(config, source), (head) => measureBeside(head, base));
  const inPlace = await measureFrom({ kind: 'working-tree' });
  if (!inPlace.leftovers) return inPlace;
  context.onEvent({ type: 'step', text: 'The head uses ignored files from before the run. Setting up a fresh copy' });
  const inCopy = await measureFrom({ kind: 'copy' });
  context.notes.push(copyNote(inPlace.leftovers, inCopy));
  return inCopy;
}
