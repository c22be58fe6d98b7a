import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project, ROOT } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

const CONFIG = { warmup: 0, iterations: 1, benchmarks: { a: { command: 'touch started', 'uses-server': true } } };
const serverSaying = (words) => ({ run: `${words}; echo ready; exec sleep 600`, ready: { log: 'ready' } });
const WITH_SERVER = { ...CONFIG, rounds: 1, server: serverSaying('true') };

test.each([
  ['report.md', '### Results in `march`\n'],
  ['report.md', '### 🚀 New in `v2`\n'],
  ['report.json', '{"schema": 1, "tests": []}'],
  ['run.json', '[]'],
  ['samples.csv', 'time,value\n'],
  ['server.log', 'GET /\n'],
])("the user's own %s is kept, and the run refused before it starts", async (name, text) => {
  const project = Project.withConfig(WITH_SERVER, { [`out/${name}`]: text, 'out/.gitignore': '*\n' });
  const { exitCode, stderr } = await project.pacenote(['run', '--out', 'out']);
  expect([exitCode, project.read(`out/${name}`), project.has('started')]).toEqual([2, text, false]);
  expect(stderr).toContain(`it holds ${name}, which Pacenote did not write`);
});

test("a log that took the place of Pacenote's own is kept too", async () => {
  const project = Project.withConfig(WITH_SERVER);
  await project.run();
  await expect(project.write({ 'pacenote-results/server.log': 'mine' }).run()).rejects.toThrow('holds server.log');
});

test("a log that no list names is kept, even beside Pacenote's report", async () => {
  const project = Project.withConfig(WITH_SERVER);
  await project.run();
  rmSync(project.path('pacenote-results/.pacenote-logs'));
  await expect(project.write({ 'pacenote-results/server.log': 'mine' }).run()).rejects.toThrow('holds server.log');
  expect(project.read('pacenote-results/server.log')).toBe('mine');
});

test('a log that the server itself writes there is kept, by this run and by the next', async () => {
  const project = Project.withConfig({ ...WITH_SERVER, server: serverSaying('echo mine > server.log') });
  const { run } = await project.run({ out: '.' });
  expect(JSON.stringify(run)).toContain('could not be written to server.log: another program has written that file');
  await expect(project.run({ out: '.' })).rejects.toThrow('holds server.log');
  expect(project.read('server.log')).toBe('mine\n');
});

test('a report that appears during the run is kept, and so is one beside a comparison', async () => {
  const project = new Project({ 'head.json': runWith({ a: 1 }) });
  for (const args of [
    ['run', '--out', '.', '--iterations=1', '--', 'echo mine > report.md'],
    ['compare', 'head.json', 'head.json', '--out', '.'],
  ]) {
    const { exitCode, stderr } = await project.pacenote(args);
    expect([exitCode, stderr, project.read('report.md')]).toEqual([
      4,
      expect.stringContaining('holds report.md'),
      'mine\n',
    ]);
  }
});

test("Pacenote's own files are replaced: after an interrupt, and those of the first release", async () => {
  const project = Project.withConfig(WITH_SERVER, { 'out/notes.txt': 'mine' });
  await project.run({ out: 'out' });
  for (const name of ['report.json', 'report.md', 'run.json']) rmSync(project.path(`out/${name}`));
  await project.run({ out: 'out' });
  cpSync(join(ROOT, 'test/fixtures/released/1/run.json'), project.path('out/run.json'));
  await project.run({ out: 'out' });
  expect([project.read('out/server.log'), project.read('out/notes.txt')]).toEqual(['ready\n', 'mine']);
  cpSync(join(ROOT, 'test/fixtures/released/1/report.json'), project.path('old/report.json'));
  await project.run({ out: 'old' });
  expect(project.json('old/report.json').run.benchmarks[0].name).toBe('a');
});

test('the 16 MB of server.log hold for all launches together, and keep its start and its end', async () => {
  const words = 'echo >> launches; echo launch $(wc -l < launches); yes "$(printf %0999d 0)" | head -n 8500';
  const project = Project.withConfig({ ...CONFIG, rounds: 2, iterations: 2, server: serverSaying(words) });
  await project.run();
  const log = project.read('pacenote-results/server.log');
  expect([project.read('launches').length, log.length < 16e6]).toEqual([2, true]);
  expect(log.match(/^[^0].*/gm)).toEqual(['launch 1', expect.stringContaining('left out the middle'), 'ready']);
});
