import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { custom } from './custom-results.ts';
import { dataJs, TOOL_OUTPUTS } from './tool-outputs.ts';

test.each([
  ['empty.json', '', 'is empty'],
  ['log.txt', 'error: bench run failed\n', 'is not in a format that Pacenote knows'],
  ['other.json', '{"name": "shop"}', 'is not in a format that Pacenote knows'],
  ['none.txt', 'running 0 tests\n\ntest result: ok.\n', 'holds no cargo results'],
  ['cut.js', dataJs({ Boot: [custom(12)] }).slice(0, -40), 'is cut off'],
  ['comma.json', '[\n{"name": "a", "value": 1}\n{"name": "b"}\n]', 'is not valid JSON at line 3'],
])('%s exits 2, is named, and keeps the good file out too', async (name, text, cause) => {
  const project = new Project({ 'good.txt': TOOL_OUTPUTS.go.text, [name]: text });
  const { exitCode, stderr } = await project.pacenote(['import', 'good.txt', name]);
  expect([exitCode, project.has('baselines')]).toEqual([2, false]);
  expect(stderr).toContain(`${name} ${cause}`);
});

test('a file past 256 MB is refused', async () => {
  const project = new Project({ 'huge.txt': '' });
  truncateSync(project.path('huge.txt'), 300e6);
  const { exitCode, stderr } = await project.pacenote(['import', 'huge.txt']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('huge.txt: it has 300 MB, and the limit is 256 MB')]);
});
