import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLEAN_ENV, CLI, Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

test('notes follow the results whole, when both go to one pipe that is read slowly', async () => {
  const medians = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`${'long-'.repeat(50)}${index}`, 1]));
  const run = { ...runWith(medians), notes: ['A remark.'] };
  const project = new Project({ 'head.json': run });
  // `read` takes a byte at a time.
  const script = '"$@" 2>&1 | while IFS= read -r line; do printf "%s\\n" "$line"; done';
  const { stdout: merged } = await project.exec('sh', [
    '-c',
    script,
    'sh',
    process.execPath,
    CLI,
    'compare',
    'head.json',
  ]);
  const { stdout, stderr } = await project.pacenote(['compare', 'head.json']);
  expect([stdout.length > 100_000, stderr.startsWith('note:')]).toEqual([true, true]);
  expect(merged.indexOf('note:')).toBe(stdout.trimEnd().length + 1);
});

test('a reader that has stalled does not keep signals from ending the run', async () => {
  const medians = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`${'long-'.repeat(50)}${index}`, 1]));
  const project = new Project({ 'head.json': runWith(medians) });
  const child = spawn(process.execPath, [CLI, 'compare', 'head.json', '--json'], {
    cwd: project.folder,
    env: CLEAN_ENV,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
    child.stdout.destroy();
  });
  await once(child.stdout, 'readable');
  child.kill('SIGINT');
  child.kill('SIGTERM');
  await vi.waitUntil(() => child.exitCode !== null, { timeout: 60_000 });
  expect([130, 143]).toContain(child.exitCode);
});
