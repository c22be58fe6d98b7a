import { closeSync, readSync } from 'node:fs';
import { appendToScratchFile, openScratchFile } from '../system/scratch-file.ts';

const BLOCK_LENGTH = 32_768;
const BLOCK_BYTES = BLOCK_LENGTH * Float64Array.BYTES_PER_ELEMENT;

let spillFile: number | undefined;
let spilledBytes = 0;

/** Every value of one metric, in order. Full blocks move to disk, so a long run's memory stays flat. */
export class Samples {
  readonly #spilledAt: number[] = [];
  /** Grows to one block, and is then used again. */
  #recent = new Float64Array(8);
  #filled = 0;
  /** The request of each value. While every request has given exactly one, there is nothing to store. */
  #requests: Samples | 'one each' | undefined;

  get length(): number {
    return this.#spilledAt.length * BLOCK_LENGTH + this.#filled;
  }

  /** `request` is the number that the recording gave it. Either every value of a metric has one, or none has. */
  push(value: number, request?: number): void {
    // Room is made first, so that after a failure to write, every later value fails too.
    if (this.#filled === BLOCK_LENGTH) this.#spill();
    else if (this.#filled === this.#recent.length) this.#grow();
    if (request !== undefined) this.#addRequest(request);
    this.#recent[this.#filled++] = value;
  }

  /** A block is valid until the next one is asked for. */
  *blocks(): Generator<Float64Array> {
    if (spillFile !== undefined && this.#spilledAt.length > 0) {
      const block = new Float64Array(BLOCK_LENGTH);
      for (const position of this.#spilledAt) {
        readSync(spillFile, block, 0, BLOCK_BYTES, position);
        yield block;
      }
    }
    yield this.#recent.subarray(0, this.#filled);
  }

  /** Gives the value at an index. It reads forward, so an index must not be below the one before. */
  reader(): (index: number) => number {
    const blocks = this.blocks();
    let [block, offset]: [Float64Array, number] = [new Float64Array(), -BLOCK_LENGTH];
    return (index) => {
      for (; index >= offset + BLOCK_LENGTH; offset += BLOCK_LENGTH) block = blocks.next().value;
      return block[index - offset] as number;
    };
  }

  /** Gives the request of each value in turn. Absent where the values belong to none. */
  requestReader(): (() => number) | undefined {
    if (this.#requests === undefined) return undefined;
    const requestAt = this.#requests === 'one each' ? (index: number) => index : this.#requests.reader();
    let next = 0;
    return () => requestAt(next++);
  }

  #grow(): void {
    const larger = new Float64Array(2 * this.#recent.length);
    larger.set(this.#recent);
    this.#recent = larger;
  }

  #spill(): void {
    spillFile ??= openScratchFile();
    appendToScratchFile(spillFile, Buffer.from(this.#recent.buffer));
    this.#spilledAt.push(spilledBytes);
    spilledBytes += BLOCK_BYTES;
    this.#filled = 0;
  }

  #addRequest(request: number): void {
    this.#requests ??= 'one each';
    if (this.#requests === 'one each') {
      if (request === this.length) return;
      this.#requests = new Samples();
      for (let earlier = 0; earlier < this.length; earlier++) this.#requests.push(earlier);
    }
    this.#requests.push(request);
  }
}

let joinBuffer = new Float64Array();

/** Valid until the next call. One buffer serves them all, or each metric of a long run would wait to be collected. */
export function joinSamples(parts: readonly Samples[]): Float64Array {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (joinBuffer.length < length) joinBuffer = new Float64Array(length);
  const values = joinBuffer.subarray(0, length);
  let offset = 0;
  for (const part of parts) {
    for (const block of part.blocks()) {
      values.set(block, offset);
      offset += block.length;
    }
  }
  return values;
}

let holders = 0;

/** Samples that are taken inside `work` can be read until it ends. The last to end frees the disk and the memory. */
export async function holdingSamples<Result>(work: () => Promise<Result>): Promise<Result> {
  holders++;
  try {
    return await work();
  } finally {
    if (--holders === 0) {
      if (spillFile !== undefined) closeSync(spillFile);
      [spillFile, spilledBytes, joinBuffer] = [undefined, 0, new Float64Array()];
    }
  }
}
