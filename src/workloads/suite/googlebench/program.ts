// Starts a benchmark program, and takes the JSON that it writes.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { shellQuote } from '../../../model/shell-quote.ts';
import { commandsIn } from '../../../model/shell-script.ts';
import type { OutputLog } from '../../../system/process/output-log.ts';
import { holdingLauncher, type ThreadUsage, takeThreadUsage } from '../../../system/process/thread-usage.ts';
import type { Place } from '../harness.ts';
import { callOf } from '../run-program.ts';
import { WaitingShell } from '../waiting-shell.ts';

export interface Program {
  /** Shell text. */
  text: string;
  args: string[];
  /** Takes the files of its runs. */
  folder: string;
}

export interface Written {
  /** Empty after a failure. */
  json: string;
  /** A sentence on how it failed. */
  failure?: string;
  usage?: ThreadUsage;
}

/** Of two flags the later one counts. */
export function scriptFor({ text, args }: Program, flags: string[]): string {
  return callOf(text.trim(), [...args, ...flags]);
}

/** The launcher watches its own child, so it stands right before the program, behind any `cd` or variable. */
function withLauncher(script: string, launcher: string): string {
  const name = commandsIn(script).find(({ end }) => end === script.length)?.name;
  if (!name) return `exec ${launcher} sh -c ${shellQuote(script)}`;
  return `${script.slice(0, name.pos)}exec ${launcher} ${script.slice(name.value === 'exec' ? name.end : name.pos)}`;
}

/** Runs a program again and again. */
export class ProgramRuns {
  readonly #program: Program;
  readonly #shell: WaitingShell;
  readonly #isHeld: boolean;

  constructor(program: Program, place: Place) {
    const holder = holdingLauncher(place.env);
    this.#program = program;
    this.#shell = new WaitingShell(place, holder);
    this.#isHeld = holder !== undefined;
  }

  get log(): OutputLog {
    return this.#shell.log;
  }

  /**
   * The library writes the head of its output file after `main` has loaded its data, and just before the first case.
   * The program is held there until `ready` ends. That is not called for a script that fails before its program.
   */
  async run(flags: string[], ready: () => Promise<void> = async () => {}): Promise<Written> {
    const jsonFile = join(this.#program.folder, randomUUID());
    const [usageFile, fifo] = [`${jsonFile}.usage`, `${jsonFile}.fifo`];
    const call = scriptFor(this.#program, [
      ...flags,
      '--benchmark_repetitions=1',
      '--benchmark_out_format=json',
      `--benchmark_out=${this.#isHeld ? fifo : jsonFile}`,
    ]);
    const script = this.#isHeld ? `shift; ${withLauncher(call, callOf('"$@"', [usageFile, fifo, jsonFile]))}` : call;
    try {
      const failure = await this.#shell.run(`eval ${shellQuote(script)}`, ready);
      const json = failure === undefined && existsSync(jsonFile) ? readFileSync(jsonFile, 'utf8') : '';
      return { json, failure, usage: takeThreadUsage(usageFile) };
    } finally {
      for (const file of [jsonFile, fifo]) rmSync(file, { force: true });
    }
  }

  close(): Promise<void> {
    return this.#shell.close();
  }
}
