import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 24;

/** A sentence that names the nearest known word, or lists them all when none is near. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const typed = word.toLowerCase().slice(0, 100);
  const nearest = closest(typed, known);
  if (distance(typed, nearest) <= Math.max(2, nearest.length / 3)) return `Did you mean "${nearest}"?`;
  return `Expected one of: ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : ''}.`;
}
