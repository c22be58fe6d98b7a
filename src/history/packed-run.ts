import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { MOST_RESULT_BYTES } from '../formats/run-file.ts';
import { checkRun } from '../formats/run-schema.ts';
import type { Run } from '../model/run.ts';
import { shortHash } from '../system/hash.ts';
import { decodeText } from '../system/text-file.ts';
import type { RunDocument } from './database.ts';
import type { PackedRun } from './remote.ts';

const PATH = /^runs\/(?:\w+\/)?([\w-]{1,100})(?:\.([0-9a-f]+))?\.json\.gz$/;
const BENCHMARKS_KEY = ',"benchmarks":[';
const CHUNK_BYTES = 256 * 1024;

function checksumOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 8);
}

/** Nothing for a file that is no run. */
export function runIdOf(path: string): string | undefined {
  return PATH.exec(path)?.[1];
}

/** The folders keep git's trees small. The results come last, so that the rest can be read without them. */
export async function packRun({ benchmarks, ...facts }: Run): Promise<PackedRun> {
  const bytes = await promisify(gzip)(JSON.stringify({ ...facts, benchmarks }));
  return { path: `runs/${shortHash(facts.id).slice(0, 2)}/${facts.id}.${checksumOf(bytes)}.json.gz`, bytes };
}

/**
 * A file that matches the checksum in its name is as Pacenote wrote it, so its results are not parsed:
 * that would take most of the time in which a fresh runner reads a long history. One with none is checked in full.
 */
export async function unpackRun({ path, bytes }: PackedRun): Promise<RunDocument> {
  const [, id, checksum] = PATH.exec(path) ?? [];
  const json = await promisify(gunzip)(bytes, { maxOutputLength: MOST_RESULT_BYTES, chunkSize: CHUNK_BYTES });
  const isIntact = checksum === checksumOf(bytes);
  if (checksum !== undefined && !isIntact) throw new Error('it does not match the checksum in its name');
  const text = isIntact
    ? `${json.toString('utf8', 0, json.indexOf(BENCHMARKS_KEY))}${BENCHMARKS_KEY}]}`
    : decodeText(json);
  const run = checkRun(JSON.parse(text), 'it');
  if (run.id !== id) throw new Error(`it holds the run ${run.id}`);
  return { facts: run, json: isIntact ? json : JSON.stringify(run) };
}
