import { expect, test } from 'vitest';
import { Project, summaryOf } from '../support/project.ts';

const CLEAN =
  'iterations: 2\nenv: {VERSION: 1.10}\nbenchmarks:\n  größe: &job\n    command: |\n      test $VERSION = 1.10\n      true\n  2024: {<<: *job, iterations: 3}\n  plain: {command: true}\n';

test.each([
  ['UTF-8', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a config saved with %s reads the same', async (_, config) => {
  const { exitCode, report } = await Project.withConfig(config).report(['run']);
  expect(exitCode).toBe(0);
  expect(['größe', '2024', 'plain'].map((name) => summaryOf(report, name).n)).toEqual([2, 3, 2]);
});
