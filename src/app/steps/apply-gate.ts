import { withAcceptance } from '../../ci/acceptance.ts';
import type { Ledger } from '../../ci/ledger.ts';
import { type CiProvider, publicationKey } from '../../ci/provider.ts';
import { withDefaultLevel } from '../../model/fail-on.ts';
import { type Note, withoutRepeats } from '../../model/note.ts';
import type { Report } from '../../model/report.ts';
import { exitCodeFor, shortfallNotes } from '../../verdict/exit-code.ts';
import type { GateOptions } from '../options.ts';

export interface Gated {
  result: Report;
  exitCode: number;
  /** The causes of a failure that is no regression. */
  shortfalls: Note[];
  ledger?: Ledger;
}

/** Decides whether a report passes, by the gate's options and by what a label has accepted. */
export async function applyGate(judged: Report, gate: GateOptions, ci: CiProvider | undefined): Promise<Gated> {
  const failOn = withDefaultLevel(gate.failOn, ci?.context.isPush);
  const key = ci && (judged.key ?? publicationKey(judged, ci.job));
  const { report: result, ledger } = await withAcceptance({ ...judged, key }, ci, { ...gate, failOn });
  const shortfalls = shortfallNotes(result, failOn);
  result.notes = withoutRepeats([...result.notes, ...shortfalls]);
  return { result, exitCode: exitCodeFor(result, failOn), shortfalls, ledger };
}
