import { commonFormsOf } from './secret-forms.ts';
import type { Span } from './secret-places.ts';
import { SHORTEST_LONG_SECRET } from './short-secrets.ts';

const KEPT_CHARACTERS = 12;
/** A slot holds the two halves of a fingerprint, and a length. The length of an empty one is 0. */
const SLOT = 3;
const SIEVE_BITS = 4 * SHORTEST_LONG_SECRET;

/** Each character moves the earlier ones up by four bits, so the hash depends on the last six alone. */
function rolled(hash: number, code: number): number {
  return ((hash << 4) ^ code) & ((1 << SIEVE_BITS) - 1);
}

function hashOf(text: string, start: number, end: number, factor: number): number {
  let hash = end - start;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ (text.charCodeAt(at) << 8), factor);
  }
  return hash ^ (hash >>> 16);
}

/** The two halves of a 64-bit fingerprint. */
const lowHalf = (text: string, start: number, end: number): number => hashOf(text, start, end, 0x85ebca6b);
const highHalf = (text: string, start: number, end: number): number => hashOf(text, start, end, 0xc2b2ae35);

/**
 * Secrets that come by the million, such as a token for each request or a column of passwords. Only a value's length
 * and a fingerprint of its last characters are kept, and one walk through a text finds them all.
 */
export class ManySecrets {
  /** A hash table with linear probing. A `Map` of strings takes four times the memory, and holds at most 16 million. */
  #slots = new Int32Array(1024 * SLOT);
  #count = 0;
  /** Rules out most places in a text at the cost of one look-up. */
  readonly #sieve = new Uint8Array(1 << SIEVE_BITS);

  add(value: string): void {
    for (const form of commonFormsOf(value)) {
      const { length } = form;
      if (length < SHORTEST_LONG_SECRET) continue;
      const start = Math.max(0, length - KEPT_CHARACTERS);
      if (this.#put(lowHalf(form, start, length), highHalf(form, start, length), length)) this.#count++;
      if (this.#count * SLOT > 0.75 * this.#slots.length) this.#grow();
      let hash = 0;
      for (let at = length - SHORTEST_LONG_SECRET; at < length; at++) hash = rolled(hash, form.charCodeAt(at));
      this.#sieve[hash] = 1;
    }
  }

  placesIn(text: string): Span[] {
    const places: Span[] = [];
    for (let end = 1, hash = 0; end <= text.length; end++) {
      hash = rolled(hash, text.charCodeAt(end - 1));
      if (this.#sieve[hash] === 0) continue;
      for (let start = end - SHORTEST_LONG_SECRET; start >= Math.max(0, end - KEPT_CHARACTERS); start--) {
        const length = this.#slots[this.#find(lowHalf(text, start, end), highHalf(text, start, end)) + 2];
        if (length) places.push([Math.max(0, end - length), end]);
      }
    }
    return places;
  }

  /** The slot of this fingerprint, or the empty one where it belongs. */
  #find(low: number, high: number): number {
    const slots = this.#slots;
    let at = (low & (slots.length / SLOT - 1)) * SLOT;
    while (slots[at + 2] !== 0 && (slots[at] !== low || slots[at + 1] !== high)) at = (at + SLOT) % slots.length;
    return at;
  }

  /** Of two values that end alike, the longer counts. Says whether it took a new slot. */
  #put(low: number, high: number, length: number): boolean {
    const at = this.#find(low, high);
    const before = this.#slots[at + 2] as number;
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = Math.max(before, length);
    return before === 0;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 2] !== 0) this.#put(old[at] as number, old[at + 1] as number, old[at + 2] as number);
  }
}
