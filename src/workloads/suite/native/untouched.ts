import type { Place } from '../harness.ts';

/** Runs one case with this copy of the program, for its usual amount of work, and says whether it gave its result. */
export type Passes = (program: string, name: string) => Promise<boolean>;

/** Those of `names` that are known to run nothing in the ELF program `own` that differs from `other`. */
export async function untouchedCases(
  _place: Place,
  _own: string,
  _other: string,
  _names: string[],
  _passes: Passes,
): Promise<string[]> {
  return [];
}
