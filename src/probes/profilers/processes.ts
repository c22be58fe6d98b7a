import { closeSync, openSync, readlinkSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { carriesMark } from '../../system/process/marks.ts';
import { listYoungerProcesses, orEmpty, type ProcessEntry, readProcFile } from '../../system/process/process-table.ts';
import type { ExecOptions } from '../../system/process/scope.ts';
import type { Session } from './profile-probe.ts';

const LOOK_INTERVAL_MS = 15;
/** Go's linker puts a note with this owner and type on the first page of each program. */
const GO_NOTE = '\x04\0\0\0Go\0\0';
const FIRST_PAGE_BYTES = 4096;

export type Runtime = 'node' | 'python' | 'go' | 'java' | 'native';

function firstPageOf(file: string): string {
  const descriptor = openSync(file, 'r');
  try {
    const page = Buffer.alloc(FIRST_PAGE_BYTES);
    readSync(descriptor, page);
    return page.toString('latin1');
  } finally {
    closeSync(descriptor);
  }
}

export function isGoProgram(file: string): boolean {
  return orEmpty(() => (statSync(file).isFile() ? firstPageOf(file) : '')).includes(GO_NOTE);
}

/** Nothing for a process that has ended. */
export function runtimeOf(pid: number): Runtime | undefined {
  const program = basename(orEmpty(() => readlinkSync(`/proc/${pid}/exe`)));
  if (program === '') return undefined;
  if (/^node(js)?\d*$/.test(program)) return 'node';
  if (program === 'java') return 'java';
  if (/^(python|uwsgi)/.test(program)) return 'python';
  return isGoProgram(`/proc/${pid}/exe`) ? 'go' : 'native';
}

/** It only starts the program that is measured, yet may take more time than that. */
export function isPackageManager(pid: number): boolean {
  const words = readProcFile(`${pid}/cmdline`).split(/[\0 ]/, 2);
  return words.some((word) =>
    /^(npm|npx|pnpm|yarn|corepack|poetry|pipenv|pdm|hatch|tox)([-.].*)?$/.test(basename(word)),
  );
}

/** Without the time of its children. */
export function ownTicks({ userTicks, systemTicks, endedChildTicks }: ProcessEntry): number {
  return userTicks + systemTicks - endedChildTicks;
}

/**
 * Shows `look` each process that `run` starts with the options that it is given, again and again until `run` ends.
 * Gives the number of looks that found one.
 */
export async function lookingAtProcesses(
  { options, folder }: Omit<Session, 'interval'>,
  run: (options: ExecOptions) => Promise<void>,
  look: (entry: ProcessEntry) => void,
): Promise<number> {
  const marked = new Set<number>();
  let looks = 0;
  const timer = setInterval(() => {
    const entries = listYoungerProcesses();
    for (const entry of entries) {
      if (marked.has(entry.parent) || (!marked.has(entry.pid) && carriesMark(entry.pid, folder))) marked.add(entry.pid);
      if (marked.has(entry.pid)) look(entry);
    }
    if (entries.some(({ pid }) => marked.has(pid))) looks++;
  }, LOOK_INTERVAL_MS);
  try {
    await run({ ...options, env: { ...options.env, PACENOTE_MARKS: `${options.env.PACENOTE_MARKS ?? ''} ${folder}` } });
    return looks;
  } finally {
    clearInterval(timer);
  }
}
