import { caution } from '../model/note.ts';
import type { Comparison } from '../model/report.ts';

export function praiseWithheld(comparison: Comparison, reason = 'of the warning beside the verdict'): Comparison {
  const note = caution('praise-withheld', `This is not called an improvement, because ${reason}.`);
  return { ...comparison, verdict: 'inconclusive', notes: [note, ...comparison.notes] };
}
