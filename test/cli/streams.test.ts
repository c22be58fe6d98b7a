import { expect, test } from 'vitest';
import { CLI, Project } from '../support/project.ts';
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
