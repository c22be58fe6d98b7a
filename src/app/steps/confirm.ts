import { setMaxListeners } from 'node:events';
import { baseRef } from '../../ci/lineage.ts';
import { type CiContext, isForPullRequest } from '../../ci/provider.ts';
import type { BenchmarkConfig } from '../../config/config.ts';
import { tallyOf } from '../../experiment/experiment.ts';
import { requireSeparateSides } from '../../experiment/require-separate-sides.ts';
import type { Tally } from '../../experiment/tally.ts';
import { type Doubt, invalidates } from '../../model/doubt.ts';
import { InputError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { caution, info, type Note } from '../../model/note.ts';
import { type Comparison, type Report, withVerdict } from '../../model/report.ts';
import { type Statistic, shortCommit } from '../../model/run.ts';
import { changeText } from '../../report/wording.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { HEAD } from '../../subject/variant.ts';
import { buildReport, withComparisons } from '../../verdict/build-report.ts';
import { judgeGuards } from '../../verdict/guards.ts';
import { alphaForRun } from '../../verdict/verdict.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { measureAgainst } from './against.ts';
import { type Head, obtainBase } from './obtain-base.ts';
import type { Profiling } from './profiling.ts';

/** For mere suspects, confirming samples for this long in all, and ends after the second, with the setups. */
const SAMPLING_SECONDS = 120;
const MOST_SECONDS = 300;

export interface Confirming {
  head: Head;
  /** Of the run that was judged against the history. */
  tally: Tally;
  ci: CiContext | undefined;
  /** With `--confirm`, or for a regression, it takes as long as it needs. */
  isThorough: boolean;
  profiling: Profiling;
}

/** What stored runs cannot settle. A change must not hide a slowdown by making its benchmark `incomparable`. */
export function needingPairs({ comparisons, run }: Report, isChange: boolean): Comparison[] {
  // Outside a repository there is no base to build.
  if (run.commit === null) return [];
  return comparisons.filter(
    ({ verdict, suspect }) => suspect || verdict === 'regressed' || (isChange && verdict === 'incomparable'),
  );
}

/** A history that holds only means is compared by the mean, where the gate and the pairs use the median. */
function counterpart(first: Comparison, second: Comparison[]): Comparison | undefined {
  const find = (wanted: Statistic): Comparison | undefined =>
    second.find(
      ({ benchmark, metric, statistic }) =>
        benchmark === first.benchmark && metric === first.metric && statistic === wanted,
    );
  return find(first.statistic) ?? (first.statistic === 'mean' ? find('p50') : undefined);
}

/** Pairs too few or too noisy for a verdict do not clear an alarm that they point to themselves. */
function leansTheSameWay(first: Comparison, { verdict, change, threshold = 0 }: Comparison): boolean {
  if (verdict !== 'inconclusive') return false;
  if (!change || !first.change) return first.verdict !== 'incomparable';
  return change.estimate / first.change.estimate >= 0.5 && Math.abs(change.estimate) >= threshold;
}

function benchmarksBehind(doubted: Comparison[], { head, tally, isThorough }: Confirming): BenchmarkConfig[] {
  const names = new Set(doubted.map(({ benchmark }) => benchmark));
  const configs = head.config.benchmarks.flatMap((config) => {
    const focus = tally.benchmarksOf(config).flatMap(({ name }) => (names.has(name) ? name : []));
    if (focus.length === 0) return [];
    // A regression that the filter happened to miss could not be cleared, as it can with all results.
    return !isThorough && kindOf(config).canFocus?.(config) ? { ...config, focus } : config;
  });
  if (isThorough) return configs;
  return configs.map((config) => ({ ...config, budget: Math.min(config.budget, SAMPLING_SECONDS / configs.length) }));
}

/** The report of the pairs, and all of their guards. */
interface Second {
  report: Report;
  guards: Comparison[];
  doubts: Doubt[];
}

async function measureAgain(
  context: RunContext,
  report: Report,
  doubted: Comparison[],
  confirming: Confirming,
): Promise<Second> {
  const { head, ci, isThorough } = confirming;
  const { run, baseline } = report;
  // A pull request answers only for what it adds to its true base, even when that was never measured.
  const isPinned = baseline?.kind !== 'history';
  const [measured] = baseline?.commits ?? [];
  if (isPinned && measured === undefined) throw new InputError('The baseline does not say which commit it is from.');
  const config = { ...head.config, benchmarks: benchmarksBehind(doubted, confirming) };
  requireSeparateSides(config, context.root, 'Measuring in pairs', context.env);
  const hasOwnBase = !isPinned && isForPullRequest(ci);
  const ref = (hasOwnBase ? undefined : measured) ?? (await baseRef(context, run, ci));
  const base = await obtainBase(context, { ...head, config }, ref);
  // The history may have seen a change that both sides would get alike, and the pairs would clear it unseen.
  const hasAlarm = doubted.some(({ verdict }) => verdict !== 'incomparable');
  const requireNone = (doubts: Doubt[]): void => {
    const found = doubts.find(invalidates) ?? (hasAlarm ? doubts[0] : undefined);
    if (found) throw new InputError(found.text);
  };
  requireNone(base.doubts);
  if (!isThorough && base.commit === run.commit && !run.dirty) throw new InputError('The base is this very commit.');
  const onlyByOwnConfig = { ...base, byHeadConfig: undefined };
  const { tallies, evidence, doubts } = await measureAgainst(
    context,
    config,
    run,
    onlyByOwnConfig,
    confirming.profiling,
  );
  requireNone(doubts);
  if (!evidence) throw new InputError('Nothing was measured.');
  const again = { ...run, benchmarks: tallyOf(tallies, HEAD).benchmarks() };
  const alpha = alphaForRun(again);
  const guards = again.benchmarks.flatMap((benchmark) => judgeGuards(benchmark, evidence, alpha));
  return { report: buildReport(again, evidence), guards, doubts };
}

/** Gives the reason where it cannot be done. */
async function tryAgain(
  context: RunContext,
  report: Report,
  doubted: Comparison[],
  confirming: Confirming,
): Promise<Second | InputError> {
  const deadline = new AbortController();
  const late = new InputError(
    `It was not done within ${formatSpan(MOST_SECONDS)}. --confirm waits for as long as it takes.`,
  );
  const timer = confirming.isThorough ? undefined : setTimeout(() => deadline.abort(late), MOST_SECONDS * 1000);
  const signal = AbortSignal.any([context.signal, deadline.signal]);
  setMaxListeners(0, signal);
  try {
    return await measureAgain({ ...context, signal }, report, doubted, confirming);
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof InputError) return error;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Measures what the history doubts again, beside the base. Where that cannot be done, the history's verdict stands. */
export async function confirmInPairs(
  context: RunContext,
  report: Report,
  doubted: Comparison[],
  confirming: Confirming,
): Promise<{ report: Report; doubts: Doubt[] }> {
  const stands = (cause: string): Note =>
    caution('unconfirmed', `It could not be confirmed, so the history's verdict stands. ${cause}`);
  const outcome = await tryAgain(context, report, doubted, confirming);
  if (outcome instanceof InputError)
    return {
      report: { ...report, notes: [...report.notes, stands(context.secrets.scrub(outcome.message))] },
      doubts: [],
    };

  const { report: second, guards, doubts } = outcome;
  const base = shortCommit(second.baseline?.commits[0] ?? '');
  const comparisons = report.comparisons.map((first) => {
    if (!doubted.includes(first)) return first;
    const again = counterpart(first, [...second.comparisons, ...guards]);
    if (again?.pairs === undefined || leansTheSameWay(first, again)) {
      const cause =
        again?.notes[0]?.text ??
        second.run.benchmarks.find(({ error }) => error)?.error ??
        'The base does not have it.';
      const seen = again?.change ? `Beside \`${base}\` it was ${changeText(again)}, but not clearly. ` : '';
      return { ...first, notes: [...first.notes, stands(seen + cause)] };
    }
    const note = info(
      'measured-again',
      `The history ${first.verdict === 'incomparable' ? 'could not judge it' : `suggested ${changeText(first)}`}, so it was measured again beside \`${base}\`. This is that result.`,
    );
    return { ...again, recent: first.recent, notes: [note, ...again.notes] };
  });
  // The history shows no guard beside a gate that regressed, and the pairs may have cleared that gate.
  const added = withVerdict(second, 'regressed').filter((found) => !counterpart(found, comparisons));
  return {
    report: withComparisons({ ...report, launchChanges: second.launchChanges }, [...comparisons, ...added]),
    doubts,
  };
}
