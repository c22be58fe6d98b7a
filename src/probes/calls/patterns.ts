// A key or a path mixes names with values, and `alice` looks no different from `orders`. The code tells them apart.
import type { CallName } from './tap.ts';

const SEGMENT = /[^:/|{}]+/g;
/** Such as `orders`, `v2` and `sign-in`, or the start of `user_17`. */
const WORD = /^[a-z_][a-z_.-]{0,39}?(?:(?<number>[_.-]\d+)|\d)?$/i;

function wordOf(segment: string): string | undefined {
  const match = WORD.exec(segment);
  return match ? segment.slice(0, segment.length - (match.groups?.number?.length ?? 0)) : undefined;
}

/** Those that could be names. */
export function wordsIn({ parts = '' }: CallName): string[] {
  return (parts.match(SEGMENT) ?? []).flatMap((segment) => wordOf(segment) ?? []);
}

/** Each segment that is not one of the `known` words becomes a star. */
export function patternOf({ verb, parts }: CallName, known: ReadonlySet<string>): string {
  if (parts === undefined) return verb;
  const pattern = parts.replace(SEGMENT, (segment) => {
    const word = wordOf(segment);
    if (word === undefined || !known.has(word)) return '*';
    return word === segment ? word : `${segment.slice(0, word.length + 1)}*`;
  });
  // A value may itself hold separators.
  return `${verb} ${pattern.replace(/\*(?:[:/|]+\*)+/g, '*')}`;
}
