import { chownSync, readdirSync } from 'node:fs';
import { execaSync } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { examples } from '../support/docs.ts';
import { Origin } from '../support/origin.ts';
import { Project } from '../support/project.ts';
import { against, change, codesOf, command, configOf, verdictsOf } from './change.ts';

const recipe = (title) =>
  examples('yaml').find(({ page, heading }) => page === 'docs/validity.md' && heading === title).code;

/** A change that drops the index that 200 lookups need. */
function droppedIndex(config, fill) {
  const table = `drop table if exists items; create table items (id integer); ${fill};`;
  const lookups = Array.from({ length: 200 }, (_, id) => `select count(*) from items where id = ${id};`).join('\n');
  const base = {
    'pacenote.yml': config,
    'lookup.sql': lookups,
    'schema.sql': `${table} create index by_id on items (id); analyze;`,
  };
  return change(base, { 'schema.sql': table });
}

const FILL =
  'with recursive n(id) as (select 1 union all select id + 1 from n where id < 30000) insert into items select id from n';
const FEW_PAIRS = { iterations: 6, warmup: 0 };

/** It listens only on a socket in its own folder, and refuses to run as root. */
function startPostgres() {
  const bin = `/usr/lib/postgresql/${readdirSync('/usr/lib/postgresql').at(-1)}/bin`;
  const { folder } = new Project();
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execaSync('id', [flag, 'postgres']).stdout));
  const owner = process.getuid() === 0 ? { uid, gid } : {};
  if (owner.uid) chownSync(folder, uid, gid);
  const call = (program, ...args) =>
    execaSync(`${bin}/${program}`, ['--pgdata', `${folder}/data`, ...args], { ...owner, cwd: folder });
  call('initdb', '--no-sync', '--auth=trust', '--username=bench');
  call('pg_ctl', 'start', '--log', `${folder}/log`, '--options', `-k ${folder} -c listen_addresses= -c fsync=off`);
  onTestFinished(() => void call('pg_ctl', 'stop', '--mode=immediate'));
  return { PGHOST: folder, PGUSER: 'bench' };
}

test('the PostgreSQL recipe sees a dropped index, and one database for both sides is refused', async () => {
  const env = startPostgres();
  const apart = await against(droppedIndex(recipe('PostgreSQL'), FILL), FEW_PAIRS, env);
  expect([verdictsOf(apart), codesOf(apart)]).toEqual([['lookup regressed'], []]);
  const together = droppedIndex(recipe('PostgreSQL').replaceAll('_$PACENOTE_SIDE', ''), FILL);
  expect(codesOf(await against(together, { iterations: 1, warmup: 0 }, env))).toEqual(['shared-state']);
});

test('the SQLite recipe sees a dropped index', async () => {
  const report = await against(droppedIndex(recipe('SQLite'), FILL), FEW_PAIRS);
  expect([verdictsOf(report), codesOf(report)]).toEqual([['lookup regressed'], []]);
});

test.each([
  ['pointers, which are refused, where git would fetch the content', true, false],
  ['content, where git would leave pointers', false, true],
])('both sides get Git LFS %s', async (_, smudges, hasContent) => {
  const size = `echo "[{\\"name\\":\\"a\\",\\"unit\\":\\"bytes\\",\\"value\\":$(cat data/* | wc -c)}]"`;
  const origin = new Origin({ ...configOf({ command: size }), '.gitattributes': '*.bin filter=lfs -text' });
  origin.developer.git('lfs', 'install', '--local', '--force');
  origin.push({ 'data/big.bin': 'x'.repeat(50_000) });
  const runner = origin.checkout(origin.push());
  runner.git('lfs', 'install', '--local', '--skip-smudge');
  if (hasContent) runner.git('lfs', 'pull');
  if (smudges) runner.git('lfs', 'install', '--local', '--force');
  const report = await against(runner, { against: 'HEAD~1' });
  if (hasContent) expect(report.comparisons).toMatchObject([{ verdict: 'unchanged', base: 50_000, head: 50_000 }]);
  else expect([report.verdict, codesOf(report)]).toEqual(['failed', ['lfs-pointers']]);
});

test("init's config measures a change to nothing but a workspace's lockfile", async () => {
  const store = new Project();
  for (const [version, size] of [
    ['1.0.0', 100],
    ['1.0.1', 400],
  ]) {
    store.write({ 'package.json': { name: 'dep', version }, 'index.js': `console.log('BenchmarkA 1 ${size} ms/op')` });
    await store.exec('npm', ['pack', '--silent']);
  }
  const lockfile = (version) => ({
    'package-lock.json': {
      lockfileVersion: 3,
      packages: {
        '': { workspaces: ['api'] },
        api: { dependencies: { dep: '^1.0.0' } },
        'node_modules/api': { resolved: 'api', link: true },
        'node_modules/dep': { version, resolved: `file:${store.path(`dep-${version}.tgz`)}` },
      },
    },
  });
  const manifest = { dependencies: { dep: '^1.0.0' }, scripts: { bench: `node -e "require('dep')"` } };
  const files = { '.gitignore': 'node_modules', 'package.json': { workspaces: ['api'] }, 'api/package.json': manifest };
  const project = change({ ...files, ...lockfile('1.0.0') }, lockfile('1.0.1'));
  const api = { folder: project.path('api') };
  await command(api, ['init']);
  const offline = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_loglevel: 'silent' };
  const { comparisons, run } = await against(api, { iterations: 1 }, offline);
  expect(comparisons, JSON.stringify(run.benchmarks)).toMatchObject([{ base: 0.1, head: 0.4 }]);
});

test('a server that keeps one request in 25 waiting has regressed, although its median is as before', async () => {
  const server = (wait) => ({
    'server.cjs': `let count = 0;
      require('http').createServer((_, response) => (${wait} && ++count % 25 === 0 ? setTimeout(() => response.end(), ${wait}) : response.end()))
        .listen(process.env.PORT, '127.0.0.1')`,
  });
  const api = { http: '/', concurrency: 2, iterations: 100, gate: { 'latency.p50': '200%' } };
  const config = { server: { run: `"${process.execPath}" server.cjs` }, rounds: 8, warmup: 20, benchmarks: { api } };
  const report = await against(change({ 'pacenote.yml': config, ...server(0) }, server(150)));
  const regressed = report.comparisons.filter(({ verdict }) => verdict === 'regressed');
  expect(regressed.map(({ metric, statistic }) => `${metric} ${statistic}`).join()).toMatch(/throughput|latency p99/);
});
