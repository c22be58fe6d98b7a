import { patternFor, soughtTextsOf } from './secret-forms.ts';
import type { Span } from './secret-places.ts';

/** The key of the texts that have no three letters or digits in a row. */
const ALWAYS = -1;

interface Sought {
  text: string;
  /** Its runs of letters and digits, which every spelling has. */
  words: string[];
  pattern?: RegExp;
}

/** One number for the three characters that end at `last`. */
function trigramAt(text: string, last: number): number {
  return (text.charCodeAt(last - 2) << 14) ^ (text.charCodeAt(last - 1) << 7) ^ text.charCodeAt(last);
}

/**
 * Secrets that are found in every spelling. A config may have one for each step, and each step's name is searched. So
 * a pattern is built and run only for a text that has the secret's letters and digits.
 */
export class LongSecrets {
  readonly #secrets = new Set<string>();
  readonly #byTrigram = new Map<number, Sought[]>();

  add(secret: string): void {
    if (this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    for (const text of soughtTextsOf(secret)) {
      const words = text.match(/[A-Za-z0-9]+/g) ?? [];
      const key = this.#rarestTrigramIn(words);
      const others = this.#byTrigram.get(key) ?? [];
      others.push({ text, words });
      this.#byTrigram.set(key, others);
    }
  }

  placesIn(text: string): Span[] {
    const candidates = new Set([this.#byTrigram.get(ALWAYS) ?? []]);
    for (let last = 2; this.#secrets.size > 0 && last < text.length; last++) {
      const found = this.#byTrigram.get(trigramAt(text, last));
      if (found) candidates.add(found);
    }
    return [...candidates].flat().flatMap((sought) => {
      if (!sought.words.every((word) => text.includes(word))) return [];
      sought.pattern ??= patternFor(sought.text);
      return Array.from(text.matchAll(sought.pattern), ({ index, 0: found }): Span => [index, index + found.length]);
    });
  }

  #rarestTrigramIn(words: string[]): number {
    let [rarest, least] = [ALWAYS, Number.POSITIVE_INFINITY];
    for (const word of words) {
      for (let last = 2; last < word.length; last++) {
        const count = this.#byTrigram.get(trigramAt(word, last))?.length ?? 0;
        if (count < least) [rarest, least] = [trigramAt(word, last), count];
      }
    }
    return rarest;
  }
}
