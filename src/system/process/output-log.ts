import { closeSync, fstatSync, ftruncateSync, readSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { clipped } from '../../model/format.ts';
import type { Secrets } from '../../model/secrets.ts';
import type { Environment } from '../../model/variables.ts';
import { openScratchFile } from '../scratch-file.ts';

export const MOST_LOG_BYTES = 16e6;
const KEPT_BYTES = 1e6;
const MOST_CATCH_UP_READS = 64;
const TRIM_INTERVAL_MS = 200;
const TAIL_LINES = 15;
const TAIL_LINE_LENGTH = 300;
const GAP = '[Pacenote left out the middle of this log, which passed 16 MB]\n';

const wholeLines = (text: string): string => text.slice(0, text.lastIndexOf('\n') + 1);
const afterFirstLine = (text: string): string => text.slice(text.indexOf('\n') + 1);

/** The start and the end of a log that is too long. */
export function withoutMiddle(log: Buffer): string {
  return (
    wholeLines(log.subarray(0, KEPT_BYTES).toString()) + GAP + afterFirstLine(log.subarray(-KEPT_BYTES).toString())
  );
}

/**
 * What a process prints. It goes straight to a file, since reading a pipe would
 * take the CPU from the client while it measures.
 */
export class OutputLog {
  readonly descriptor: number;
  readonly #secrets: Secrets;
  readonly #trimmer: NodeJS.Timeout;
  #start: string | undefined;
  #beforeLastTrim = '';

  constructor(name: string, { secrets, env }: { secrets: Secrets; env: Environment }) {
    this.descriptor = openScratchFile(name, env);
    this.#secrets = secrets;
    this.#trimmer = setInterval(() => this.#trim(), TRIM_INTERVAL_MS).unref();
  }

  /** With its secrets: for matching, never for showing. */
  raw(): string {
    this.#trim();
    const current = this.#read(0, MOST_LOG_BYTES).toString();
    return this.#start === undefined ? current : this.#start + GAP + this.#beforeLastTrim + current;
  }

  text(): string {
    return this.#secrets.scrubOutput(this.raw());
  }

  /** The last lines, indented to stand under a sentence. Empty when nothing was printed. */
  lastLines(): string {
    return this.#secrets
      .scrubOutput(stripVTControlCharacters(this.raw().slice(-KEPT_BYTES)))
      .split(/[\r\n]+/)
      .filter((line) => line.trim() !== '')
      .slice(-TAIL_LINES)
      .map((line) => `  ${clipped(line, TAIL_LINE_LENGTH)}`)
      .join('\n');
  }

  clear(): void {
    ftruncateSync(this.descriptor);
    this.#start = undefined;
    this.#beforeLastTrim = '';
  }

  close(): void {
    clearInterval(this.#trimmer);
    closeSync(this.descriptor);
  }

  #read(position: number, most: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(most, fstatSync(this.descriptor).size - position)));
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, position));
  }

  /** Catches up with the writer just before it empties the file, as the last words may be the cause of a crash. */
  #takeFrom(start: number): string {
    const pieces: Buffer[] = [];
    for (let position = start; pieces.length < MOST_CATCH_UP_READS; ) {
      const piece = this.#read(position, KEPT_BYTES);
      if (piece.length === 0) break;
      pieces.push(piece);
      position += piece.length;
    }
    ftruncateSync(this.descriptor);
    return Buffer.concat(pieces).subarray(-KEPT_BYTES).toString();
  }

  /** Keeps a flood from filling the disk. Cuts fall between lines, so that none splits a secret. */
  #trim(): void {
    if (fstatSync(this.descriptor).size <= MOST_LOG_BYTES) return;
    this.#start ??= wholeLines(this.#read(0, KEPT_BYTES).toString());
    const end = this.#takeFrom(fstatSync(this.descriptor).size - KEPT_BYTES);
    this.#beforeLastTrim = afterFirstLine(end);
  }
}
