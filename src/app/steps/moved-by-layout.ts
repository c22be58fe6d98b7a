import { info } from '../../model/note.ts';
import { keyOf } from '../../study/gates.ts';
import type { CheckedOutSide } from '../../study/sides.ts';
import type { Trial } from '../../study/trial.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { HEAD } from '../../subject/variant.ts';
import { isCommandUntouched } from '../../validity/command-layout.ts';
import { untouchedCases } from '../../validity/layout.ts';
import type { Evidence } from '../../verdict/evidence.ts';
import { type Finding, gatedSeries, type Series } from '../../verdict/series.ts';
import { hasMoved, stayedBehind } from '../../verdict/time-and-count.ts';
import { kindOf } from '../../workloads/kinds.ts';

const MOVED = info(
  'moved-by-layout',
  'It uses nothing that the change touched, so it moved because its code or data now lies elsewhere in memory. That does not fail the run.',
);

function looksMoved(finding: Finding): boolean {
  return hasMoved(finding) || finding.possible === true;
}

/** Layout changes how fast code runs. It does not make a case wait, or allocate. */
function movedCases(trial: Trial, evidence: Evidence): Series[] {
  return trial
    .results(HEAD)
    .flatMap(gatedSeries)
    .filter((series) => {
      const finding = evidence.judge(series);
      return finding.method === 'one-core' && looksMoved(finding);
    });
}

/** The times of a command that moved, while its count of instructions stayed behind. */
function movedWithoutCount(trial: Trial, evidence: Evidence): Series[] {
  const gated = trial.results(HEAD).flatMap(gatedSeries);
  const count = gated.map((series) => evidence.judge(series)).find(({ method }) => method === 'counted');
  if (count?.verdict !== 'unchanged') return [];
  return gated.filter((series) => {
    const finding = evidence.judge(series);
    return series.metric.unit === 's' && looksMoved(finding) && stayedBehind(count, finding);
  });
}

/** Takes the blame, or the credit, from each case or command that moved although it uses nothing that the change touched. */
export async function withoutLayout(
  context: RunContext,
  [base, head]: [CheckedOutSide, CheckedOutSide],
  trials: Trial[],
  evidence: Evidence,
): Promise<Evidence> {
  const cleared = new Set<string>();
  for (const trial of trials) {
    const isSuite = kindOf(trial.benchmark).hasHarness;
    const moved = isSuite ? movedCases(trial, evidence) : movedWithoutCount(trial, evidence);
    const names = [...new Set(moved.map(({ benchmark }) => benchmark.name))];
    if (names.length === 0) continue;
    context.onEvent({ type: 'step', text: 'Checking whether what moved uses what the change touched' });
    const untouched = isSuite
      ? await untouchedCases(context, base, head, trial.benchmark, names)
      : (await isCommandUntouched(context, base, head, trial.benchmark))
        ? names
        : [];
    for (const series of moved) if (untouched.includes(series.benchmark.name)) cleared.add(keyOf(series));
  }
  return {
    ...evidence,
    judge(series) {
      const finding = evidence.judge(series);
      if (!cleared.has(keyOf(series))) return finding;
      const undecided = { verdict: 'inconclusive', possible: undefined, suspect: undefined } as const;
      return { ...finding, ...undecided, movedByLayout: true, notes: [MOVED] };
    },
  };
}
