import { unescape as decodePercents } from 'node:querystring';
import { LongSecrets } from './long-secrets.ts';
import { ManySecrets } from './many-secrets.ts';
import type { Note } from './note.ts';
import { holdsSecret, isLeftOutOfHashes, isSecretArgument } from './secret-names.ts';
import { LOGIN, placesInCommand, placesInDriverLogins, placesInText, type Span } from './secret-places.ts';
import { ISSUED_CREDENTIAL, isOrdinary, isSetting } from './secret-values.ts';
import { SHORTEST_LONG_SECRET, ShortSecrets } from './short-secrets.ts';

export const MASK = '***';

const LONE_VARIABLE = /^\$\{?(\w+)\}?$/;
const SCHEME = /^(Bearer|Basic|Token) +/i;
/** A part of a secret that is this long is masked even when it looks like a word. */
const LONG_PART = 8;
const END_OF_PATH = /^https?:\/\/[^?#]+\/([\w-]{12,})\/?(?:[?#]|$)/;

/** `$NAME` is a reference, and reads better than a mask. */
function withoutVariables(text: string, spans: Span[]): Span[] {
  return spans.filter((span) => !LONE_VARIABLE.test(text.slice(...span)));
}

function argumentSpans(text: string): Span[] {
  return withoutVariables(text, [...placesInCommand(text, isSecretArgument), ...placesInDriverLogins(text)]);
}

/** The variables that stand where a secret does, as `X` in `--password $X`. */
export function secretVariablesIn(text: string): string[] {
  return placesInCommand(text, isSecretArgument).flatMap((span) => LONE_VARIABLE.exec(text.slice(...span))?.[1] ?? []);
}

function masked(text: string, spans: Span[]): string {
  let result = '';
  let position = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= position) result += text.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  return result + text.slice(position);
}

/** What a program uses by itself: the token in a webhook's address, one key of a list, or the password of a login. */
function partsOf(secret: string): string[] {
  if (secret.includes('://')) return END_OF_PATH.exec(secret)?.slice(1) ?? [];
  if (secret.startsWith('{') || secret.includes('\n')) return [];
  return secret.split(/[\s,;:"[\]]+/);
}

function withoutJsonEscapes(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}

/** Knows a run's secrets, and removes them from whatever is about to be shown or stored. */
export class Secrets {
  readonly #long = new LongSecrets();
  readonly #short = new ShortSecrets();
  /** Such as `test` or `1234`. In a name or in one of our sentences, that is a coincidence. */
  readonly #shortInOutput = new ShortSecrets();
  #many: ManySecrets | undefined;

  constructor(environment: Record<string, string | undefined> = {}) {
    for (const [name, value = ''] of Object.entries(environment)) {
      this.addNamed(name, value);
      if (value.includes('://')) this.addFrom(value);
      else this.#addPlaces(value, placesInText(value));
    }
  }

  /** For a value that stands where a secret does. */
  add(value: string): void {
    this.#addLong(value);
    if (!isSetting(value.trim())) this.#addShort(value);
  }

  /** For a variable or a header, which may or may not hold a secret. */
  addNamed(name: string, value: string): void {
    const isSecret = holdsSecret(name, value.trim());
    if (isSecret || isLeftOutOfHashes(name)) this.#addLong(value);
    if (!isSecret) return;
    this.#addShort(value);
    for (const part of partsOf(value.trim())) if (part.length >= LONG_PART || !isOrdinary(part)) this.add(part);
  }

  /** Cheap enough to call for each request. It knows fewer spellings of the value than `add`. */
  addOneOfMany(value: string, isNamedSecret: boolean): void {
    this.#many ??= new ManySecrets();
    this.#many.add(value);
    if (value.length < SHORTEST_LONG_SECRET && !(isNamedSecret ? isSetting(value) : isOrdinary(value)))
      this.#shortInOutput.add(value);
  }

  /** Learns the secrets written into a command line or URL, since programs echo their arguments. */
  addFrom(text: string): void {
    for (const span of argumentSpans(text)) this.add(text.slice(...span));
    this.#addPlaces(text, placesInText(text));
    for (const [, inUrl, inFlag = ''] of text.matchAll(LOGIN)) {
      const [user, ...rest] = (inUrl === undefined ? inFlag : decodePercents(inUrl)).split(':');
      const password = rest.join(':');
      if (!password.startsWith('$')) this.add(password);
      this.add(Buffer.from(`${user}:${password}`).toString('base64'));
    }
  }

  /** For names and our own sentences: removes the known values. */
  scrub(text: string): string {
    return masked(text, this.#knownIn(text));
  }

  /** For what a program or a person wrote: also removes the short values that are ordinary words, and what is labelled a secret. */
  scrubOutput(text: string): string {
    const labelled = withoutVariables(text, placesInText(text));
    return masked(text, this.#knownIn(text).concat(this.#shortInOutput.placesIn(text), labelled));
  }

  scrubNotes(notes: Note[]): Note[] {
    return notes.map((note) => note.withText(this.scrub(note.text)));
  }

  /** For command lines and URLs: also removes what only looks like a secret, however short. */
  scrubCommand(text: string): string {
    return this.scrub(maskArguments(text));
  }

  #knownIn(text: string): Span[] {
    const spans = this.#short.placesIn(text).concat(this.#long.placesIn(text), this.#many?.placesIn(text) ?? []);
    for (const { index, 0: found } of text.matchAll(ISSUED_CREDENTIAL)) spans.push([index, index + found.length]);
    return spans;
  }

  #addPlaces(text: string, spans: Span[]): void {
    for (const span of withoutVariables(text, spans)) {
      const written = text.slice(...span);
      for (const value of new Set([written, withoutJsonEscapes(written), ...written.split(/", ?"/)])) this.add(value);
    }
  }

  #addLong(value: string): void {
    for (const line of value.split(/\r?\n/)) {
      const secret = line.trim().replace(SCHEME, '');
      // A program that puts it into a URL as it is loses what follows "#" or "&", and decodes the rest.
      for (const form of [secret, decodePercents(secret), ...secret.split(/[#&]/)]) {
        if (form.length >= SHORTEST_LONG_SECRET) this.#long.add(form);
      }
    }
  }

  #addShort(value: string): void {
    const secret = value.trim().replace(SCHEME, '');
    if (secret.length < SHORTEST_LONG_SECRET) (isOrdinary(secret) ? this.#shortInOutput : this.#short).add(secret);
  }
}

/** Depends on the text alone, so the result is the same on every machine and can be used as a name. */
export function maskArguments(text: string): string {
  return masked(text, argumentSpans(text));
}

/** For a workload's hash, and never for showing. It masks less than `maskArguments`, and the same in every version. */
export function maskSecretShapes(text: string): string {
  return masked(text, withoutVariables(text, placesInCommand(text, isLeftOutOfHashes)));
}
