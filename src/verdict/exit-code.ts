import { EXIT } from '../model/errors.ts';
import type { FailOn } from '../model/fail-on.ts';
import { caution, type Note } from '../model/note.ts';
import { failingLimits, type Report, withVerdict } from '../model/report.ts';

const REQUIRED = caution(
  'fails-on-removal',
  "A benchmark of the base's config cannot be run, which fails the run until the label accepts it.",
);

/** A shard that was dealt no benchmark had nothing to compare, and neither had a run that skipped all. */
function comparedNothing(report: Report): boolean {
  if ((report.run.shard || report.run.skipped) && report.run.benchmarks.length === 0) return false;
  return withVerdict(report, 'regressed', 'improved', 'unchanged', 'inconclusive').length === 0;
}

/** A note for each word of `failOn` that fails the run although nothing need have got worse. */
export function shortfallNotes(report: Report, failOn: FailOn[]): Note[] {
  const isMissing = report.acceptedBy === undefined && withVerdict(report, 'missing').length > 0;
  const shortfalls: [FailOn, boolean, string][] = [
    ['uncompared', comparedNothing(report), 'Nothing could be compared'],
    ['missing', isMissing, 'A benchmark or a gated value is missing'],
    [
      'inconclusive',
      withVerdict(report, 'inconclusive').some(({ movedByLayout }) => !movedByLayout),
      'A comparison is inconclusive',
    ],
  ];
  const notes = shortfalls
    .filter(([word, holds]) => holds && failOn.includes(word))
    .map(([word, , cause]) => caution(`fails-on-${word}`, `${cause}, which fails the run under "--fail-on ${word}".`));
  const isRequired = isMissing && failOn.includes('regression') && report.comparisons.some(({ required }) => required);
  return isRequired ? [...notes, REQUIRED] : notes;
}

/** `--fail-on` chooses what exits 1. A failed measurement is never waved through. */
export function exitCodeFor(report: Report, failOn: FailOn[]): number {
  if (report.verdict === 'failed') return EXIT.measurement;
  if (failOn.includes('never')) return EXIT.passed;
  const regressed =
    failOn.includes('regression') && report.acceptedBy === undefined && withVerdict(report, 'regressed').length > 0;
  const fails = regressed || failingLimits(report).length > 0 || shortfallNotes(report, failOn).length > 0;
  return fails ? EXIT.regression : EXIT.passed;
}
