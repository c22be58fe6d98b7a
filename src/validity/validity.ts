import type { Baseline } from '../model/baseline.ts';
import { type Doubt, type DoubtCode, invalidates } from '../model/doubt.ts';
import { OUTPUT_COUNTS } from '../model/metrics.ts';
import { type Comparison, type Report, withDoubts } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { buildReport, withComparisons } from '../verdict/build-report.ts';
import { storedEvidence } from '../verdict/stored.ts';
import { cutLogs, withCutLogsUncompared } from './cut-logs.ts';
import { differentAnswers, withAnswers } from './different-answers.ts';
import { differentWork, withHalvedAnswers } from './different-work.ts';
import { endedProcesses } from './ended-processes.ts';
import { failedOnBase } from './failed-on-base.ts';
import { byName, type Grounds, type ResultCheck } from './grounds.ts';
import { loosenedRules, underRecordedRules } from './loosened-rules.ts';
import { missingResults } from './missing.ts';
import { notWarm } from './not-warm.ts';
import { praiseWithheld } from './praise.ts';
import { serverChanges } from './server-changes.ts';
import { staysBusy, withoutPraiseForWorkPutOff } from './stays-busy.ts';
import { unmeasuredGates, withUnmeasuredGatesFailed } from './unmeasured-gates.ts';

const RESULT_CHECKS: ResultCheck[] = [
  missingResults,
  failedOnBase,
  differentWork,
  differentAnswers,
  cutLogs,
  serverChanges,
  unmeasuredGates,
  loosenedRules,
  notWarm,
  staysBusy,
  endedProcesses,
];

/** Under these, a benchmark may be faster only because it did less, or did something else. */
const FORBID_PRAISE: string[] = [
  'same-commit',
  'different-work',
  'different-answers',
  'server-changed',
  'stays-busy',
] satisfies DoubtCode[];

function withoutPraise(comparison: Comparison, doubts: Doubt[]): Comparison {
  if (comparison.verdict !== 'improved') return comparison;
  const isInDoubt = doubts.some(
    ({ code, benchmarks }) => FORBID_PRAISE.includes(code) && (benchmarks?.includes(comparison.benchmark) ?? true),
  );
  if (isInDoubt) return praiseWithheld(comparison);
  return OUTPUT_COUNTS.includes(comparison.metric)
    ? praiseWithheld(comparison, 'less output is not better')
    : comparison;
}

/** Holds the results to their checks, and adds what those find to the doubts that are `known`. */
export function checkResults(given: Report, grounds: Grounds, known: Doubt[] = []): Report {
  const gated = withAnswers(withUnmeasuredGatesFailed(given, grounds), grounds);
  const report = withCutLogsUncompared(withHalvedAnswers(gated, grounds), grounds);
  const doubts = [...known, ...RESULT_CHECKS.flatMap((check) => check(report, grounds))];
  const comparisons = withoutPraiseForWorkPutOff(report).comparisons.map((comparison) =>
    withoutPraise(comparison, doubts),
  );
  return withDoubts(withComparisons(report, comparisons), doubts);
}

/** A pinned baseline gives old values, but the gates and limits that hold are the current ones. */
export function rulingRuns({ kind, runs, history }: Baseline): Run[] {
  return kind === 'file' ? runs : (history ?? runs);
}

/** For a run that another job or tool measured. `earlier` are the doubts of that job's own report. */
export function judgeStored(given: Run, baseline: Baseline, threshold?: number, earlier: Doubt[] = []): Report {
  const isPullRequest = given.pullRequest !== undefined;
  const run = isPullRequest ? underRecordedRules(given, rulingRuns(baseline), threshold) : given;
  // These cannot be found again from the run.
  const known = earlier.filter((each) => invalidates(each) || each.code === 'benchmark-changed');
  const report = buildReport(run, storedEvidence(run, baseline), { threshold });
  return checkResults(report, { earlier: byName(baseline.runs), isPullRequest }, known);
}
