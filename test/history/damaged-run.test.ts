import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { loadSqlite } from '../../src/history/sqlite.ts';
import { Project } from '../support/project.ts';

const Database = await loadSqlite();
const QUICK = ['run', '--warmup=0', '--iterations=1', '--fail-on=never', '--', 'true'];

async function withOneRun() {
  const project = new Project();
  project.commit();
  await project.pacenote(QUICK);
  const using = (work) => {
    const database = new Database(project.path('baselines/history.sqlite'));
    const result = work(database);
    database.close();
    return result;
  };
  const json = using((database) => database.prepare('SELECT json FROM run_documents').pluck().get());
  const replaceWith = (text) => using((database) => database.prepare('UPDATE run_documents SET json = ?').run(text));
  return { project, using, json, replaceWith };
}

test('a changed byte in a stored run is noticed, and never gives a stack trace', async () => {
  const { project, json, replaceWith } = await withOneRun();
  project.write({ 'other.json': { ...JSON.parse(json), id: 'other' } });
  const random = randomLcg(17);
  const places = process.env.EVERY
    ? [...json].keys()
    : [
        ...['"metrics', '"summary', '"testbed', '"notes', '"committedAt":"'].map(
          (key) => json.indexOf(key) + key.length - 1,
        ),
        ...Array.from({ length: 5 }, () => Math.floor(random() * json.length)),
      ];
  for (const at of places) {
    replaceWith(`${json.slice(0, at)}${json[at] === 'x' ? 'y' : 'x'}${json.slice(at + 1)}`);
    for (const args of [['history', '--csv'], ['dashboard'], ['compare', 'other.json']]) {
      const { exitCode, stderr } = await project.pacenote(args);
      expect
        .soft([exitCode, stderr], json.slice(at - 20, at + 1))
        .toEqual([4, expect.stringContaining('is damaged: the run')]);
    }
  }
});

test('a damaged run is named with the way to remove it, and the new run is stored beside it', async () => {
  const { project, using, json, replaceWith } = await withOneRun();
  replaceWith(json.replace('"metrics"', '"metricx"'));
  const { exitCode, stderr } = await project.pacenote(QUICK);
  expect([exitCode, stderr]).toEqual([4, expect.stringContaining(`the run ${JSON.parse(json).id} cannot be read`)]);
  expect(stderr).not.toContain('untouched');
  using((database) => database.exec(/sqlite3 baselines\/history.sqlite "(.*)"/.exec(stderr)[1]));
  expect(await project.storedRuns()).toHaveLength(1);
});
