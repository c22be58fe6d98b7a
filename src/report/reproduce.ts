import { brokenLimits, type Report } from '../model/report.ts';
import { shortCommit } from '../model/run.ts';
import { shellQuote } from '../model/shell-quote.ts';
import { isChange } from './gates.ts';
import { failures } from './wording.ts';

/** Whether the report holds something that its reader may want to see again. */
export function hasFinding(report: Report): boolean {
  return (
    report.comparisons.some(isChange) ||
    report.memoryChanges !== undefined ||
    brokenLimits(report).length > 0 ||
    failures(report).length > 0
  );
}

/** Another machine cannot use the stored runs that showed a change, so there the command measures their commit. */
export function reproducingCommand({ run, baseline, comparisons }: Report): string | undefined {
  const { rerun, pairable } = run.launch ?? {};
  const [base] = baseline?.commits ?? [];
  const hasOtherCode = base !== undefined && (base !== run.commit || run.dirty);
  if (!pairable || !hasOtherCode || !comparisons.some(isChange)) return rerun;
  return rerun?.replace(/(?:^| && )pacenote run/, (start) => `${start} --against ${shellQuote(shortCommit(base))}`);
}
