import { info, warning } from '../model/note.ts';
import type { Secrets } from '../model/secrets.ts';
import type { VersusReport } from '../model/versus.ts';
import { answersSentence } from '../report/answers.ts';
import type { Trial } from '../study/trial.ts';
import { pairedAnswers } from './compare-answers.ts';
import { praiseWithheld } from './praise.ts';

/** Compares each variant's answers with the reference's. One that answers differently is ranked, but has not improved. */
export function withVariantAnswers(report: VersusReport, trials: Trial[], secrets: Secrets): VersusReport {
  const { reference, variants, comparisons, notes } = report;
  const answers = variants
    .slice(1)
    .flatMap(({ name }) =>
      pairedAnswers(trials, [reference, name], secrets).map((each) => ({ variant: name, ...each })),
    );
  if (answers.length === 0) return report;
  const said = answers.map((each) => {
    const text = answersSentence(each, [`\`${reference}\``, `\`${each.variant}\``]);
    return each.differs ? warning('different-answers', text) : info('answers-alike', text);
  });
  return {
    ...report,
    answers,
    notes: [...said, ...notes],
    comparisons: comparisons.map((row) => {
      const isInDoubt = answers.some(
        ({ differs, variant, benchmark }) => differs && variant === row.variant && benchmark === row.benchmark,
      );
      return isInDoubt && row.verdict === 'improved' ? { ...row, ...praiseWithheld(row) } : row;
    }),
  };
}
