import { isDeepStrictEqual } from 'node:util';
import { isSecretName } from '../../model/secret-names.ts';
import { MASK } from '../../model/secrets.ts';
import { bodyTooLarge, decompress, MOST_BODY_BYTES } from '../../system/http/decompress.ts';
import type { ResponseReader } from '../../system/http/exchange.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { headerValues } from '../../system/http/response-headers.ts';
import { asText, jsonText, parseJson } from '../template/json.ts';
import { describeDeadEnd, type JsonPath, valueAt } from '../template/json-path.ts';
import { BodyExcerpt, excerptOf, type Scrubber } from './excerpt.ts';

const NOTHING = Buffer.alloc(0);
const NO_HEADERS: Buffer[] = [];

interface WantedField {
  field: string;
  path: JsonPath;
  wanted: unknown;
  /** A value from a template is also compared as text, since every cell of a CSV file is text. */
  isFilledIn: boolean;
}

export interface Expectation {
  /** Any 2xx when left out. */
  statuses?: number[];
  contains?: Buffer;
  fields: WantedField[];
}

/** Checks one response. Its body is held only where it must be decompressed or read as JSON. */
export class ResponseCheck implements ResponseReader {
  /** Names and values in turn. */
  headers: Buffer[] = NO_HEADERS;
  /** The body, once it has been verified, where it was read as JSON. */
  json: unknown;
  /** As it arrived. */
  bodyBytes = 0;
  readonly #expected: Expectation;
  readonly #readsJson: boolean;
  #wrongStatus: number | undefined;
  #found: boolean;
  #overlap: Buffer = NOTHING;
  #excerpt: BodyExcerpt | undefined;
  #encoding = '';
  #held: Buffer[] | undefined;
  #heldBytes = 0;

  constructor(expected: Expectation, readsJson = false) {
    this.#expected = expected;
    this.#readsJson = readsJson || expected.fields.length > 0;
    this.#found = expected.contains === undefined;
  }

  onStatus(status: number, headers: Buffer[]): void {
    this.headers = headers;
    if (!(this.#expected.statuses?.includes(status) ?? status < 300)) this.#wrongStatus = status;
    if (this.#hasPassed() && !this.#readsJson) return;
    this.#encoding = headerValues(headers, 'content-encoding').join();
    if (this.#encoding || this.#readsJson) this.#held = [];
  }

  onData(chunk: Buffer): void {
    this.bodyBytes += chunk.length;
    if (this.#held) {
      this.#held.push(chunk);
      this.#heldBytes += chunk.length;
      if (this.#heldBytes > MOST_BODY_BYTES) throw bodyTooLarge();
    } else this.#scan(chunk);
  }

  /** Call it once the response has been timed. Throws a `RequestFailure`, or gives a promise that may reject with one. */
  verify(secrets: Scrubber): Promise<void> | void {
    if (!this.#held) return this.#verifyText(secrets);
    const body = this.#held.length === 1 ? (this.#held[0] as Buffer) : Buffer.concat(this.#held);
    if (!this.#encoding) return this.#verifyBody(body, secrets);
    return decompress(body, this.#encoding).then(
      (bytes) => this.#verifyBody(bytes, secrets),
      (error) => {
        if (this.#wrongStatus === undefined) throw error;
        this.#verifyText(secrets);
      },
    );
  }

  #hasPassed(): boolean {
    return this.#found && this.#wrongStatus === undefined;
  }

  #scan(chunk: Buffer): void {
    const { contains } = this.#expected;
    if (contains && !this.#found) {
      const window = this.#overlap.length > 0 ? Buffer.concat([this.#overlap, chunk]) : chunk;
      this.#found = window.includes(contains);
      if (!this.#found) this.#overlap = Buffer.from(window.subarray(-contains.length));
    }
    if (this.#hasPassed()) return;
    this.#excerpt ??= new BodyExcerpt();
    this.#excerpt.add(chunk);
  }

  #verifyText(secrets: Scrubber): void {
    if (this.#hasPassed()) return;
    const { statuses, contains = '' } = this.#expected;
    const body = this.#excerpt?.describe(secrets) ?? '';
    throw new RequestFailure(
      this.#wrongStatus === undefined
        ? `the body does not contain "${secrets.scrubOutput(contains.toString())}"${body}`
        : `expected status ${statuses?.join(' or ') ?? '2xx'}, but got ${this.#wrongStatus}${body}`,
    );
  }

  #verifyBody(body: Buffer, secrets: Scrubber): void {
    this.#scan(body);
    this.#verifyText(secrets);
    if (!this.#readsJson) return;
    const text = body.toString().replace(/^\uFEFF/, '');
    try {
      this.json = parseJson(text);
    } catch {
      throw new RequestFailure(
        `the body is not JSON (${text ? `it starts: ${excerptOf(text, secrets)}` : 'it is empty'})`,
      );
    }
    for (const field of this.#expected.fields) this.#verifyField(field, secrets);
  }

  #verifyField({ field, path, wanted, isFilledIn }: WantedField, secrets: Scrubber): void {
    const found = valueAt(this.json, path);
    if (found === undefined)
      throw new RequestFailure(`the body has no "${field}" (${excerptOf(describeDeadEnd(this.json, path), secrets)})`);
    if (isDeepStrictEqual(found, wanted) || (isFilledIn && asText(found) === asText(wanted))) return;
    const shown = (value: unknown): string => (isSecretName(field) ? MASK : excerptOf(jsonText(value), secrets));
    throw new RequestFailure(`expected "${field}" to be ${shown(wanted)}, but it is ${shown(found)}`);
  }
}
