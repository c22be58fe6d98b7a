import { info } from '../../model/note.ts';
import type { Trial } from '../../study/trial.ts';
import type { Checkout } from '../../subject/checkout.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { HEAD } from '../../subject/variant.ts';
import { untouchedCases } from '../../validity/layout.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { type Finding, gatedSeries } from '../../verdict/series.ts';
import { kindOf } from '../../workloads/kinds.ts';

const MOVED = info(
  'moved-by-layout',
  'It uses nothing that the change touched, so it moved because its code or data now lies elsewhere in memory. That does not fail the run.',
);

/** Layout changes how fast code runs. It does not make a case wait, or allocate. */
function mayBeLayout({ verdict, possible, method }: Finding): boolean {
  return method === 'one-core' && (verdict === 'regressed' || verdict === 'improved' || possible === true);
}

/** Takes the blame, or the credit, from each case that moved although it uses nothing that the change touched. */
export async function withoutLayout(
  context: RunContext,
  [base, head]: [Checkout, Checkout],
  trials: Trial[],
  evidence: Evidence,
): Promise<Evidence> {
  const untouched = new Set<string>();
  for (const trial of trials.filter(({ benchmark }) => kindOf(benchmark).hasHarness)) {
    const moved = trial
      .results(HEAD)
      .filter((result) => gatedSeries(result).some((series) => mayBeLayout(evidence.judge(series))))
      .map(({ name }) => name);
    if (moved.length === 0) continue;
    context.onEvent({ type: 'step', text: 'Checking whether the cases that moved use what the change touched' });
    for (const name of await untouchedCases(context, base, head, trial.benchmark, moved)) untouched.add(name);
  }
  return {
    ...evidence,
    judge(series) {
      const finding = evidence.judge(series);
      if (!untouched.has(series.benchmark.name) || !mayBeLayout(finding)) return finding;
      const cleared = { verdict: 'inconclusive', possible: undefined, suspect: undefined } as const;
      return { ...finding, ...cleared, movedByLayout: true, notes: [MOVED] };
    },
  };
}
