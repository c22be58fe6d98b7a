import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MeasurementError } from '../../model/errors.ts';
import { amountIn, scaled } from '../../model/stacks.ts';
import type { Environment } from '../../model/variables.ts';
import { type ExecOptions, isAlive } from '../../system/process/scope.ts';
import { type CpuProfile, readCpuProfile } from './cpuprofile.ts';
import { PRELOAD_FILE, preloadScript, SWITCH_FILE } from './node-preload.ts';
import type { Capture, ProfileProbe, Session } from './profile-probe.ts';

const ANSWER_MS = 10_000;
const POLL_MS = 5;

interface Written {
  profile: CpuProfile;
  /** Of the profiled thread. */
  cpuSeconds: number;
  sourceMaps: Record<string, string>;
}

export function requiring(script: string, { NODE_OPTIONS = '' }: Environment): Environment {
  return { NODE_OPTIONS: `--require ${JSON.stringify(script)} ${NODE_OPTIONS}`.trim() };
}

/** The preload keeps no sample until a session in this folder starts. */
export function withNodePreload({ options, folder, interval }: Session): ExecOptions {
  const preload = join(folder, PRELOAD_FILE);
  writeFileSync(preload, preloadScript(interval));
  return { ...options, env: { ...options.env, ...requiring(preload, options.env) } };
}

/** The threads, each as PID-THREAD, that have written a file with this ending. */
function threadsWith(folder: string, ending: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? name.slice(0, -ending.length) : []));
}

export function wasPreloaded(folder: string): boolean {
  return threadsWith(folder, '.loaded').length > 0;
}

function switchOn({ folder }: Session): void {
  writeFileSync(join(folder, SWITCH_FILE), '');
}

/** A worker may have ended or be blocked, so it is waited for only once it has started to profile. */
async function waitFor({ folder, options }: Session, threads: string[], ending: string): Promise<void> {
  for (const deadline = performance.now() + ANSWER_MS; ; await sleep(POLL_MS)) {
    options.signal.throwIfAborted();
    const done = threadsWith(folder, ending);
    const silent = threads.filter((thread) => !done.includes(thread) && isAlive(Number.parseInt(thread, 10)));
    if (silent.length === 0) return;
    if (performance.now() < deadline) continue;
    if (silent.some(isMainThread)) throw new MeasurementError("The server's event loop did not answer the profiler.");
    return;
  }
}

function isMainThread(thread: string): boolean {
  return thread.endsWith('-0');
}

/** V8 samples by the clock, also while a thread is held back or blocked. So no thread gets more than its CPU time. */
function capturesIn(folder: string): Capture[] {
  return threadsWith(folder, '.json').map((thread) => {
    const { profile, cpuSeconds, sourceMaps }: Written = JSON.parse(
      readFileSync(join(folder, `${thread}.json`), 'utf8'),
    );
    const { stacks, wallSeconds } = readCpuProfile(profile, sourceMaps);
    const measured = stacks.filter(({ frames }) => !frames.some(({ file }) => file.endsWith(PRELOAD_FILE)));
    return { stacks: scaled(measured, Math.min(1, cpuSeconds / amountIn(measured))), wallSeconds };
  });
}

/** Node's own inspector. A server must have been launched with `withNodePreload`. */
export const nodeProbe: ProfileProbe = {
  name: 'node',
  async watchCommand(session, run) {
    switchOn(session);
    await run(withNodePreload(session));
    return capturesIn(session.folder);
  },
  async watchServer(session, pids, load) {
    const { folder } = session;
    const isServing = (thread: string): boolean => pids.length === 0 || pids.includes(Number.parseInt(thread, 10));
    const serving = threadsWith(folder, '.loaded').filter(isServing).filter(isMainThread);
    if (serving.length === 0)
      throw new MeasurementError(
        'The server did not load the profiler. It must be a Node process on this machine that inherits NODE_OPTIONS.',
      );
    // A launch may be profiled more than once.
    for (const ending of ['.started', '.json'])
      for (const thread of threadsWith(folder, ending)) rmSync(join(folder, thread + ending));
    switchOn(session);
    await waitFor(session, serving, '.started');
    await load();
    rmSync(join(folder, SWITCH_FILE));
    await waitFor(session, threadsWith(folder, '.started').filter(isServing), '.json');
    return capturesIn(folder);
  },
};
