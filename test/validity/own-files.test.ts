import { expect, test } from 'vitest';
import { change } from '../support/change.ts';

test.each([
  ["Pacenote's own .gitignore", 'pacenote-results/.gitignore', false],
  ["the cargo harness's kept build", 'target/pacenote/kept', false],
  ['any other ignored file', 'target/kept', true],
])('whether a head that reads %s is measured in a copy', async (_, file, isCopied) => {
  const benchmarks = { read: { command: `cat seconds; cat ${file} || true` } };
  const { project } = change({ iterations: 1, benchmarks }, { seconds: '1', '.gitignore': 'target\n' }, {});
  project.write({ 'target/kept': 'old', 'target/pacenote/kept': 'old' });
  await project.pacenote(['run', '--no-confirm']);
  const { all } = await project.pacenote(['run', '--against', 'base']);
  expect(all.includes('fresh copy')).toBe(isCopied && process.platform === 'linux');
});
