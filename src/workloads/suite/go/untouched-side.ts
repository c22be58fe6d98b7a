import { ProcessScope } from '../../../system/process/scope.ts';
import type { Place } from '../harness.ts';
import { callOf, printedBy } from '../run-program.ts';

export interface GoSide {
  place: Place;
  /** Shell text that starts go. */
  go: string;
  /** The user's, such as `-tags`. */
  buildFlags: string[];
  /** For scratch files. */
  folder: string;
}

/** What the shell text printed. Any failure is thrown as a `MeasurementError`. */
export async function outputOf(place: Place, script: string, timeout?: number): Promise<string> {
  const scope = new ProcessScope(place);
  try {
    const { text, failure } = await printedBy(scope, script, { subject: 'The check of what a case runs', timeout });
    if (failure) throw failure;
    return text;
  } finally {
    await scope.close();
  }
}

export function runGo({ place, go }: GoSide, args: string[]): Promise<string> {
  return outputOf(place, callOf(go, args));
}
