import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSqlite } from '../../src/history/sqlite.ts';
import { Origin, send } from '../support/origin.ts';
import { Project, ROOT } from '../support/project.ts';
import { judge, runWith, store } from '../support/runs.ts';

const Database = await loadSqlite();
const DB = 'baselines/history.sqlite';
const QUICK = ['run', '--warmup=0', '--iterations=1'];
const RELEASED = join(ROOT, 'test/fixtures/released/2');

function edit(project, sql) {
  new Database(project.path(DB)).exec(`PRAGMA foreign_keys = OFF; ${sql}`).close();
}

/** As a faulty disk would: SQLite has no part in it. */
function changeBytes(project, from, to) {
  writeFileSync(project.path(DB), readFileSync(project.path(DB), 'latin1').replace(from, to), 'latin1');
}

function removalIn(stderr) {
  return /sqlite3 baselines\/history.sqlite "(.*)"/.exec(stderr)[1];
}

function refusal(id) {
  return { exitCode: 4, stderr: expect.stringMatching(new RegExp(`the run ${id} cannot be read .*checksum`)) };
}

describe('a changed digit in the database', () => {
  test.each([
    [['compare', 'head.json']],
    [['compare', 'head.json', '--baseline', 'HEAD']],
    [['publish', 'head.json']],
    [['history']],
    [['history', '--json']],
    [['history', '--csv']],
    [['trend']],
    [['dashboard']],
    [['baseline', 'save', 'v1']],
  ])('stops %j', async (args) => {
    const project = new Project();
    const commit = project.commit();
    const base = runWith({ a: 0.125 }, { commit });
    await store(project, [base]);
    changeBytes(project, '"p50":0.125', '"p50":9.125');
    project.write({ 'head.json': runWith({ a: 0.5 }, { commit }) });
    expect(await project.pacenote(args)).toMatchObject(refusal(base.id));
  });

  test.each([
    "suite = 'defaulu'",
    "testbed = 'other'",
    "testbed_label = 'other'",
    "commit_id = 'abc124'",
    "parents = 'abc122'",
    "branch = 'other'",
    'pull_request = 1',
    'dirty = 1',
    "committed_at = '2026-01-01T00:00:00.000Z'",
    "started_at = '2035-01-01T00:00:00.000Z'",
    'header_checksum = NULL',
  ])('is noticed in what chooses the baseline, before anything is measured: %s', async (change) => {
    const project = new Project();
    const base = runWith({ a: 1 }, { commit: 'abc123' });
    await store(project, [base]);
    edit(project, `UPDATE runs SET ${change}`);
    project.write({ 'head.json': runWith({ a: 4 }) });
    expect(await project.pacenote(['compare', 'head.json'])).toMatchObject(refusal(base.id));
    expect(await project.pacenote([...QUICK, '--', 'touch started'])).toMatchObject(refusal(base.id));
    expect(project.has('started')).toBe(false);
  });

  test('is noticed or harmless, wherever in the file it is', async () => {
    const project = new Project();
    const facts = { id: 'run-1', suite: 'suite-2', commit: 'abc345', branch: 'v6', parents: ['abc789'] };
    await store(project, [runWith({ a: 0.125 }, facts)]);
    const read = () => project.pacenote(['history', '--json', '--suite', facts.suite]);
    const [intact, bytes] = [await read(), readFileSync(project.path(DB), 'latin1')];
    const exitCodes = new Set();
    for (const { 0: digit, index } of bytes.matchAll(/\d/g)) {
      writeFileSync(project.path(DB), bytes.slice(0, index) + (Number(digit) ^ 1) + bytes.slice(index + 1), 'latin1');
      const { exitCode, stdout } = await read();
      exitCodes.add(exitCode);
      if (exitCode === 0) expect(stdout, `byte ${index}`).toBe(intact.stdout);
    }
    expect(exitCodes).toEqual(new Set([0, 4]));
  });

  test.each([
    ['a value', '"p50":0.125', '"p50":9.125'],
    ['an id', 'run-1default', 'run-7default'],
  ])('in %s is mended from the remote, once the run is removed as the error says', async (_, from, to) => {
    const origin = new Origin();
    const runner = origin.checkout();
    const run = runWith({ a: 0.125 }, { id: 'run-1' });
    await send(runner, [run]);
    changeBytes(runner, from, to);
    edit(runner, removalIn((await runner.pacenote(['history'])).stderr));
    expect(await runner.storedRuns('--history', 'git')).toEqual([run]);
  });
});

test('no text that a run may hold passes for damage', async () => {
  const project = new Project();
  const odd = 'é\u0000"\'\\\n😀\ud800';
  const run = runWith({ [odd]: 1e-7 }, { branch: odd, testbed: { id: 'bench', label: odd }, pullRequest: 2 ** 40 });
  await store(project, [run]);
  expect(await project.storedRuns()).toEqual([run]);
});

describe('a database from before the checksums', () => {
  function released() {
    const project = new Project();
    cpSync(join(RELEASED, 'history.sqlite'), project.path(DB));
    return { project, runs: JSON.parse(readFileSync(join(RELEASED, 'runs.json'), 'utf8')).runs };
  }

  test('has them once it was opened, also by several processes at once', async () => {
    const { project, runs } = released();
    const results = await Promise.all([1, 2, 3].map(() => project.spawn(['history', '--json'])));
    expect(results.map(({ stdout }) => JSON.parse(stdout).runs)).toEqual([runs, runs, runs]);
    edit(project, `UPDATE run_documents SET json = replace(json, '"p50":0', '"p50":9') WHERE rowid = 1`);
    expect(await project.pacenote(['history'])).toMatchObject(refusal(runs[0].id));
  });

  test('is not migrated when its pages are damaged', async () => {
    const { project } = released();
    const damaged = readFileSync(project.path(DB)).fill(0xff, 20_480, 24_576);
    writeFileSync(project.path(DB), damaged);
    const { exitCode, stderr } = await project.pacenote(['history']);
    expect([exitCode, stderr]).toEqual([4, expect.stringContaining('left untouched')]);
    expect(readFileSync(project.path(DB)).equals(damaged)).toBe(true);
  });
});

describe('a pinned baseline', () => {
  async function pinned() {
    const project = new Project({ 'head.json': runWith({ a: 0.5 }) });
    const run = runWith({ a: 0.125 }, { notes: ['A note.'] });
    await store(project, [run]);
    await project.pacenote(['baseline', 'save', 'v1']);
    return { project, run, text: project.read('baselines/v1.json') };
  }

  test.each([
    [[...QUICK, '--baseline', 'v1', '--', 'true']],
    [['compare', 'head.json', '--baseline', 'v1']],
    [['compare', 'baselines/v1.json', 'head.json']],
    [['import', 'baselines/v1.json']],
    [['baseline', 'save', 'v2', 'baselines/v1.json']],
  ])('with a changed digit stops %j', async (args) => {
    const { project, text } = await pinned();
    expect(await project.write({ 'baselines/v1.json': text.replace('0.125', '9.125') }).pacenote(args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('baselines/v1.json does not match its checksum'),
    });
  });

  test('may be formatted anew, and edited once its checksum is removed', async () => {
    const { project, text } = await pinned();
    const baseAfter = async (content) => {
      project.write({ 'baselines/v1.json': content });
      return (await judge(project, runWith({ a: 0.5 }), ['--baseline', 'v1'])).report.comparisons[0].base;
    };
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(await baseAfter(JSON.stringify(JSON.parse(text), reversed, '\t').replaceAll('\n', '\r\n'))).toBe(0.125);
    expect(await baseAfter({ ...JSON.parse(text.replace('0.125', '0.25')), checksum: undefined })).toBe(0.25);
  });

  test('is imported without its checksum', async () => {
    const { run, text } = await pinned();
    const other = new Project({ 'v1.json': text });
    await other.pacenote(['import', 'v1.json']);
    expect(await other.storedRuns()).toEqual([{ ...run, notes: [] }]);
  });
});
