import { buildReport, withComparisons } from '../analysis/build-report.ts';
import type { CiContext } from '../ci/provider.ts';
import type { Bench } from '../measure/checkout.ts';
import type { Tally } from '../measure/tally.ts';
import { InputError } from '../model/errors.ts';
import { type Comparison, type Report, withVerdict } from '../model/report.ts';
import { shortCommit } from '../model/run.ts';
import { changeText } from '../report/wording.ts';
import { baseRef, measureAgainst } from './against.ts';

const keyOf = ({ benchmark, metric, statistic }: Comparison): string => JSON.stringify([benchmark, metric, statistic]);

async function measureAgain(bench: Bench, report: Report, tally: Tally, ci: CiContext | undefined): Promise<Report> {
  const suspects = new Set(withVerdict(report, 'regressed').map(({ benchmark }) => benchmark));
  const benchmarks = bench.config.benchmarks.filter((config) =>
    tally.benchmarksOf(config).some(({ name }) => suspects.has(name)),
  );
  // A pull request answers only for what it adds to its true base, even when that was never measured.
  const isPinned = report.baseline?.kind !== 'history';
  const ref =
    (ci?.pullRequest && !isPinned ? undefined : report.baseline?.commits[0]) ?? (await baseRef(report.run, ci));
  const { tallies, evidence } = await measureAgainst(
    { ...bench, config: { ...bench.config, benchmarks } },
    report.run,
    ref,
    ref,
  );
  return buildReport({ ...report.run, benchmarks: tallies.head.benchmarks() }, evidence);
}

/** Measures what the history calls a regression again, beside the base. Where that cannot be done, the alarm stands. */
export async function confirmRegressions(
  bench: Bench,
  report: Report,
  tally: Tally,
  ci: CiContext | undefined,
): Promise<Report> {
  if (withVerdict(report, 'regressed').length === 0) return report;
  const stands = (cause: string): string => `It could not be confirmed, so the history's verdict stands. ${cause}`;
  const second = await measureAgain(bench, report, tally, ci).catch((error) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  if (second instanceof InputError)
    return { ...report, notes: [...report.notes, stands(bench.secrets.scrub(second.message))] };

  const paired = new Map(second.comparisons.map((comparison) => [keyOf(comparison), comparison]));
  const base = shortCommit(second.baseline?.commits[0] ?? '');
  const comparisons = report.comparisons.map((first) => {
    if (first.verdict !== 'regressed') return first;
    const again = paired.get(keyOf(first));
    if (again?.pairs === undefined || (again.verdict === 'inconclusive' && !again.change)) {
      const cause =
        again?.notes[0] ?? second.run.benchmarks.find(({ error }) => error)?.error ?? 'The base does not have it.';
      return { ...first, notes: [...first.notes, stands(cause)] };
    }
    const note = `The history suggested ${changeText(first)}, so it was measured again beside \`${base}\`. This is that result.`;
    return { ...again, recent: first.recent, notes: [note, ...again.notes] };
  });
  return withComparisons(report, comparisons);
}
