import { appendFileSync } from 'node:fs';

const BUFFER_BYTES = 1 << 20;
const MOST_NUMBER_BYTES = 32;
const BILLION = 1e9;
const ZERO = 0x30;
const POINT = 0x2e;
const COMMA = 0x2c;
const NEWLINE = 0x0a;

type Separator = ',' | '\n';

/** Fills the bytes before `end` with the last digits of `whole`, which is below 2^31. */
function writeDigits(buffer: Buffer, start: number, end: number, whole: number): void {
  for (let at = end - 1, rest = whole; at >= start; at--) {
    const next = (rest / 10) | 0;
    buffer[at] = ZERO + rest - 10 * next;
    rest = next;
  }
}

/** Gives the index after what it wrote. */
function writeWhole(buffer: Buffer, start: number, whole: number): number {
  let end = start + 1;
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) end++;
  writeDigits(buffer, start, end, whole);
  return end;
}

/** The point and the digits after it, without zeros at the end. Gives the index after them. */
function writeFraction(buffer: Buffer, start: number, billionths: number): number {
  let end = start + 10;
  buffer[start] = POINT;
  writeDigits(buffer, start + 1, end, billionths);
  while (buffer[end - 1] === ZERO) end--;
  return end;
}

/**
 * Writes numbers to a file as decimal text. A long run has millions, and making a string of each took a tenth of the
 * client's CPU time. Counts and times in whole nanoseconds therefore go straight into the buffer.
 */
export class NumberWriter {
  readonly #file: number;
  readonly #buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  #length = 0;

  constructor(file: number) {
    this.#file = file;
  }

  bytes(bytes: Uint8Array): void {
    if (this.#length + bytes.length > BUFFER_BYTES) this.flush();
    if (bytes.length > BUFFER_BYTES) appendFileSync(this.#file, bytes);
    else {
      this.#buffer.set(bytes, this.#length);
      this.#length += bytes.length;
    }
  }

  /** Writes `value`, so that it reads back exactly, and then one ASCII character. */
  number(value: number, separator: Separator): void {
    if (this.#length + MOST_NUMBER_BYTES > BUFFER_BYTES) this.flush();
    const buffer = this.#buffer;
    let end = this.#length;
    const whole = value | 0;
    if (whole === value && whole >= 0) end = writeWhole(buffer, end, whole);
    else {
      const billionths = Math.round(value * BILLION);
      if (value >= 0 && billionths <= Number.MAX_SAFE_INTEGER && billionths / BILLION === value)
        end = writeFraction(buffer, writeWhole(buffer, end, whole), (billionths - whole * BILLION) | 0);
      else end += buffer.write(String(value), end);
    }
    buffer[end] = separator === ',' ? COMMA : NEWLINE;
    this.#length = end + 1;
  }

  flush(): void {
    appendFileSync(this.#file, this.#buffer.subarray(0, this.#length));
    this.#length = 0;
  }
}
