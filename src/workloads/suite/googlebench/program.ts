// Starts a benchmark program, and takes the JSON that it writes.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { commandsIn } from '../../../model/shell-script.ts';
import type { ProcessScope } from '../../../system/process/scope.ts';
import { supervise } from '../../../system/process/script.ts';
import { holdingLauncher, type ThreadUsage, takeThreadUsage } from '../../../system/process/thread-usage.ts';
import type { Place } from '../harness.ts';
import { callOf } from '../run-program.ts';

export interface Program {
  /** Shell text. */
  text: string;
  args: string[];
  /** Takes the files of its runs. */
  folder: string;
}

export interface Written {
  json: string;
  usage?: ThreadUsage;
}

/** A shell that stayed would look like a main thread that only waits. */
function replacingShell(script: string): string {
  const name = commandsIn(script).find(({ end }) => end === script.length)?.name;
  return !name || name.value === 'exec' ? script : `${script.slice(0, name.pos)}exec ${script.slice(name.pos)}`;
}

/** Of two flags the later one counts. */
export function scriptFor({ text, args }: Program, flags: string[]): string {
  return replacingShell(callOf(text.trim(), [...args, ...flags]));
}

/**
 * The library writes the head of its output file after `main` has loaded its data, and just before the first case. The
 * program is held there until `ready` ends. Throws if it fails, and the caller must then stop the scope.
 */
export async function writtenBy(
  program: Program,
  flags: string[],
  scope: ProcessScope,
  { core, timeout, launcher = [], env, signal }: Place,
  ready: () => Promise<void> = async () => {},
): Promise<Written> {
  signal.throwIfAborted();
  scope.log.clear();
  const output = join(program.folder, randomUUID());
  const usageFile = `${output}.usage`;
  const script = scriptFor(program, [
    ...flags,
    '--benchmark_repetitions=1',
    '--benchmark_out_format=json',
    `--benchmark_out=${output}`,
  ]);
  const supervision = { subject: 'The program', timeout };
  const holder = holdingLauncher(env, usageFile, output);
  try {
    if (!holder) {
      await ready();
      await supervise(scope, scope.spawn(script, { core }), supervision);
      return { json: existsSync(output) ? readFileSync(output, 'utf8') : '' };
    }
    const child = scope.spawn(script, { core, controlled: true, launcher: [...launcher, ...holder] });
    const channel = (child.stdio as unknown as Readable[])[3];
    const chunks: Buffer[] = [];
    const isComplete = new Promise((resolve) => channel?.once('close', resolve));
    const abandoned = new Promise<never>((_, reject) => {
      channel?.on('data', (chunk: Buffer) => {
        if (chunks.push(chunk) === 1) ready().then(() => child.stdin?.write('\n'), reject);
      });
    });
    await Promise.race([supervise(scope, child, supervision), abandoned]);
    await isComplete;
    return { json: Buffer.concat(chunks).toString(), usage: takeThreadUsage(usageFile) };
  } finally {
    for (const file of [output, usageFile]) rmSync(file, { force: true });
  }
}
