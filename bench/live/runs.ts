import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { execa } from 'execa';
import type { Comparison, Report } from '../../src/model/report.ts';
import { SCRATCH } from '../instrument/harness.ts';
import type { Subject } from './subjects.ts';

export const THRESHOLD = 0.005;
export const DIST = join(SCRATCH, 'dist');
// These runs take long, and the bundle may be built anew meanwhile.
cpSync('build/dist', DIST, { recursive: true });

/** One `pacenote run --against`, by its gate on CPU time. */
export interface LiveRun {
  comparison: Comparison;
  /** Whether any gate failed the run. */
  isRegressed: boolean;
  seconds: number;
  load: number;
  /** Of each pair that shared a core, the head's CPU time over the base's. */
  ratios: number[];
}

export function writeSubject(cwd: string, subject: Subject, work: number): void {
  for (const [file, text] of Object.entries(subject.files(work))) writeFileSync(join(cwd, file), text);
}

/** Makes the folder a repository, if it is none yet. */
export async function commitAll(cwd: string): Promise<void> {
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd });
  await git('init');
  await git('add', '--all');
  await git('commit', '--allow-empty', '--message', cwd);
}

function ratiosIn(folder: string): number[] {
  const rows = parse<Record<string, string>>(readFileSync(join(folder, 'samples.csv')), { columns: true });
  const valuesOf = (wanted: string): number[] =>
    rows
      .filter(({ metric, side }) => side === wanted && metric?.endsWith('_on_one_core'))
      .map(({ value }) => Number(value));
  const bases = valuesOf('base');
  return valuesOf('head').map((value, index) => value / (bases[index] ?? Number.NaN));
}

/** Each run has a new repository, so that whatever is peculiar to one pair of checkouts is drawn anew. */
export async function runLive(subject: Subject, work: number, threshold: number = THRESHOLD): Promise<LiveRun> {
  const cwd = mkdtempSync(join(SCRATCH, 'project-'));
  const { setup, server, benchmark } = subject;
  const cpuGate = `${threshold * 100}%`;
  const gate = server ? { server_cpu_time: cpuGate, latency: '5%' } : { cpu_time: cpuGate };
  const config = { setup, server, budget: '1m', benchmarks: { subject: { ...benchmark, gate } } };
  writeFileSync(join(cwd, 'pacenote.yml'), JSON.stringify(config));
  for (const amount of [1, work]) {
    writeSubject(cwd, subject, amount);
    await commitAll(cwd);
  }
  const startedAt = performance.now();
  const args = [join(DIST, 'cli.js'), 'run', '--against', 'HEAD~1', '--no-profile', '--json', '--fail-on', 'never'];
  const { stdout } = await execa(process.execPath, args, {
    cwd,
    env: { NODE_PATH: join(process.cwd(), 'node_modules') },
  });
  const { comparisons, verdict }: Report = JSON.parse(stdout);
  return {
    comparison: comparisons[0] as Comparison,
    isRegressed: verdict === 'regressed',
    seconds: (performance.now() - startedAt) / 1000,
    load: loadavg()[0] ?? 0,
    ratios: ratiosIn(join(cwd, 'pacenote-results')),
  };
}
