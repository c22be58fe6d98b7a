import { isDeepStrictEqual } from 'node:util';
import type { BenchmarkConfig, Config } from '../../config/config.ts';
import type { ConfigSource } from '../../config/load.ts';
import { BALANCED_PAIRS } from '../../experiment/block-order.ts';
import { runExperiment, type StoppingRule, type Tallies, tallyOf } from '../../experiment/experiment.ts';
import { requireCommit } from '../../git/fetch-commit.ts';
import type { Doubt } from '../../model/doubt.ts';
import { caution, info, type Note } from '../../model/note.ts';
import type { LaunchChange } from '../../model/report.ts';
import { type Benchmark, type Run, shortCommit } from '../../model/run.ts';
import { type Checkout, withCheckout } from '../../subject/checkout.ts';
import { launchChanges } from '../../subject/launch-changes.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { BASE, baseVariant, HEAD, headVariant, type Variant } from '../../subject/variant.ts';
import { checkSides } from '../../validity/check-sides.ts';
import { sharedPaths } from '../../validity/shared-paths.ts';
import type { Sides, WrittenSettings } from '../../validity/sides.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { isTrialSettled, pairedEvidence } from '../../verdict/paired.ts';
import { alphaForRun } from '../../verdict/verdict.ts';
import { baseFailure } from './base-failure.ts';
import { type CommitConfig, OWN_CONFIG_ADVICE, readCommitConfig } from './commit-config.ts';
import type { Profiling } from './profiling.ts';
import { withSecondLook } from './second-look.ts';

/** The working tree's side of a comparison. */
export interface Head {
  config: Config;
  /** Absent for a command on the command line. */
  source?: ConfigSource;
  /** Whether its config launches the base too. */
  sameConfig?: boolean;
}

export interface Base {
  /** The ref as the user gave it. */
  name: string;
  commit: string;
  variant: Variant;
  launchChanges: LaunchChange[];
  sides: Sides;
  /** What both sides would get alike. */
  doubts: Doubt[];
  notes: Note[];
  /** The same commit as the head's config launches it, for when its own fails. Absent when the two launch alike. */
  byHeadConfig?(cause: string): Promise<Base>;
}

export interface AgainstResult {
  tallies: Tallies;
  evidence: Evidence;
  /** About how the two sides were launched. */
  doubts: Doubt[];
}

function whyNotOwn({ own, fault }: CommitConfig, file: string): Note[] {
  if (own) return [];
  if (fault === undefined)
    return [info('base-without-config', `The base has no \`${file}\`, so the head's launched both sides.`)];
  return [
    caution('base-config-unusable', `The base's config cannot be used, so the head's launched both sides. ${fault}`),
  ];
}

/** The head's config may call what only the head has, so a base that it cannot launch leaves the head `new`. */
async function withHeadConfig(base: Base, ownFailure: string): Promise<Base> {
  const { head } = base.sides.configs;
  const sides = { ...base.sides, configs: { base: head, head }, ownFailure };
  const variant = { ...baseVariant(head, base.commit), mayNotLaunch: true };
  return { ...base, variant, launchChanges: [], sides, doubts: await checkSides(sides), byHeadConfig: undefined };
}

export async function obtainBase(
  context: RunContext,
  { config, source, sameConfig }: Head,
  ref: string,
): Promise<Base> {
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const found = await readCommitConfig(context, config, commit);
  const own = sameConfig ? undefined : found.own;
  // A shard that was dealt no benchmark has had its launch taken out, which is no change.
  const changes = own && config.benchmarks.length > 0 ? launchChanges(own, config, context.secrets) : [];
  const differs =
    own !== undefined && (changes.length > 0 || !isDeepStrictEqual(own.launch.server, config.launch.server));
  const written = { base: found.written, head: source?.yaml.value() as WrittenSettings };
  const sides = { context, commit, configs: { base: own ?? config, head: config }, written };
  // The change that adopts Pacenote may also be the one that adds what `setup` calls.
  const mayNotLaunch = config.file !== undefined && !sameConfig && !own;
  const base: Base = {
    name: ref,
    commit,
    variant: { ...baseVariant(own ?? config, commit), mayNotLaunch, advice: differs ? OWN_CONFIG_ADVICE : undefined },
    launchChanges: changes,
    sides,
    doubts: await checkSides(sides),
    notes: sameConfig || config.file === undefined ? [] : whyNotOwn(found, config.file),
    byHeadConfig: differs ? (cause) => withHeadConfig(base, cause) : undefined,
  };
  return base;
}

function isWantedOf({ focus }: BenchmarkConfig): (result: Benchmark) => boolean {
  return ({ name }) => focus?.includes(name) ?? true;
}

/** With `failure`, the base gave too little to compare with. */
async function measureInPairs(
  context: RunContext,
  config: Config,
  run: Run,
  base: Base,
  checkouts: [head: Checkout, base: Checkout],
  profiling: Profiling | undefined,
): Promise<AgainstResult & { failure?: string }> {
  const { name, commit } = base;
  const alphaOf = (tallies: Tallies): number =>
    alphaForRun({ ...run, benchmarks: tallyOf(tallies, HEAD).benchmarks() });
  const stoppingRule: StoppingRule = (tallies) => {
    const alpha = alphaOf(tallies);
    return (trial) => isTrialSettled(tallies, trial, [BASE, HEAD], alpha, isWantedOf(trial.benchmark));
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
  // `teardown` may remove what the sides shared.
  const doubts = [...base.doubts, ...sharedPaths(base.sides, checkouts[1].startedAt)];
  const first = pairedEvidence(measurement, [BASE, HEAD], { kind: 'paired', name, runs: 1, commits: [commit] });
  const evidence = await withSecondLook(context, experiment, measurement, first, alphaOf(tallies));
  await profiling?.take(context, { ...experiment, tallies, pairing: { commit, evidence, alpha: alphaOf(tallies) } });
  return {
    tallies,
    doubts,
    evidence: { ...evidence, launchChanges: base.launchChanges, notes: () => base.notes },
    failure: baseFailure(measurement),
  };
}

/** Measures the user's tree and the base side by side. The head is set up once, also when the base needs a second try. */
export function measureAgainst(
  context: RunContext,
  config: Config,
  run: Run,
  base: Base,
  profiling?: Profiling,
): Promise<AgainstResult> {
  const isSame = base.commit === run.commit && !run.dirty;
  const text = `Comparing with ${shortCommit(base.commit)}${isSame ? ', which is this very commit' : ''}`;
  context.onEvent({ type: 'step', text });
  return withCheckout(context, headVariant(config), async (head) => {
    const measureBeside = (other: Base): ReturnType<typeof measureInPairs> =>
      withCheckout(context, other.variant, (checkout) =>
        measureInPairs(context, config, run, other, [head, checkout], profiling),
      );
    const first = await measureBeside(base);
    if (first.failure === undefined || !base.byHeadConfig) return first;
    context.onEvent({ type: 'step', text: "The base failed with its own config. Trying the head's" });
    return measureBeside(await base.byHeadConfig(first.failure));
  });
}
