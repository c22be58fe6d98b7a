import { randomUUID } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import type { Environment } from '../model/variables.ts';
import { atExit } from './process/at-exit.ts';
import { hasProcessTable, OWN_START, orEmpty, readEntry, readProcFile } from './process/process-table.ts';
import { temporaryFolderOf } from './scratch-file.ts';

const RECORD_NAME = /^pacenote-holds-[\da-f-]{36}\.json$/;

const holdingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('processes'), mark: z.uuid() }),
  z.object({ kind: z.literal('worktree'), root: z.string(), path: z.string().regex(/\/pacenote-0*\w{6}\/[^/]*$/) }),
  z.object({ kind: z.literal('folder'), path: z.string().regex(/\/pacenote-0*\w{6}$/) }),
]);
const ownerSchema = z.object({ place: z.string(), boot: z.string(), pid: z.int().positive(), startedAt: z.number() });
const recordSchema = z.object({ owner: ownerSchema, holding: holdingSchema });

/** Something that a run must end or remove, and that would outlive it if it were killed. */
export type Holding = z.output<typeof holdingSchema>;
type Owner = z.output<typeof ownerSchema>;

export interface Abandoned {
  holding: Holding;
  /** The same for all that one run held. */
  run: string;
  /** When its run started, in clock ticks since boot. */
  since: number;
  forget(): void;
}

const THIS_RUN: Owner = {
  // Machines and containers can share a folder, and cannot see each other's processes.
  place: `${hostname()} ${orEmpty(() => readlinkSync('/proc/self/ns/pid'))}`,
  boot: readProcFile('sys/kernel/random/boot_id'),
  pid: process.pid,
  startedAt: OWN_START,
};

/** A record is a safety net, so a folder that cannot take or lose one does not stop the work. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Runs `release` if this process exits, and leaves a record for the next run in case it is killed.
 * Gives the function that withdraws both.
 */
export function hold(holding: Holding, env: Environment, release: () => void): () => void {
  const path = join(temporaryFolderOf(env), `pacenote-holds-${randomUUID()}.json`);
  ifPossible(() => writeFileSync(path, JSON.stringify({ owner: THIS_RUN, holding }), { flag: 'wx', mode: 0o600 }));
  const forget = (): void => ifPossible(() => rmSync(path));
  const withdraw = atExit(() => {
    release();
    forget();
  });
  return () => {
    withdraw();
    forget();
  };
}

function hasDied({ place, boot, pid, startedAt }: Owner): boolean {
  if (place !== THIS_RUN.place) return false;
  if (!hasProcessTable) return !ifPossible(() => process.kill(pid, 0));
  return boot !== THIS_RUN.boot || readEntry(pid)?.startedAt !== startedAt;
}

/** Anyone can write to the temporary folder, so only this user's own records count. */
function readRecord(path: string): z.output<typeof recordSchema> | undefined {
  const status = lstatSync(path);
  if (!status.isFile() || status.uid !== process.getuid?.()) return undefined;
  return recordSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
}

/** What runs that have died still hold. */
export function abandonedHoldings(env: Environment): Abandoned[] {
  const folder = temporaryFolderOf(env);
  const names = ifPossible(() => readdirSync(folder).filter((name) => RECORD_NAME.test(name))) ?? [];
  return names.flatMap((name) => {
    const path = join(folder, name);
    const record = ifPossible(() => readRecord(path));
    if (!record || !hasDied(record.owner)) return [];
    const { owner, holding } = record;
    const forget = (): void => ifPossible(() => rmSync(path));
    return { holding, run: JSON.stringify(owner), since: owner.startedAt, forget };
  });
}
