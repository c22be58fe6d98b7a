import type { Baseline } from '../model/baseline.ts';
import type { Doubt, DoubtCode } from '../model/doubt.ts';
import { OUTPUT_COUNTS } from '../model/metrics.ts';
import { caution } from '../model/note.ts';
import { type Comparison, type Report, withDoubts } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { buildReport, withComparisons } from '../verdict/build-report.ts';
import { differentWork } from './different-work.ts';
import { failedOnBase } from './failed-on-base.ts';
import { type Grounds, type ResultCheck, storedGrounds } from './grounds.ts';
import { loosenedRules } from './loosened-rules.ts';
import { missingResults } from './missing.ts';
import { serverChanges } from './server-changes.ts';
import { ungatedChanges } from './ungated-changes.ts';

const RESULT_CHECKS: ResultCheck[] = [
  missingResults,
  failedOnBase,
  differentWork,
  serverChanges,
  ungatedChanges,
  loosenedRules,
];

/** Under these, a benchmark may be faster only because it did less, or did something else. */
const FORBID_PRAISE: string[] = [
  'same-commit',
  'moved-checkout',
  'lfs-pointers',
  'different-work',
  'server-changed',
] satisfies DoubtCode[];

/** These come from the job that measured, and cannot be found again from its run. */
const OF_THE_JOB: string[] = ['moved-checkout', 'lfs-pointers', 'benchmark-changed'] satisfies DoubtCode[];

function withoutPraise(comparison: Comparison, doubts: Doubt[]): Comparison {
  if (comparison.verdict !== 'improved') return comparison;
  const isInDoubt = doubts.some(
    ({ code, benchmarks }) => FORBID_PRAISE.includes(code) && (benchmarks?.includes(comparison.benchmark) ?? true),
  );
  if (!isInDoubt && !OUTPUT_COUNTS.includes(comparison.metric)) return comparison;
  const reason = isInDoubt ? 'because of the warning beside the verdict' : 'because less output is not better';
  const note = caution('praise-withheld', `This is not called an improvement, ${reason}.`);
  return { ...comparison, verdict: 'inconclusive', notes: [note, ...comparison.notes] };
}

/** Adds to the doubts that are `known` those that the results raise, and turns `improved` into `inconclusive` where they require it. */
export function checkResults(report: Report, grounds: Grounds, known: Doubt[] = []): Report {
  const doubts = [...known, ...RESULT_CHECKS.flatMap((check) => check(report, grounds))];
  const comparisons = report.comparisons.map((comparison) => withoutPraise(comparison, doubts));
  return withDoubts(withComparisons(report, comparisons), doubts);
}

/** For a run that another job or tool measured. `earlier` are the doubts of that job's own report. */
export function judgeStored(run: Run, baseline: Baseline, threshold?: number, earlier: Doubt[] = []): Report {
  const grounds = storedGrounds(run, baseline, threshold);
  const known = earlier.filter(({ code }) => OF_THE_JOB.includes(code));
  return checkResults(buildReport(run, grounds.evidence, { threshold }), grounds, known);
}
