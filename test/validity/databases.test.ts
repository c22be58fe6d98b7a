import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { against, change, codesOf, command, configOf, sizes, textOf } from './change.ts';

const POSTGRES = 'postgres://app:hunter22@127.0.0.1/app';
const REDIS = 'redis://127.0.0.1:6379';
const projectWith = (top, tool = {}, files = {}) =>
  change({ ...configOf(tool, top), results: sizes({ a: 100 }), ...files });

test('one database for both setups is refused before either runs, and its address is not shown', async () => {
  const project = projectWith({ setup: 'touch "$PACENOTE_ROOT/ran"' });
  const { exitCode, report } = await command(project, ['run', '--against', 'main', '--json'], {
    DATABASE_URL: POSTGRES,
  });
  expect([exitCode, codesOf(report), project.has('ran')]).toEqual([3, ['shared-state'], false]);
  expect(textOf(report)).toContain('`shared: [DATABASE_URL]`');
  expect(JSON.stringify(report)).not.toContain('hunter22');
});

const PSQL = 'psql() { :; }; psql';
const BY_SIDE = 'case $PACENOTE_SIDE in base) n=1 ;; head) n=2 ;; esac';

test.each([
  ['is declared shared', { setup: 'true', shared: ['DATABASE_URL'] }, { DATABASE_URL: POSTGRES }, false],
  ['is declared by its address', { setup: `: ${REDIS}`, shared: REDIS }, {}, false],
  ['has no setup', {}, { DATABASE_URL: POSTGRES }, false],
  ['is named after the side', { setup: 'true', env: { URL: '${ADMIN}_$PACENOTE_SIDE' } }, { ADMIN: POSTGRES }, false],
  ['is chosen by the script', { setup: `${BY_SIDE}; : ${REDIS}/$n` }, {}, false],
  ['is derived from a shared one', { setup: `${BY_SIDE}; : $REDIS_URL/$n` }, { REDIS_URL: REDIS }, false],
  ['is written into the script', { setup: `n=1; : ${REDIS}/$n` }, {}, true],
  ['is shared beside one that is not', { setup: `${BY_SIDE}; : ${REDIS}/$n` }, { DATABASE_URL: POSTGRES }, true],
  [
    'is shared beside an unrelated one',
    { setup: 'true', env: { T: 'postgres:///t_$PACENOTE_SIDE' } },
    { DATABASE_URL: POSTGRES },
    true,
  ],
  ['only serves to create the others', { setup: `${PSQL} -d postgres; psql -d b_$PACENOTE_SIDE` }, {}, false],
  ['is named by a flag', { setup: `${PSQL} -U app -d bench -f schema.sql` }, {}, true],
  ['is named by its position', { setup: `${PSQL} -U app bench` }, {}, true],
  ['is declared by its name', { setup: `${PSQL} -d bench`, shared: 'bench' }, {}, false],
  ['has a server for each side', { setup: `${BY_SIDE}; ${PSQL} -p 600$n bench` }, {}, false],
  ['is only a word of a statement', { setup: `${PSQL} -U app -c vacuum\\ analyze` }, {}, false],
  ['is named by DB_NAME', { setup: 'true' }, { DB_NAME: 'app' }, true],
  ['is named by PGDATABASE', { setup: 'true' }, { PGDATABASE: 'app' }, true],
])('a database that %s', async (_, top, env, isRefused) => {
  expect(codesOf(await against(projectWith(top), {}, env))).toEqual(isRefused ? ['shared-state'] : []);
});

test.runIf(process.platform === 'linux')('an address that only a nested script derives counts too', async () => {
  const files = { 'run.sh': `${BY_SIDE}; REDIS_URL=$REDIS_URL/$n cat results` };
  const project = projectWith({ setup: 'true' }, { command: 'sh run.sh' }, files);
  expect(codesOf(await against(project, {}, { REDIS_URL: REDIS }))).toEqual([]);
});

test.each([
  ['sqlite://OUTSIDE/app.db', {}, ['shared-state']],
  ['OUTSIDE/app', {}, ['shared-state']],
  ['OUTSIDE/app.db', { QUEUE: '$PWD/queue.db' }, ['shared-state']],
  ['OUTSIDE/input.db', {}, []],
  ['sqlite:///app.db', {}, []],
  ['file:./app.db', {}, []],
])('the database file %s beside %j raises %j', async (address, env, codes) => {
  const DATABASE_URL = address.replace('OUTSIDE', new Project({ 'input.db': 'only read' }).folder);
  expect(codesOf(await against(projectWith({ setup: 'true', env }), {}, { DATABASE_URL }))).toEqual(codes);
});

test.runIf(process.platform === 'linux').each([
  ['store', true],
  ['.global-cache', false],
])('a SQLite file %s that only the application knows of', async (name, isFound) => {
  const store = new Project().path(name);
  const files = { 'migrate.sh': `printf 'SQLite format 3\\0' > ${store}`, 'app.sh': `cat results; : < ${store}` };
  const report = await against(projectWith({ setup: 'sh migrate.sh' }, { command: 'sh app.sh' }, files));
  expect(textOf(report).includes(`the database \`${store}\``)).toBe(isFound);
});
