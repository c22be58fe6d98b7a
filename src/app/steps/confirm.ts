import { baseRef } from '../../ci/lineage.ts';
import { type CiContext, isForPullRequest } from '../../ci/provider.ts';
import type { BenchmarkConfig } from '../../config/config.ts';
import type { Baseline } from '../../model/baseline.ts';
import { type Doubt, invalidates } from '../../model/doubt.ts';
import { DeadlineReached, InputError } from '../../model/errors.ts';
import { caution, info, type Note } from '../../model/note.ts';
import { type Comparison, type Report, withVerdict } from '../../model/report.ts';
import { type Statistic, shortCommit } from '../../model/run.ts';
import { changeText } from '../../report/wording.ts';
import { canRunCases } from '../../study/compare.ts';
import { requireSeparateSides } from '../../study/require-separate-sides.ts';
import type { Trial } from '../../study/trial.ts';
import { HEAD } from '../../subject/variant.ts';
import { answersByHistory } from '../../validity/different-answers.ts';
import { byName } from '../../validity/grounds.ts';
import { buildReport, withComparisons } from '../../verdict/build-report.ts';
import { judgeGuards } from '../../verdict/guards.ts';
import { kindOf } from '../../workloads/kinds.ts';
import { measureAgainst } from './against.ts';
import type { Measured } from './checked-run.ts';
import type { Measuring } from './measuring.ts';
import { type Head, obtainBase } from './obtain-base.ts';

export interface Confirming {
  head: Head;
  /** The run that was judged against the history. */
  measured: Measured;
  ci: CiContext | undefined;
  /** With `--confirm`, or for a regression, it goes on until the verdicts are clear. */
  isThorough: boolean;
}

/** A verdict after the pairs, and what they were taken in. */
export interface Confirmed {
  report: Report;
  doubts: Doubt[];
  trials: Trial[];
  base?: string;
}

/** What stored runs cannot settle. A change must not hide a slowdown by making its benchmark `incomparable`. */
export function needingPairs(report: Report, baseline: Baseline, isChange: boolean): Comparison[] {
  const { comparisons, run } = report;
  // Outside a repository there is no base to build.
  if (run.commit === null) return [];
  const answers = answersByHistory(report, byName(baseline.runs));
  const answersDiffer = (name: string): boolean =>
    answers.some(({ benchmark, differs }) => differs && benchmark === name);
  return comparisons.filter(
    ({ benchmark, verdict, suspect }) =>
      suspect || verdict === 'regressed' || (isChange && (verdict === 'incomparable' || answersDiffer(benchmark))),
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
function leansTheSameWay(first: Comparison, { verdict, change, threshold = 0, movedByLayout }: Comparison): boolean {
  if (verdict !== 'inconclusive' || movedByLayout) return false;
  if (!change || !first.change) return first.verdict !== 'incomparable';
  return change.estimate / first.change.estimate >= 0.5 && Math.abs(change.estimate) >= threshold;
}

/** The entries of the config that have a result in doubt, and the names of those results. */
function casesBehind(doubted: Comparison[], { trials }: Measured): Map<BenchmarkConfig, string[]> {
  const names = new Set(doubted.map(({ benchmark }) => benchmark));
  const entries = trials.map((trial): [BenchmarkConfig, string[]] => [
    trial.benchmark,
    trial.results(HEAD).flatMap(({ name }) => (names.has(name) ? name : [])),
  ]);
  return new Map(entries.filter(([, cases]) => cases.length > 0));
}

/** The report of the pairs, with all of their guards. Throws an `InputError` where they cannot be taken. */
async function measureAgain(
  measuring: Measuring,
  report: Report,
  doubted: Comparison[],
  { head, measured: first, ci, isThorough }: Confirming,
): Promise<Confirmed & { guards: Comparison[] }> {
  const { context } = measuring.study;
  const { run, baseline } = report;
  // A pull request answers only for what it adds to its true base, even when that was never measured.
  const isPinned = baseline?.kind !== 'history';
  const [measured] = baseline?.commits ?? [];
  if (isPinned && measured === undefined) throw new InputError('The baseline does not say which commit it is from.');
  const cases = casesBehind(doubted, first);
  const config = { ...head.config, benchmarks: [...cases.keys()] };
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
  // A regression that a user's filter happened to miss could not be cleared. A harness misses none.
  const casesOf = (benchmark: BenchmarkConfig): string[] | undefined =>
    (isThorough ? kindOf(benchmark).hasHarness : canRunCases(benchmark)) ? cases.get(benchmark) : undefined;
  const areFollowUps = !isThorough && doubted.every(({ suspect }) => suspect);
  const comparing = { config, run, earlier: first, casesOf, areFollowUps };
  const { trials, benchmarks, evidence, doubts } = await measureAgainst(measuring, comparing, {
    ...base,
    byHeadConfig: undefined,
  });
  requireNone(doubts);
  if (!evidence) throw new InputError('Nothing was measured.');
  const guards = benchmarks.flatMap((benchmark) => judgeGuards(benchmark, evidence));
  return { report: buildReport({ ...run, benchmarks }, evidence), guards, doubts, trials, base: base.commit };
}

/** Measures what the history doubts again, beside the base. Where that cannot be done, the history's verdict stands. */
export async function confirmInPairs(
  measuring: Measuring,
  report: Report,
  doubted: Comparison[],
  confirming: Confirming,
): Promise<Confirmed> {
  const stands = (cause: string): Note =>
    caution('unconfirmed', `It could not be confirmed, so the history's verdict stands. ${cause}`);
  const outcome = await measureAgain(measuring, report, doubted, confirming).catch((error: unknown) => {
    if (error instanceof InputError || error instanceof DeadlineReached) return error;
    throw error;
  });
  if (outcome instanceof Error) {
    const note = stands(measuring.study.context.secrets.scrub(outcome.message));
    return { report: { ...report, notes: [...report.notes, note] }, doubts: [], trials: [] };
  }

  const { report: second, guards } = outcome;
  const base = shortCommit(outcome.base ?? '');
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
  const moved = [
    ...(report.memoryChanges ?? []).filter((first) => counterpart(first, guards)?.pairs === undefined),
    ...(second.memoryChanges ?? []),
  ];
  const memoryChanges = moved.length > 0 ? moved : undefined;
  return {
    ...outcome,
    report: withComparisons({ ...report, launchChanges: second.launchChanges, memoryChanges }, [
      ...comparisons,
      ...added,
    ]),
  };
}
