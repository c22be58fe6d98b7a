import {
  MOST_RESULT_BYTES
} from "./chunk-JUFGCFKD.js";
import {
  checkRun
} from "./chunk-F6XXVIUW.js";
import {
  decodeText
} from "./chunk-3DMTHSMX.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";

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
  if (checksum !== void 0 && !isIntact) throw new Error("it does not match the checksum in its name");
  const text = isIntact ? `${json.toString("utf8", 0, json.indexOf(BENCHMARKS_KEY))}${BENCHMARKS_KEY}]}` : decodeText(json);
  const run = checkRun(JSON.parse(text), "it");
  if (run.id !== id) throw new Error(`it holds the run ${run.id}`);
  return { facts: run, json: isIntact ? json : JSON.stringify(run) };
}

export {
  runIdOf,
  packRun,
  unpackRun
};
