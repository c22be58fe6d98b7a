import { type Doubt, doubt } from '../model/doubt.ts';
import { formatValue } from '../model/format.ts';
import { caution } from '../model/note.ts';
import type { Comparison, Report } from '../model/report.ts';
import { withComparisons } from '../verdict/build-report.ts';
import { type WorkDifference, workDifferences } from '../verdict/work.ts';
import { type Grounds, measuredIn } from './grounds.ts';

const HALVED = caution(
  'answers-halved',
  'The answers are under half of their former size, which is how a server that fails quietly looks.',
);

/** Beside the latest result of the base that was asked the same. */
function differencesIn(report: Report, { earlier }: Grounds): (WorkDifference & { benchmark: string })[] {
  return measuredIn(report).flatMap((head) => {
    const base = earlier(head.name).findLast(
      ({ workload, inputs = head.inputs }) => workload === head.workload && inputs === head.inputs,
    );
    return (base ? workDifferences(base, head) : []).map((each) => ({ ...each, benchmark: head.name }));
  });
}

export function differentWork(report: Report, grounds: Grounds): Doubt[] {
  return differencesIn(report, grounds).map(({ benchmark, title, base, head, unit }) => {
    const text = `The mean ${title} of \`${benchmark}\` went from ${formatValue(base, unit)} to ${formatValue(head, unit)}, so the sides did different work, and it is not called improved. Check that the answers are still right.`;
    return doubt('different-work', text, [benchmark]);
  });
}

/** A pull request whose answers have halved has regressed, until its label says that this is intended. */
export function withHalvedAnswers(report: Report, grounds: Grounds): Report {
  if (!grounds.isPullRequest) return report;
  const rows = differencesIn(report, grounds)
    .filter(({ hasHalved }) => hasHalved)
    .map(({ benchmark, metric, unit, base, head }): Comparison => {
      const estimate = head / base - 1;
      const change = { estimate, low: estimate, high: estimate };
      return { benchmark, metric, statistic: 'mean', unit, base, head, change, verdict: 'regressed', notes: [HALVED] };
    });
  return withComparisons(report, [...report.comparisons, ...rows]);
}
