export const FAIL_ON = ['regression', 'limits', 'missing', 'inconclusive', 'uncompared', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export const FAIL_ON_FORM: string = `never, or a list of ${FAIL_ON.filter((word) => word !== 'never').join(', ')}`;

/** Each says how a regression and a broken limit count. The other words only add a cause. */
export const FAIL_ON_LEVELS = ['regression', 'limits', 'never'] as const;
export type FailOnLevel = (typeof FAIL_ON_LEVELS)[number];

export function isLevel(word: FailOn): boolean {
  return FAIL_ON_LEVELS.some((level) => level === word);
}

/** What reaches a branch was reviewed already, and an accepted regression must not turn it red. */
export function withDefaultLevel(words: FailOn[] = [], isPush = false): FailOn[] {
  if (words.some(isLevel)) return words;
  return [isPush ? 'limits' : 'regression', ...words];
}

/** Reads `regression,missing`. */
export function parseFailOn(text: string): FailOn[] | undefined {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const known = words.flatMap((word) => FAIL_ON.find((each) => each === word) ?? []);
  const isSound = known.length > 0 && known.length === words.length && (known.length === 1 || !known.includes('never'));
  return isSound ? known : undefined;
}
