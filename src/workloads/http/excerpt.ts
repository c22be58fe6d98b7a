import { clipped } from '../../model/format.ts';
import { MASK, type Secrets } from '../../model/secrets.ts';
import { SHORTEST_LONG_SECRET } from '../../model/short-secrets.ts';
import { secretsIn } from '../template/json.ts';
import type { Values } from '../template/template.ts';

/** More is kept than is shown, so that the cut comes after secrets have been removed. */
const KEPT_BYTES = 8192;
const SHOWN_CHARACTERS = 200;

export type Scrubber = Pick<Secrets, 'scrubOutput'>;

/**
 * For a response to a request that was made with these values. An excerpt is short, so it can bear more masks than a
 * log: for the request's short secrets even inside a word, and for whatever stands beside a name such as `key`.
 */
export function scrubberFor(secrets: Secrets, values: Values): Scrubber {
  return {
    scrubOutput: (text) =>
      [...values]
        .flatMap(([name, value]) => secretsIn(name, value))
        .filter(({ length }) => length > 0 && length < SHORTEST_LONG_SECRET)
        .reduce((rest, secret) => rest.replaceAll(secret, MASK), secrets.scrubCommand(secrets.scrubOutput(text))),
  };
}

/** The start of what a server said, on one line and without secrets. */
export function excerptOf(text: string, secrets: Scrubber): string {
  return clipped(
    secrets
      .scrubOutput(text.slice(0, 2 * KEPT_BYTES))
      .replace(/\s+/g, ' ')
      .trim(),
    SHOWN_CHARACTERS,
  );
}

/** The start of a response body, for error messages. */
export class BodyExcerpt {
  #bytes: Buffer = Buffer.alloc(0);

  add(chunk: Buffer): void {
    if (this.#bytes.length < KEPT_BYTES) this.#bytes = Buffer.concat([this.#bytes, chunk.subarray(0, KEPT_BYTES)]);
  }

  /** Empty, or a clause to end a sentence with. */
  describe(secrets: Scrubber): string {
    const text = excerptOf(this.#bytes.toString(), secrets);
    return text === '' ? '' : ` (the body starts: ${text})`;
  }
}
