import { commonFormsOf } from './secret-forms.ts';
import type { Span } from './secret-places.ts';
import { SHORTEST_LONG_SECRET } from './short-secrets.ts';

const KEPT_CHARACTERS = 12;
/** A `Map` holds at most 16 million entries. */
const MOST_IN_A_MAP = 10e6;
const HASH_BITS = 4 * SHORTEST_LONG_SECRET;

/** Each character moves the earlier ones up by four bits, so the hash depends on the last six alone. */
function rolled(hash: number, code: number): number {
  return ((hash << 4) ^ code) & (2 ** HASH_BITS - 1);
}

/**
 * Secrets that come by the thousand, such as a token for each request. A pattern for each would be too slow, so only
 * a value's length and its last characters are kept, and one walk through a text finds them all.
 */
export class ManySecrets {
  /** From a value's end to its length. */
  readonly #lengths = [new Map<string, number>()];
  readonly #hashes = new Uint8Array(2 ** HASH_BITS);

  add(value: string): void {
    for (const form of commonFormsOf(value)) {
      if (form.length < SHORTEST_LONG_SECRET) continue;
      const end = form.slice(-KEPT_CHARACTERS);
      const lengths = this.#lengths[0] as Map<string, number>;
      if ((lengths.get(end) ?? 0) >= form.length) continue;
      if (lengths.set(end, form.length).size >= MOST_IN_A_MAP) this.#lengths.unshift(new Map());
      let hash = 0;
      for (let at = 0; at < end.length; at++) hash = rolled(hash, end.charCodeAt(at));
      this.#hashes[hash] = 1;
    }
  }

  placesIn(text: string): Span[] {
    const places: Span[] = [];
    for (let end = 1, hash = 0; end <= text.length; end++) {
      hash = rolled(hash, text.charCodeAt(end - 1));
      if (this.#hashes[hash] === 0) continue;
      for (let kept = SHORTEST_LONG_SECRET; kept <= Math.min(KEPT_CHARACTERS, end); kept++) {
        for (const lengths of this.#lengths) {
          const length = lengths.get(text.slice(end - kept, end));
          if (length) places.push([Math.max(0, end - length), end]);
        }
      }
    }
    return places;
  }
}
