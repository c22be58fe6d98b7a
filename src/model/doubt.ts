import { clipped, counted } from './format.ts';

/** How the headline names each doubt. A function is given the number of benchmarks. */
const TITLES = {
  'same-commit': 'same code on both sides',
  'moved-checkout': 'checkout changed during the run',
  'shared-change': 'unmeasured change',
  'head-files': "base uses the head's files",
  'shared-state': 'shared database or path',
  'lfs-pointers': 'Git LFS pointers',
  'different-work': 'different work',
  'different-answers': 'different answers',
  'server-changed': 'different model or build',
  'benchmark-changed': 'edited benchmark',
  'stays-busy': 'work left undone',
  'not-warm': 'server not warm',
  'gate-not-measured': 'unmeasured gate',
  missing: (count: number): string => counted(count, 'missing benchmark'),
  'failed-on-base': (count: number): string => `${counted(count, 'benchmark')} failed on the base`,
  'loosened-rule': 'loosened rules',
  'beyond-acceptance': 'more than was accepted',
} as const;

/** With one of these, the numbers are not those of the change. The run has none, and exits 3. */
const INVALIDATING: string[] = ['moved-checkout', 'head-files', 'shared-state', 'lfs-pointers'] satisfies DoubtCode[];

export function invalidates({ code }: Doubt): boolean {
  return INVALIDATING.includes(code);
}

export type DoubtCode = keyof typeof TITLES;

/** A reason why a verdict may not mean what it says. Its text is also among the report's notes, as a warning. */
export interface Doubt {
  /** A `DoubtCode`, or one of a later version's. */
  code: string;
  text: string;
  /** Absent when it concerns the whole run. */
  benchmarks?: string[];
}

export function doubt(code: DoubtCode, text: string, benchmarks?: string[]): Doubt {
  return { code, text, benchmarks };
}

/** A few words for each kind of doubt among these. They are always our own, whatever file the doubts came from. */
export function doubtTitles(doubts: Doubt[] = []): string[] {
  const titles = doubts.map(({ code }) => {
    const title = Object.hasOwn(TITLES, code) ? TITLES[code as DoubtCode] : 'warning';
    if (typeof title === 'string') return title;
    return title(new Set(doubts.flatMap((each) => (each.code === code ? (each.benchmarks ?? []) : []))).size);
  });
  return [...new Set(titles)];
}

const MOST_NAMED = 5;

/** For a sentence: the first few as code, and a count of the rest. */
export function someNames(names: string[]): string {
  const distinct = [...new Set(names)];
  const rest = distinct.length - MOST_NAMED;
  return `\`${distinct.slice(0, MOST_NAMED).join('`, `')}\`${rest > 0 ? ` and ${rest} more` : ''}`;
}

const LONGEST_CAUSE = 300;

/** For a sentence: the start of an error, on one line. */
export function causeIn(error: string): string {
  return clipped(error.replace(/\s*\n\s*/g, ' '), LONGEST_CAUSE);
}
