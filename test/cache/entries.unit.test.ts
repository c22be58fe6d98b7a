import { readdirSync, readFileSync, readlinkSync, realpathSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unpack } from '../../src/cache/archive.ts';
import { relocate } from '../../src/cache/relocate.ts';
import { folderStore } from '../../src/cache/stores/folder.ts';
import { nameOf } from '../../src/cache/stores/store.ts';
import { differingNames, variablesOf } from '../../src/cache/variables.ts';
import { Secrets } from '../../src/model/secrets.ts';
import { Project } from '../support/project.ts';

const MANIFEST = {
  key: '',
  top: '/old',
  startedAt: 0,
  files: [],
  programs: [],
  scripts: [],
  variables: {},
  leftOut: [],
};
const file = (path, more) => ({ kind: 'file', path, size: 1, mode: 0o644, time: 0, ...more });
const entryOf = (items, content = 'x') => gzipSync(`${JSON.stringify({ ...MANIFEST, items })}\n${content}`);

function unpacking(entry) {
  const project = new Project({ entry, 'into/.keep': '' });
  const done = unpack(project.path('entry'), project.path('into'), async () => {}, new AbortController().signal);
  return { project, done };
}

test.each([
  ['climbs out', [file('../escaped')], 'not valid'],
  ["enters git's folder", [{ kind: 'folder', path: '.git' }, file('.git/config')], 'not valid'],
  ['writes through a link', [{ kind: 'link', path: 'up', target: '..' }, file('up/escaped')], 'none of its folders'],
  ['writes over a link', [{ kind: 'link', path: 'a', target: '../escaped' }, file('a')], 'EEXIST'],
  ['sets the user id', [file('a', { mode: 0o4755 })], 'not valid'],
  ['is too large', [file('a', { size: 3e9 })], 'not valid'],
  ['holds too little', [file('a', { size: 2 })], 'cut off'],
  ['holds too much', [], 'more than it lists'],
])('an entry that %s is refused', async (_, items, cause) => {
  const { project, done } = unpacking(entryOf(items));
  await expect(done).rejects.toThrow(cause);
  expect(readdirSync(project.folder).sort()).toEqual(['entry', 'into']);
});

test('an entry whose checksum is wrong is refused', async () => {
  const entry = entryOf([file('a')]);
  await expect(unpacking(entry).done).resolves.toMatchObject({ items: [{ path: 'a' }] });
  entry[entry.length - 6] ^= 1;
  await expect(unpacking(entry).done).rejects.toThrow('incorrect data check');
});

test.each(['/builds/a/b', `/home/${'long/'.repeat(20)}shop`])('a build from %s names its new checkout', (old) => {
  const project = new Project({ text: `${old}/a ${old}-data`, binary: `\0${old}/text\0${old}\0` });
  symlinkSync(`${old}/text`, project.path('link'));
  const items = [
    file('text', { holdsTop: 'text' }),
    file('binary', { holdsTop: 'binary' }),
    { kind: 'link', path: 'link', target: `${old}/text` },
  ];
  const release = relocate({ ...MANIFEST, top: old, items }, project.folder, project.folder, {});
  expect(project.read('text')).toBe(`${project.folder}/a ${old}-data`);
  expect(readlinkSync(project.path('link'))).toBe(project.path('text'));
  const [, inner, top] = project.read('binary').split('\0');
  expect([top.length, realpathSync(inner)]).toEqual([old.length, project.path('text')]);
  release();
  expect(() => readFileSync(inner)).toThrow('ENOENT');
});

test("a folder drops its oldest entries beyond 10 GB, and none of the user's files", async () => {
  const [oldest, older, added] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
  const project = new Project({ [nameOf(oldest)]: '', [nameOf(older)]: '', 'notes.gz': '', new: 'x' });
  for (const [time, name] of ['notes.gz', nameOf(oldest), nameOf(older)].entries()) {
    // A file with a hole takes no space.
    truncateSync(project.path(name), 6e9);
    utimesSync(project.path(name), time, time);
  }
  await folderStore({ name: '.', path: project.folder }).put(added, project.path('new'), '');
  expect(readdirSync(project.folder).sort()).toEqual(['new', 'notes.gz', nameOf(older), nameOf(added)]);
});

test("the key has the variables that decide on a build, and none of a job's or a side's own", () => {
  const ofConfig = { BIN: '$PWD/bin', DATABASE_URL: 'postgres://localhost/app_$PACENOTE_SIDE' };
  const variables = (top, side, more, script = 'make') => {
    const env = { BIN: `${top}/bin`, DATABASE_URL: `postgres://localhost/app_${side}`, PACENOTE_SIDE: side, ...more };
    const site = { top, variant: { launch: { env: ofConfig } } };
    return variablesOf(site, { env, words: [script] }, { root: '/home/shop', secrets: new Secrets() });
  };
  const head = variables('/home/shop', 'head', { GITHUB_RUN_ID: '1', API_TOKEN: 'example-token-1234' });
  expect(variables('/tmp/a/shop', 'base', { GITHUB_RUN_ID: '2' }).decisive).toEqual(head.decisive);
  expect(head.private.map(([name]) => name)).toEqual(['API_TOKEN', 'DATABASE_URL']);
  for (const name of ['CXXFLAGS', 'CC', 'RUSTUP_TOOLCHAIN', 'GOAMD64', 'NODE_ENV', 'npm_config_omit'])
    expect(variables('/home/shop', 'head', { [name]: 'x' }).decisive).toContainEqual([name, 'x']);
  expect(variables('/home/shop', 'head', {}, 'make $PACENOTE_SIDE').decisive).toContainEqual(['PACENOTE_SIDE', 'head']);
});

function variablesIn(top, env, { script = 'make', ofConfig = {} } = {}) {
  const site = { top, variant: { launch: { env: ofConfig } } };
  return variablesOf(site, { env, words: [script] }, { root: '/home/shop', secrets: new Secrets(env) });
}

test.each([
  ['PACENOTE_ROOT', '/home/shop', '/home/shop'],
  ['GITHUB_REF', 'refs/heads/main', 'refs/pull/7/merge'],
  ['CI_MERGE_REQUEST_IID', undefined, '7'],
  ['LICENSE_TOKEN', 'example-token-1234', ''],
])("%s tells a push's build from a base's, where a script names it", (name, ofPush, ofBase) => {
  const both = (script) => [
    variablesIn('/home/shop', { [name]: ofPush }, { script }),
    variablesIn('/tmp/a/shop', { [name]: ofBase }, { script }),
  ];
  const [[push, base], [namingPush, namingBase]] = [both('make'), both(`make $${name}`)];
  expect(base.decisive).toEqual(push.decisive);
  expect(differingNames(push.others, base.others)).toEqual([name]);
  expect(namingBase.decisive).not.toEqual(namingPush.decisive);
});

test("no output may hold the password in an address, or a short secret, and a token's value is in no key", () => {
  const env = { PIP_INDEX_URL: 'https://ci:s3cr3t-Xy91@example.com/simple', DB_PASSWORD: 'q7#Lm2_x' };
  const values = variablesIn('/home/shop', env).private.map(([, value]) => value);
  expect(values).toEqual(expect.arrayContaining(['s3cr3t-Xy91', 'q7#Lm2_x']));
  const withToken = (API_TOKEN) => variablesIn('/home/shop', { API_TOKEN }, { script: 'make $API_TOKEN' }).decisive;
  expect(withToken('example-token-1234')).toEqual(withToken('example-token-5678'));
});
