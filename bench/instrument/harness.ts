import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import getPort from 'get-port';
import type { Report } from '../../src/model/report.ts';
import type { Summary } from '../../src/model/run.ts';
import { loopbackHostOf } from '../../src/subject/server/reachability.ts';

export const CLI: string = resolve('build/dist/cli.js');
export const PROGRAMS: string = process.env.PACENOTE_PROGRAMS ?? join(homedir(), '.cache/pacenote-programs');
export const SCRATCH: string = mkdtempSync(join(tmpdir(), 'pacenote-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

const ENV = {
  PATH: `${PROGRAMS}/tools/bin:${process.env.PATH}:/usr/sbin`,
  K6_NO_USAGE_REPORT: 'true',
  GITHUB_ACTIONS: '',
  BUILDKITE: '',
};

export interface Cost {
  stdout: string;
  cpuSeconds: number;
  peakBytes: number;
}

/** Runs a program under GNU time, so that Pacenote and its peers are measured by the same outside instrument. */
export async function costOf(program: string, ...args: string[]): Promise<Cost> {
  const file = join(SCRATCH, 'time.txt');
  const { stdout } = await execa('/usr/bin/time', ['--format=%U %S %M', `--output=${file}`, program, ...args], {
    cwd: SCRATCH,
    env: ENV,
  });
  const [user = 0, system = 0, kibibytes = 0] = readFileSync(file, 'utf8').split(' ').map(Number);
  return { stdout, cpuSeconds: user + system, peakBytes: kibibytes * 1024 };
}

export function scratchFile(name: string, content: string): string {
  writeFileSync(join(SCRATCH, name), content);
  return join(SCRATCH, name);
}

/** Runs one benchmark, from start to stored run and samples.csv. */
export async function pacenote(benchmark: object, server?: object): Promise<Cost & { latency: Summary }> {
  scratchFile('pacenote.yml', JSON.stringify({ server, benchmarks: { subject: benchmark } }));
  const cost = await costOf(process.execPath, CLI, 'run', '--json', '--fail-on', 'never');
  const report: Report = JSON.parse(cost.stdout);
  return { ...cost, latency: report.run.benchmarks[0]?.metrics[0]?.summary ?? {} };
}

/** `locations` are added to those of the example. */
export async function withNginx(work: (url: string) => Promise<void>, locations = ''): Promise<void> {
  const port = await getPort({ host: '127.0.0.1' });
  const config = scratchFile(
    'nginx.conf',
    readFileSync('examples/nginx/nginx.conf', 'utf8').replace('@PORT@;', () => `${port};${locations}`),
  );
  const nginx = execa('nginx', ['-e', 'stderr', '-p', SCRATCH, '-c', config], { env: ENV, reject: false });
  try {
    for (let tries = 0; tries < 100 && !(await loopbackHostOf(port)); tries++) await sleep(50);
    await work(`http://127.0.0.1:${port}/hello`);
  } finally {
    nginx.kill();
    await nginx;
  }
}

/** Takes turns between the contestants, so that each meets the same noise. Gives each one's values. */
export async function inTurns<Name extends string>(
  turns: number,
  contestants: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(contestants) as Name[];
  const values = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let turn = 0; turn < turns; turn++) for (const name of names) values[name].push(await contestants[name]());
  return values;
}

export function verdictLine(figure: string, target: string, isMet: boolean): void {
  console.log(`  ${figure} (target: ${target})${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}
