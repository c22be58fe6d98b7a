import { commonFormsOf } from './secret-forms.ts';
import type { Span } from './secret-places.ts';

/** A shorter value would turn up by chance inside names, commit ids and figures. */
export const SHORTEST_LONG_SECRET = 6;

/** What seems to join a word and does not: an escape, a colour code, or MySQL's flag for a password. */
const LEAD_IN = /(?:%[0-9A-F]{2}|\\[nrt]|\[[\d;]{0,16}m|\s-p)$/i;
const LONGEST_LEAD_IN = 18;
/** A position between two characters of one word, or beside a figure's point. */
const INSIDE_WORD = /(?<=[A-Za-z0-9])[A-Za-z0-9]|(?<=\d)\.\d|(?<=\d\.)\d/y;

function isInsideWord(text: string, position: number): boolean {
  INSIDE_WORD.lastIndex = position;
  return INSIDE_WORD.test(text);
}

/** Secrets that count only where they stand as a word of their own. One walk through a text finds any number of them. */
export class ShortSecrets {
  readonly #forms = new Set<string>();
  /** By a form's first character. */
  readonly #lengths = new Map<number, Set<number>>();

  add(value: string): void {
    // A lone dash or bracket is punctuation.
    if (this.#forms.has(value) || /^[^\p{L}\d]{0,2}$/u.test(value)) return;
    for (const form of [...commonFormsOf(value), Buffer.from(value).toString('base64')]) {
      const first = form.charCodeAt(0);
      this.#forms.add(form);
      this.#lengths.set(first, (this.#lengths.get(first) ?? new Set<number>()).add(form.length));
    }
  }

  placesIn(text: string): Span[] {
    const places: Span[] = [];
    for (let start = 0; this.#forms.size > 0 && start < text.length; start++) {
      const lengths = this.#lengths.get(text.charCodeAt(start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text.length || !this.#forms.has(text.slice(start, end)) || isInsideWord(text, end)) continue;
        if (!isInsideWord(text, start) || LEAD_IN.test(text.slice(Math.max(0, start - LONGEST_LEAD_IN), start)))
          places.push([start, end]);
      }
    }
    return places;
  }
}
