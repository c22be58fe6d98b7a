import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomLcg } from 'd3-random';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { loadSqlite } from '../../src/history/sqlite.ts';
import { DIST, Project, ROOT } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

// Stores the same large run under ever new ids, with the product's own code. Once a run is stored, it prints the id
// and the milliseconds that storing took.
const WRITER = `
  import { readFileSync, writeSync } from 'node:fs';
  import { HistoryDatabase } from './src/history/database.ts';
  const run = JSON.parse(readFileSync('run.json', 'utf8'));
  const database = await HistoryDatabase.open('baselines/history.sqlite');
  for (;;) {
    const id = crypto.randomUUID();
    const start = performance.now();
    database.add([{ ...run, id }]);
    writeSync(1, id + ' ' + (performance.now() - start) + '\\n');
  }`;

test('100 kills while storing leave every run whole or absent', { timeout: 300_000 }, async () => {
  const writer = join(DIST, '../killed-writer.js');
  buildSync({
    stdin: { contents: WRITER, resolveDir: ROOT },
    outfile: writer,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['better-sqlite3'],
  });
  const run = runWith(Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`benchmark-${index}`, index])));
  const project = new Project({ 'run.json': run });
  const random = randomLcg(1);
  const confirmed = [];
  let killedInTransaction = 0;
  for (let kill = 0; kill < 100; kill++) {
    const child = project.exec(process.execPath, [writer]);
    // The moment of the kill follows the writer's own pace, so that it falls within a write on any machine.
    const [firstLines] = await once(child.stdout, 'data');
    await sleep(random() * Number.parseFloat(String(firstLines).split(' ')[1]));
    child.kill('SIGKILL');
    confirmed.push(...((await child).stdout.match(/[\w-]{36}/g) ?? []));
    if (project.has('baselines/history.sqlite-journal')) killedInTransaction++;
  }
  expect(killedInTransaction).toBeGreaterThan(0);
  expect(confirmed.length).toBeGreaterThanOrEqual(100);

  const stored = await project.storedRuns('--limit', '1');
  const database = new (await loadSqlite())(project.path('baselines/history.sqlite'));
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  const rows = database.prepare('SELECT id, json FROM runs LEFT JOIN run_documents ON run_id = id').all();
  database.close();
  expect(rows.filter(({ id, json }) => json !== JSON.stringify({ ...run, id })).map(({ id }) => id)).toEqual([]);
  expect(rows.map(({ id }) => id)).toEqual(expect.arrayContaining([...confirmed, stored[0].id]));
});
