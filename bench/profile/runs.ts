import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import type { Profile } from '../../src/model/profile.ts';
import type { Report } from '../../src/model/report.ts';
import { CLI, PROGRAMS, SCRATCH } from '../instrument/harness.ts';

const PATH = [...['go', 'py-spy', 'llama'].map((name) => join(PROGRAMS, name, 'bin')), process.env.PATH].join(
  delimiter,
);

export interface ProfiledRun {
  /** Absent when profiling failed, which `notes` then explains. */
  profile?: Profile<string>;
  verdict: string;
  notes: string[];
  seconds: number;
  load: number;
}

/** Runs `pacenote run --against` in a new repository, with these two commits. */
export async function runChange(
  commits: Record<string, string>[],
  ...more: string[]
): Promise<{ report: Report<string>; seconds: number; load: number }> {
  const cwd = mkdtempSync(join(SCRATCH, 'project-'));
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd });
  await git('init');
  for (const files of commits) {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    }
    await git('add', '--all');
    await git('commit', '--message', cwd);
  }
  const startedAt = performance.now();
  const flags = ['--against', 'HEAD~1', '--json', '--fail-on', 'never', ...more];
  const env = { PATH, NODE_PATH: resolve('node_modules'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
  const { stdout } = await execa(process.execPath, [CLI, 'run', ...flags], { cwd, env });
  return { report: JSON.parse(stdout), seconds: (performance.now() - startedAt) / 1000, load: loadavg()[0] ?? 0 };
}

export async function profileChange(...commits: Record<string, string>[]): Promise<ProfiledRun> {
  const { report, seconds, load } = await runChange(commits, '--profile');
  const profile = report.profiles?.find(({ measure }) => measure !== 'time') ?? report.profiles?.[0];
  return { profile, verdict: report.verdict, notes: report.notes, seconds, load };
}
