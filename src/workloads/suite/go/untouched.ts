// Proves that a Go benchmark runs nothing that differs between two sides.
import type { Place } from '../harness.ts';

export interface GoSide {
  place: Place;
  /** Shell text that starts go. */
  go: string;
  /** The user's, such as `-tags`. */
  buildFlags: string[];
  /** For scratch files. */
  folder: string;
}

export interface GoCase {
  name: string;
  importPath: string;
  /** The package's, on the own side. */
  folder: string;
  /** The top-level function, such as `BenchmarkMul`. */
  benchmark: string;
  /** They make the test binary run exactly this case, for its usual work. */
  runFlags: string[];
}

/** The names of the cases that are proved untouched. */
export async function untouchedGoCases(_own: GoSide, _other: GoSide, _cases: GoCase[]): Promise<string[]> {
  return [];
}
