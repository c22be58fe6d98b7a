import {
  appendToScratchFile,
  openScratchFile
} from "./chunk-NIP62INW.js";

// src/recording/samples.ts
import { closeSync, readSync } from "node:fs";
var BLOCK_LENGTH = 32768;
var BLOCK_BYTES = BLOCK_LENGTH * Float64Array.BYTES_PER_ELEMENT;
var spillFile;
var spilledBytes = 0;
var Samples = class _Samples {
  #spilledAt = [];
  /** Grows to one block, and is then used again. */
  #recent = new Float64Array(8);
  #filled = 0;
  /** The request of each value. While every request has given exactly one, there is nothing to store. */
  #requests;
  get length() {
    return this.#spilledAt.length * BLOCK_LENGTH + this.#filled;
  }
  /** `request` is the number that the recording gave it. Either every value of a metric has one, or none has. */
  push(value, request) {
    if (this.#filled === BLOCK_LENGTH) this.#spill();
    else if (this.#filled === this.#recent.length) this.#grow();
    if (request !== void 0) this.#addRequest(request);
    this.#recent[this.#filled++] = value;
  }
  /** A block is valid until the next one is asked for. */
  *blocks() {
    if (spillFile !== void 0 && this.#spilledAt.length > 0) {
      const block = new Float64Array(BLOCK_LENGTH);
      for (const position of this.#spilledAt) {
        readSync(spillFile, block, 0, BLOCK_BYTES, position);
        yield block;
      }
    }
    yield this.#recent.subarray(0, this.#filled);
  }
  /** Gives the value at an index. It reads forward, so an index must not be below the one before. */
  reader() {
    const blocks = this.blocks();
    let [block, offset] = [new Float64Array(), -BLOCK_LENGTH];
    return (index) => {
      for (; index >= offset + BLOCK_LENGTH; offset += BLOCK_LENGTH) block = blocks.next().value;
      return block[index - offset];
    };
  }
  /** Gives the request of each value in turn. Absent where the values belong to none. */
  requestReader() {
    if (this.#requests === void 0) return void 0;
    const requestAt = this.#requests === "one each" ? (index) => index : this.#requests.reader();
    let next = 0;
    return () => requestAt(next++);
  }
  #grow() {
    const larger = new Float64Array(2 * this.#recent.length);
    larger.set(this.#recent);
    this.#recent = larger;
  }
  #spill() {
    spillFile ??= openScratchFile();
    appendToScratchFile(spillFile, Buffer.from(this.#recent.buffer));
    this.#spilledAt.push(spilledBytes);
    spilledBytes += BLOCK_BYTES;
    this.#filled = 0;
  }
  #addRequest(request) {
    this.#requests ??= "one each";
    if (this.#requests === "one each") {
      if (request === this.length) return;
      this.#requests = new _Samples();
      for (let earlier = 0; earlier < this.length; earlier++) this.#requests.push(earlier);
    }
    this.#requests.push(request);
  }
};
var joinBuffer = new Float64Array();
function joinSamples(parts) {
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
var holders = 0;
async function holdingSamples(work) {
  holders++;
  try {
    return await work();
  } finally {
    if (--holders === 0) {
      if (spillFile !== void 0) closeSync(spillFile);
      [spillFile, spilledBytes, joinBuffer] = [void 0, 0, new Float64Array()];
    }
  }
}

export {
  Samples,
  joinSamples,
  holdingSamples
};
