import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MOST_RESULT_BYTES
} from "./chunk-BCO74H3D.js";
import {
  checkRun
} from "./chunk-TZPIDNI5.js";
import {
  decodeText
} from "./chunk-XV3YMSFL.js";
import {
  shortHash
} from "./chunk-MCOOWD3T.js";
import {
  StorageError
} from "./chunk-UQZM6E3N.js";

// src/history/remote.ts
var WriteRefused = class extends StorageError {
};
var MOST_PACKED_BYTES = 64e6;
var BATCH_BYTES = 16e6;
function* batchesBySize(entries) {
  let batch = [];
  let bytes = 0;
  for (const entry of entries) {
    batch.push(entry);
    bytes += entry.size;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

// src/history/packed-run.ts
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
var PATH = /^runs\/(?:\w+\/)?([\w-]{1,100})(?:\.([0-9a-f]+))?\.json\.gz$/;
var BENCHMARKS_KEY = ',"benchmarks":[';
var CHUNK_BYTES = 256 * 1024;
function checksumOf(bytes) {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 8);
}
function runIdOf(path) {
  return PATH.exec(path)?.[1];
}
async function packRun({ benchmarks, ...facts }) {
  const bytes = await promisify(gzip)(JSON.stringify({ ...facts, benchmarks }));
  return { path: `runs/${shortHash(facts.id).slice(0, 2)}/${facts.id}.${checksumOf(bytes)}.json.gz`, bytes };
}
async function unpackRun({ path, bytes }) {
  const [, id, checksum] = PATH.exec(path) ?? [];
  const json = await promisify(gunzip)(bytes, { maxOutputLength: MOST_RESULT_BYTES, chunkSize: CHUNK_BYTES });
  const isIntact = checksum === checksumOf(bytes);
  const text = isIntact ? `${json.toString("utf8", 0, json.indexOf(BENCHMARKS_KEY))}${BENCHMARKS_KEY}]}` : decodeText(json);
  const run = checkRun(JSON.parse(text), "it");
  if (run.id !== id) throw new Error(`it holds the run ${run.id}`);
  return { facts: run, json: isIntact ? json : JSON.stringify(run) };
}

export {
  WriteRefused,
  MOST_PACKED_BYTES,
  batchesBySize,
  runIdOf,
  packRun,
  unpackRun
};
