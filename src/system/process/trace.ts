import { closeSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Environment } from '../../model/variables.ts';
import { openScratchFile } from '../scratch-file.ts';
import { MOST_RECORDS, RECORD, tracingLauncher } from './tracer.ts';

/** What some processes did. The paths are absolute, as they were asked for, and need not exist. */
export interface Trace {
  /** Started as a program, or given to an interpreter as its script. */
  ran: Set<string>;
  /** Those, and all that was opened for reading. */
  loaded: Set<string>;
  /** Those, and all that was written or only looked for. */
  touched: Set<string>;
  /** Each argument of every program, and each variable as `NAME=value`. They may hold secrets. */
  words: string[];
  /** Each program with its arguments, on one line. They too may hold secrets. */
  commands: string[];
}

function readTrace(log: string): Trace {
  const records = log.split('\0');
  const valuesOf = (...kinds: string[]): string[] =>
    records.filter((record) => kinds.includes(record[0] ?? '')).map((record) => record.slice(1));
  // In /proc and /dev, `self` and `fd` would name our own files.
  const pathsOf = (...kinds: string[]): Set<string> =>
    new Set(valuesOf(...kinds).filter((path) => isAbsolute(path) && !/^\/(proc|sys|dev(?!\/shm))\//.test(path)));
  const read = pathsOf(RECORD.read);
  const ran = new Set([...pathsOf(RECORD.ran), ...[...pathsOf(RECORD.script)].filter((path) => read.has(path))]);
  const loaded = new Set([...ran, ...read]);
  const touched = new Set([...loaded, ...pathsOf(RECORD.lookedAt)]);
  return {
    ran,
    loaded,
    touched,
    words: valuesOf(RECORD.argument, RECORD.variable),
    commands: valuesOf(RECORD.command),
  };
}

export function addTo(trace: Trace, other: Trace): void {
  for (const kind of ['ran', 'loaded', 'touched'] as const) for (const path of other[kind]) trace[kind].add(path);
  for (const kind of ['words', 'commands'] as const) trace[kind] = trace[kind].concat(other[kind]);
}

/** Whether a tracer may have reached its limit. A path can have a record of each of four kinds. */
export function mayBeCutShort({ touched, words, commands }: Trace, mostRecords: number = MOST_RECORDS): boolean {
  return 4 * touched.size + 2 * words.length + commands.length >= mostRecords;
}

/** Traces all that `work` starts through the launcher. The trace is empty where the system does not allow that. */
export async function tracing(
  env: Environment,
  work: (launcher: string[]) => Promise<void>,
  mostRecords?: number,
): Promise<Trace> {
  const descriptor = openScratchFile(undefined, env);
  const log = `/proc/${process.pid}/fd/${descriptor}`;
  try {
    const launcher = tracingLauncher(log, env, mostRecords);
    if (launcher) await work(launcher);
    return readTrace(launcher ? readFileSync(log, 'utf8') : '');
  } finally {
    closeSync(descriptor);
  }
}
