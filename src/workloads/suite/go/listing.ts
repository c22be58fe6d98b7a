import { literalPattern } from '../../../model/name-glob.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import { callOf } from '../run-program.ts';
import type { WaitingShell } from '../waiting-shell.ts';
import type { GoPackage } from './build.ts';
import type { GoFlags } from './flags.ts';

/** Go matches each level of a name by itself. */
export function patternFor(path: string): string {
  return path
    .split('/')
    .map((level) => `^${literalPattern(level)}$`)
    .join('/');
}

export function flagsFor({ binary }: GoFlags, pattern: string, benchTime: string): string[] {
  return ['-test.run=^$', '-test.benchmem', `-test.bench=${pattern}`, `-test.benchtime=${benchTime}`, ...binary];
}

/** Runs a test program in its package's folder, as `go test` does. */
export function scriptFor({ folder, program }: GoPackage, flags: string[], variables = ''): string {
  return `cd ${shellQuote(folder)} && ${variables}exec ${callOf(shellQuote(program), flags)}`;
}

export function functionOf(path: string): string {
  return path.split('/')[0] ?? path;
}

/** The count of operations and the time of one, from a line of results. */
export function figuresIn(text: string): { count: number; seconds: number } | undefined {
  const [, count, nanoseconds] = [...text.matchAll(/\s(\d+)\t *([\d.e+]+) ns\/op/g)].at(-1) ?? [];
  return count === undefined ? undefined : { count: Number(count), seconds: Number(nanoseconds) / 1e9 };
}

export interface Listed {
  /** Such as `BenchmarkJoin/size=10`. */
  path: string;
  /** Of a run with one operation. It holds whatever the case does only once, and is absent if that run failed. */
  firstSeconds?: number;
}

/** With `-v`, Go prints each name on a line of its own before it runs. */
function listedIn(output: string): Listed[] {
  const parts: { path: string; text: string }[] = [];
  for (const line of output.split('\n')) {
    const path = /^\s|--- /.test(line) ? undefined : /Benchmark(?![a-z])[\p{L}\d_]*(?:\/\S*)?$/u.exec(line)?.[0];
    const last = parts.at(-1);
    if (path !== undefined && !parts.some((part) => part.path === path)) parts.push({ path, text: '' });
    else if (last) last.text += ` ${line}`;
  }
  return parts.map(({ path, text }) => ({ path, firstSeconds: figuresIn(text)?.seconds }));
}

/** Leaves out those that only hold others. */
function leavesOf(all: Listed[]): Listed[] {
  const parents = new Set(
    all.flatMap(({ path }) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  return all.filter(({ path, firstSeconds }) => firstSeconds !== undefined || !parents.has(path));
}

/** Only a run shows the sub-benchmarks, so each benchmark runs once. `failure` is one that no case accounts for. */
export async function listCases(
  shell: WaitingShell,
  own: GoPackage,
  flags: GoFlags,
): Promise<{ cases: Listed[]; failure?: string }> {
  const all: Listed[] = [];
  for (;;) {
    // A panic or the timeout ends the program, so it is started again for those that had no turn.
    const interrupted = functionOf(all.at(-1)?.path ?? '');
    const done = leavesOf(all).map(({ path }) => (functionOf(path) === interrupted ? path : functionOf(path)));
    const skipped = [flags.own.skip ?? [], [...new Set(done)].map(patternFor)].flat();
    const words = ['-test.v', ...(skipped.length > 0 ? [`-test.skip=${skipped.join('|')}`] : [])];
    const script = scriptFor(own, [...words, ...flagsFor(flags, flags.own.bench ?? '.', '1x')]);
    const failure = await shell.run(script, async () => {});
    const found = listedIn(shell.log.raw()).filter(({ path }) => !all.some((known) => known.path === path));
    all.push(...found);
    if (failure === undefined || found.length === 0) return { cases: leavesOf(all), failure };
  }
}
