// Callgrind writes what it has counted so far to a new file, and starts again from zero, at each chosen function.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../model/group-by.ts';
import { startOfFile } from '../../system/text-file.ts';
import { LEADER_FILE } from './counted-launcher.ts';

export const DUMP_PREFIX = 'callgrind.';
/** The header holds a command line. */
const MOST_HEADER_BYTES = 2 ** 18;

/** The functions at which a benchmark tool starts and stops its stopwatch. */
export interface Marks {
  begin: string[];
  /** A function that is in `begin` too starts and stops it by turns. */
  end: string[];
  /** These discard what was timed so far. */
  reset?: string[];
}

/** Scripts cannot name a function of their own. Each can make this call, which is short, and which no benchmark needs. */
export const PRIORITY_MARKS: Marks = { begin: ['getpriority'], end: ['getpriority'] };

export interface Dump {
  path: string;
  pid: string;
  command: string;
  /** The function at which it was written, or nothing at the end of its process. */
  trigger: string;
  instructions: number;
  part: number;
  writtenAt: number;
}

function dumpAt(path: string): Dump[] {
  const header = startOfFile(path, MOST_HEADER_BYTES).toString();
  const field = (name: string): string => new RegExp(`^${name} *(.*)$`, 'm').exec(header)?.[1] ?? '';
  // A process makes its last file as it starts, and fills it as it ends.
  if (field('summary:') === '') return [];
  const [instructions, part] = [Number(field('summary:')), Number(field('part:'))];
  const [pid, command, trigger] = [field('pid:'), field('cmd:'), field('desc: Trigger: --dump-before=')];
  return [{ path, pid, command, trigger, instructions, part, writtenAt: statSync(path).mtimeMs }];
}

export function dumpFiles(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.startsWith(DUMP_PREFIX) ? join(folder, name) : []));
}

/** A program that replaces another by `exec` overwrites some of that one's files, so all of those are left out. */
function dumpsIn(folder: string): Dump[] {
  const dumps = dumpFiles(folder)
    .flatMap(dumpAt)
    .sort((a, b) => a.writtenAt - b.writtenAt || a.part - b.part);
  const byProcess = groupBy(dumps, ({ pid }) => pid);
  return dumps.filter(({ pid, command }) => command === byProcess.get(pid)?.at(-1)?.command);
}

/** Those of all that the shell started. */
export function dumpsOfCommand(folder: string): Dump[] {
  const shell = readFileSync(join(folder, LEADER_FILE), 'utf8');
  return dumpsIn(folder).filter(({ pid }) => pid !== shell);
}

/** Those that any process wrote while the stopwatch ran, for each stretch in which it did. */
export function timedStretches(folder: string, { begin, end, reset = [] }: Marks): Dump[][] {
  const isAmong = (names: string[], { trigger }: Dump): boolean => names.includes(trigger);
  const all = dumpsIn(folder);
  const timer = all.find((dump) => isAmong(begin, dump))?.pid;
  // A file's time is coarse, and a child that was waited for has ended before the mark.
  const dumps = all.sort((a, b) => a.writtenAt - b.writtenAt || Number(a.pid === timer) - Number(b.pid === timer));
  let stretches: Dump[][] = [];
  let running: Dump[] | undefined;
  for (const dump of dumps) {
    running?.push(dump);
    if (dump.pid !== timer) continue;
    if (isAmong(reset, dump)) [stretches, running] = [[], running && []];
    if (running && isAmong(end, dump)) {
      stretches.push(running);
      running = undefined;
    } else if (isAmong(begin, dump)) running ??= [];
  }
  return stretches;
}

export function instructionsIn(dumps: Dump[]): number {
  return dumps.reduce((sum, { instructions }) => sum + instructions, 0);
}
