import { lineUrl } from '../model/commit-links.ts';
import { signed } from '../model/format.ts';
import type { AddedTime } from '../model/profile.ts';
import type { Run } from '../model/run.ts';
import { type Block, bullets, code, type Inline, paragraph, text } from './markdown-nodes.ts';
import { oneLine } from './plain-text.ts';

/** Our own words, a name from the user's code, or a line of the repository. */
export type Phrase = string | { name: string } | { file: string; line: number };

/** A sentence, and the list under it. */
export interface Listing {
  summary: Phrase[];
  items: Phrase[][];
}

export const MOST_ITEMS = 5;

/** Nothing without items. */
export function shortList(summary: Phrase[], items: Phrase[][]): Listing[] {
  const rest = items.length - MOST_ITEMS;
  const more = rest > 0 ? [[`and ${rest} more, in report.json`]] : [];
  return items.length > 0 ? [{ summary, items: [...items.slice(0, MOST_ITEMS), ...more] }] : [];
}

export function addedText({ estimate, low, high }: AddedTime, unit: string): string {
  const [amount, least, most] = [estimate, low, high].map((value) => signed(value, unit));
  return least === most ? `${amount}` : `${amount} (${least} to ${most})`;
}

function inline(phrase: Phrase, { repository, commit = null, dirty }: Partial<Run>): Inline {
  if (typeof phrase === 'string') return text(phrase);
  if ('name' in phrase) return code(phrase.name);
  const label = code(`${phrase.file}:${phrase.line}`);
  // Uncommitted changes may have moved the line.
  const url = dirty ? undefined : lineUrl(repository, commit, phrase.file, phrase.line);
  return url ? { type: 'link', url, children: [label] } : label;
}

export function plain(phrases: Phrase[]): string {
  const words = phrases.map((phrase) => {
    if (typeof phrase === 'string') return phrase;
    return 'name' in phrase ? phrase.name : `${phrase.file}:${phrase.line}`;
  });
  return oneLine(words.join(''));
}

export function listingBlocks(listings: Listing[], run: Partial<Run> = {}): Block[] {
  const inlines = (phrases: Phrase[]): Inline[] => phrases.map((phrase) => inline(phrase, run));
  return listings.flatMap(({ summary, items }) => [
    paragraph(...inlines(summary)),
    ...(items.length > 0 ? [bullets(items.map(inlines))] : []),
  ]);
}

export function listingLines(listings: Listing[]): string[] {
  return listings.flatMap(({ summary, items }) => [plain(summary), ...items.map((item) => `  ${plain(item)}`)]);
}
