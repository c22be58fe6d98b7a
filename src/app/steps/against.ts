import type { Config } from '../../config/config.ts';
import { causeIn, invalidates, someNames } from '../../model/doubt.ts';
import { info, type Note, warning } from '../../model/note.ts';
import { type Benchmark, type Run, shortCommit } from '../../model/run.ts';
import { BALANCED_PAIRS } from '../../study/block-order.ts';
import { compareWithBase } from '../../study/compare.ts';
import type { Asking } from '../../study/gates.ts';
import { rehearsing } from '../../study/rehearsal.ts';
import type { CheckedOutSide } from '../../study/sides.ts';
import { resultsOn, type Trial } from '../../study/trial.ts';
import type { CasesOf } from '../../study/untimed-run.ts';
import { withUsableBuilds } from '../../subject/build-cache.ts';
import { BASE, HEAD, headVariant } from '../../subject/variant.ts';
import { checkSides } from '../../validity/check-sides.ts';
import { requireNoFailure } from '../../validity/restored-build.ts';
import type { WatchedSide } from '../../validity/watched-side.ts';
import { invalidRun, type Measured, withCheckedHead } from './checked-run.ts';
import type { Measuring } from './measuring.ts';
import { withoutLayout } from './moved-by-layout.ts';
import type { Base } from './obtain-base.ts';

/** What is compared. All but `config` and `run` are for confirming an earlier verdict. */
export interface Comparing extends Pick<Asking, 'areFollowUps'> {
  config: Config;
  run: Run;
  /** The head's run by itself. Its checkout is used again. */
  earlier?: Measured;
  casesOf?: CasesOf;
}

/** With `leftovers`, nothing was measured. */
type Attempt = Measured & { leftovers?: string[] };

const hasPassed = ({ state }: Benchmark): boolean => state === 'ok';

/** The cause, when the base did not start, or failed every benchmark while the head passed one. */
export function baseFailure(trials: Trial[]): string | undefined {
  const unstarted = trials.find((trial) => trial.launchFailure?.side === BASE && trial.blocks() === 0);
  if (unstarted) return unstarted.launchFailure?.error;
  if (resultsOn(trials, BASE).some(hasPassed)) return undefined;
  return resultsOn(
    trials.filter((trial) => trial.results(HEAD).some(hasPassed)),
    BASE,
  )[0]?.error;
}

/** A benchmark that failed only while it was watched, as one that calls sudo does, was not checked to its end. */
function unwatchedNotes(watched: WatchedSide[], trials: Trial[]): Note[] {
  const found = watched.flatMap(({ checkout, errors }) =>
    trials.flatMap(({ benchmark: { name }, failures }) => {
      const cause = errors.get(name);
      return cause === undefined || failures.has(checkout.variant.name) ? [] : { name, cause };
    }),
  );
  if (!found[0]) return [];
  const text = `Pacenote could not watch all that ${someNames(found.map(({ name }) => name))} loads, so it would not notice if both sides ran the same code. ${causeIn(found[0].cause)}`;
  return [warning('not-watched', text)];
}

/** The error of a result that only the base failed to give. */
function failureOfBaseAlone(trials: Trial[]): string | undefined {
  const passed = new Set(resultsOn(trials, HEAD).flatMap((result) => (hasPassed(result) ? result.name : [])));
  return resultsOn(trials, BASE).find((result) => !hasPassed(result) && passed.has(result.name))?.error;
}

function measureBeside(measuring: Measuring, comparing: Comparing, head: CheckedOutSide, base: Base): Promise<Attempt> {
  const { study, sides } = measuring;
  let other: CheckedOutSide;
  const measure = (): Promise<Attempt> => {
    other = sides.add(base.variant);
    return measureSides(measuring, comparing, [head, other], base);
  };
  return withUsableBuilds(study.context, measure, () => sides.close([other]));
}

async function measureSides(
  measuring: Measuring,
  comparing: Comparing,
  [head, other]: [head: CheckedOutSide, base: CheckedOutSide],
  base: Base,
): Promise<Attempt> {
  const { study, sides } = measuring;
  const { context } = study;
  const { config, run, earlier, casesOf, areFollowUps } = comparing;
  const { name, commit, launchChanges } = base;
  const schedule = { seed: `${commit} ${run.commit}`, balancedBlocks: BALANCED_PAIRS };
  const newTrials = (rehearsals?: Trial[]): Trial[] =>
    config.benchmarks.map((benchmark) =>
      study.trialOf(
        benchmark,
        { sides: [head, other], subject: head, schedule, rehearsals },
        config.rounds,
        casesOf?.(benchmark),
      ),
    );
  const rehearsals = newTrials();
  // The head's run may have left rows in a database, or filled a cache. The base must have the same past.
  const past = (head === earlier?.head ? earlier.trials : []).map(({ benchmark }) =>
    study.trialOf(benchmark, { sides: [other] }, config.rounds),
  );
  const checks = await rehearsing(study, [...past, ...rehearsals], (rehearse) =>
    checkSides(context, other, head, config.benchmarks, casesOf, rehearse),
  );
  const { doubts: ofSides, watched, leftovers } = checks;
  const doubts = [...base.doubts, ...ofSides];
  if (doubts.some(invalidates)) return invalidRun(config, doubts);
  if (leftovers.length > 0) {
    await sides.close([head, other]);
    return { trials: [], benchmarks: [], doubts, leftovers };
  }
  const measured = await withCheckedHead(measuring, config, head, watched[1], async () => {
    await study.pursue({ trials: past });
    const trials = newTrials(rehearsals);
    const asking = { shares: run.shard?.total, areFollowUps };
    const found = await compareWithBase(study, trials, asking, { kind: 'paired', name, runs: 1, commits: [commit] });
    const judged = await withoutLayout(context, [other, head], trials, found);
    const evidence = { ...judged, launchChanges, notes: () => base.notes };
    return { trials, benchmarks: resultsOn(trials, HEAD), doubts, evidence };
  });
  if (study.secondsLeft > 0) requireNoFailure(other, failureOfBaseAlone(measured.trials));
  context.notes.push(...unwatchedNotes(watched, measured.trials));
  const failure = baseFailure(measured.trials);
  if (failure === undefined || !base.byHeadConfig || study.secondsLeft <= 0) return measured;
  await sides.close([other]);
  context.onEvent({ type: 'step', text: "The base failed with its own config. Trying the head's" });
  return measureBeside(measuring, comparing, head, base.byHeadConfig(failure));
}

function copyNote(leftovers: string[], { benchmarks }: Measured): Note {
  const text = `The head used ${someNames(leftovers)}, which git ignores, and which the base lacks or builds differently. So that both start alike, it was measured in a fresh copy of your checkout.`;
  const remedy = 'Make what it needs in "setup", or reach shared data through $PACENOTE_ROOT.';
  return benchmarks.every(hasPassed) ? info('head-copied', text) : warning('head-copied', `${text} ${remedy}`);
}

/** Measures the user's tree and the base side by side. The head is set up once, also when the base needs a second try. */
export async function measureAgainst(measuring: Measuring, comparing: Comparing, base: Base): Promise<Measured> {
  const {
    sides,
    study: { context },
  } = measuring;
  const { config, run, earlier } = comparing;
  const head = earlier?.head ?? sides.add(headVariant(config));
  const text = `Comparing with ${shortCommit(base.commit)}${base.commit === run.commit && !run.dirty ? ', which is this very commit' : ''}`;
  context.onEvent({ type: 'step', text });
  const inPlace = await measureBeside(measuring, comparing, head, base);
  if (!inPlace.leftovers) return inPlace;
  context.onEvent({ type: 'step', text: 'The head uses ignored files from before the run. Setting up a fresh copy' });
  const inCopy = await measureBeside(measuring, comparing, sides.add(headVariant(config, { kind: 'copy' })), base);
  context.notes.push(copyNote(inPlace.leftovers, inCopy));
  return inCopy;
}
