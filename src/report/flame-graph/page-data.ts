import type { AddedTime, Profile } from '../../model/profile.ts';

export const DATA_ELEMENT = 'profiles';

/** Whose amounts set the widths. */
export type Side = 'base' | 'head';

/** `more` and `less` are proved. `leads` is a caller of what takes more. */
export const TONES = ['same', 'more', 'leads', 'less'] as const;
export type Tone = (typeof TONES)[number];

export interface PageFunction {
  name: string;
  file: string;
  isOwn?: boolean;
}

/** A function as it was reached through its callers. Its amounts are for one operation, without its callees'. */
export type PackedCall = [caller: number, functionIndex: number, base: number, head: number, tone: number];

/** `index` is a place in `functions`. */
export interface FunctionRow {
  index: number;
  line?: number;
  base: number | null;
  head: number;
  change?: AddedTime;
  tone: Tone;
}

export interface PageProfile
  extends Pick<Profile, 'benchmark' | 'profiler' | 'measure' | 'unit' | 'per' | 'repeats' | 'total'> {
  /** The amounts in `rows` include those of built-in functions. */
  withBuiltIns?: boolean;
  /** In the report's words. */
  finding: string;
  named: { index: number; text: string }[];
  functions: PageFunction[];
  /** The whole profile. The first is the root, and each comes after its caller. */
  calls: PackedCall[];
  rows: FunctionRow[];
  /** Its amounts include those of its callees. */
  removed: { index: number; base: number }[];
}
