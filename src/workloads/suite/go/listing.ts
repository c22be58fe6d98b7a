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

/** With `-v`, Go prints each name on a line of its own before it runs. Those that only hold others are left out. */
function pathsIn(output: string): string[] {
  const lines = output.split('\n');
  const named = new Set(
    lines.flatMap((line) => (/^\s|--- /.test(line) ? [] : (/Benchmark(?![a-z])\S*$/.exec(line) ?? []))),
  );
  const measured = new Set(lines.flatMap((line) => /(Benchmark\S*) *\t/.exec(line)?.[1] ?? []));
  const withResult = new Set([...measured].flatMap((name) => [name, name.replace(/-\d+$/, '')]));
  const parents = new Set(
    [...named].flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  return [...named].filter((path) => withResult.has(path) || !parents.has(path));
}

/** Only a run shows the sub-benchmarks, so each benchmark runs once. Gives the failure if none could. */
export async function listPaths(shell: WaitingShell, own: GoPackage, flags: GoFlags): Promise<string[] | string> {
  const paths: string[] = [];
  for (;;) {
    // A panic ends the program, so it is started again for the functions that had no turn.
    const skipped = [flags.own.skip ?? [], [...new Set(paths.map(functionOf))].map(patternFor)].flat();
    const words = ['-test.v', ...(skipped.length > 0 ? [`-test.skip=${skipped.join('|')}`] : [])];
    const script = scriptFor(own, [...words, ...flagsFor(flags, flags.own.bench ?? '.', '1x')]);
    const failure = await shell.run(script, async () => {});
    const found = pathsIn(shell.log.raw()).filter((path) => !paths.includes(path));
    paths.push(...found);
    if (failure === undefined) return paths;
    if (found.length === 0) return paths.length > 0 ? paths : failure;
  }
}
