import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MeasurementError } from '../../model/errors.ts';
import { readProcFile } from '../../system/process/process-table.ts';
import { type ExecOptions, isAlive } from '../../system/process/scope.ts';
import { jdkFolderOf, runJdkTool } from '../profilers/jvm/jdk-tool.ts';
import { runtimeOf } from '../profilers/processes.ts';
import { PRELOAD_FILE, PRELOAD_SCRIPT, QUESTION } from './node-preload.ts';

const POLL_MS = 5;
/** A worker thread may be blocked for good, as those of a pool are between tasks. */
const ANSWER_MS = { main: 20_000, worker: 2000 };
/** By default, Go lets garbage grow as large as the live heap. */
const GO_GARBAGE_PERCENT = '5';

/** Bytes, by who holds them and how they were read. Only those of one key can be compared. */
export type Holdings = Map<string, number>;

/** Without the pages of files and of shared memory, which grow as a database or a library is first read. */
function privateBytesOf(pid: number): number | undefined {
  const sizes = [...readProcFile(`${pid}/status`).matchAll(/^(?:RssAnon|VmSwap):\s*(\d+)/gm)];
  return sizes.length > 0 ? sizes.reduce((sum, [, kibibytes]) => sum + 1024 * Number(kibibytes), 0) : undefined;
}

/**
 * Reads the memory that the processes of one launch still need. A collected heap's resident size mostly tells how lazy
 * its collector is, so Node and the JVM are made to collect, and asked.
 */
export class LiveMemory {
  readonly #folder: string;
  /** Not waited for again. */
  readonly #silent = new Set<string>();
  #questions = 0;

  /** `folder` is new, and outlasts the launch. */
  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The options with which a program must be launched. */
  launching(options: ExecOptions): ExecOptions {
    const preload = join(this.#folder, PRELOAD_FILE);
    if (!existsSync(preload)) writeFileSync(preload, PRELOAD_SCRIPT);
    const NODE_OPTIONS = `--require ${JSON.stringify(preload)} ${options.env.NODE_OPTIONS ?? ''}`.trim();
    return { ...options, env: { ...options.env, NODE_OPTIONS, GOGC: GO_GARBAGE_PERCENT } };
  }

  /** One reading for each of these groups of processes. */
  read(groups: number[][], options: ExecOptions): Promise<Holdings[]> {
    const question = String(++this.#questions);
    const loaded = readdirSync(this.#folder).flatMap((name) => /^(.+)\.loaded$/.exec(name)?.[1] ?? []);
    if (loaded.length > 0) writeFileSync(join(this.#folder, QUESTION + question), '');
    const ofProcess = async (pid: number): Promise<[string, number | undefined][]> => {
      const threads = loaded.filter((thread) => thread.startsWith(`${pid}-`));
      const heaps = await Promise.all(threads.map((thread) => this.#nodeHeap(thread, question, options)));
      if (threads.length > 0 && !this.#silent.has(`${pid}-0`)) return threads.map((thread, at) => [thread, heaps[at]]);
      const heap = runtimeOf(pid) === 'java' ? await this.#javaHeap(pid, options) : undefined;
      return [heap === undefined ? [`${pid} resident`, privateBytesOf(pid)] : [`${pid} heap`, heap]];
    };
    const ofGroup = async (pids: number[]): Promise<Holdings> => {
      const entries = (await Promise.all(pids.map(ofProcess))).flat();
      return new Map(entries.flatMap(([key, bytes]) => (bytes === undefined ? [] : [[key, bytes]])));
    };
    return Promise.all(groups.map(ofGroup));
  }

  async #nodeHeap(thread: string, question: string, { signal }: ExecOptions): Promise<number | undefined> {
    const file = join(this.#folder, `${thread}.${question}`);
    const deadline = performance.now() + ANSWER_MS[thread.endsWith('-0') ? 'main' : 'worker'];
    for (; !existsSync(file); await sleep(POLL_MS)) {
      signal.throwIfAborted();
      if (performance.now() > deadline) this.#silent.add(thread);
      if (this.#silent.has(thread) || !isAlive(Number.parseInt(thread, 10))) return undefined;
    }
    return Number(readFileSync(file, 'utf8'));
  }

  /** The histogram is of a heap that was just collected. Nothing without a JDK. */
  async #javaHeap(pid: number, options: ExecOptions): Promise<number | undefined> {
    try {
      const histogram = await runJdkTool(options, jdkFolderOf(pid), 'jcmd', [String(pid), 'GC.class_histogram']);
      return Number(/^Total\s+\d+\s+(\d+)/m.exec(histogram)?.[1]) || undefined;
    } catch (error) {
      if (error instanceof MeasurementError) return undefined;
      throw error;
    }
  }
}
