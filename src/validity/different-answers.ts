import { type AnswerComparison, type AnswerCount, DIFFERENT_ANSWERS } from '../model/answers.ts';
import { type Doubt, doubt } from '../model/doubt.ts';
import { info } from '../model/note.ts';
import type { Comparison, Report } from '../model/report.ts';
import { RATIO } from '../model/units.ts';
import { answersSentence } from '../report/answers.ts';
import { withComparisons } from '../verdict/build-report.ts';
import { storedAnswers } from './compare-answers.ts';
import { type Grounds, measuredIn } from './grounds.ts';

function shareOf({ different, compared }: AnswerCount): number {
  return different / compared;
}

/** A stored run holds only hashes, and a paired base has more than those. */
export function answersByHistory(report: Report, earlier: Grounds['earlier']): AnswerComparison[] {
  if (report.baseline?.kind === 'paired') return [];
  return measuredIn(report).flatMap((head) => storedAnswers(head, earlier(head.name)));
}

/** A pull request whose answers differ has regressed, until its label says that this is intended. */
export function withAnswers(report: Report, { earlier, isPullRequest, pairedAnswers = [] }: Grounds): Report {
  const stored = answersByHistory(report, earlier).filter(
    ({ benchmark }) => !pairedAnswers.some((each) => each.benchmark === benchmark),
  );
  const answers = [...pairedAnswers, ...stored];
  if (answers.length === 0) return report;
  const rows = answers.flatMap((each): Comparison[] => {
    if (!each.differs || !each.control || !isPullRequest) return [];
    const shares = { unit: RATIO, base: shareOf(each.control), head: shareOf(each) };
    const { benchmark } = each;
    return [{ benchmark, metric: DIFFERENT_ANSWERS, statistic: 'mean', ...shares, verdict: 'regressed', notes: [] }];
  });
  const alike = answers.flatMap((each) => (each.differs ? [] : info('answers-alike', answersSentence(each))));
  return withComparisons({ ...report, answers, notes: [...report.notes, ...alike] }, [...report.comparisons, ...rows]);
}

export function differentAnswers(report: Report, { earlier }: Grounds): Doubt[] {
  const found = (report.answers ?? []).filter(({ differs }) => differs);
  // Both sides of the pairs load the same file of weights, so only the history sees that it was replaced.
  const outside = answersByHistory(report, earlier).filter(
    ({ benchmark, differs }) => differs && !found.some((each) => each.benchmark === benchmark),
  );
  const doubts = (answers: AnswerComparison[], conclusion: string): Doubt[] =>
    answers.map((each) => doubt('different-answers', `${answersSentence(each)} ${conclusion}`, [each.benchmark]));
  return [
    ...doubts(found, 'So it is not called improved. Check that the answers are still right.'),
    ...doubts(outside, 'The base answers as the head does when it is run again, so the cause is not this change.'),
  ];
}
