import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { LOG } from '../support/change.ts';
import { servePrivately } from '../support/git-server.ts';
import { Origin } from '../support/origin.ts';
import { Project } from '../support/project.ts';

const FILES = ['-c', 'protocol.file.allow=always'];
const SSH_ADDRESS = 'git@127.0.0.1:acme/lib';
/** A machine with no key. It connects to nothing. */
const NO_SSH = { GIT_SSH_COMMAND: 'false' };

const showing = (script) => ({
  'pacenote.yml': {
    setup: `echo $PACENOTE_SIDE $(${script}) ${LOG}`,
    warmup: 0,
    iterations: 1,
    benchmarks: { a: { command: 'true' } },
  },
});

/** Its last commit moves the submodule `lib` from "one" to "two". The only address that it knows for it is ssh. */
function withSubmodule(script, library = new Origin({ version: 'one' })) {
  const project = new Project(showing(script));
  project.commit();
  project.git(...FILES, 'submodule', '--quiet', 'add', library.url, 'lib');
  project.git(...FILES, 'submodule', '--quiet', 'update', '--init', '--recursive');
  project.git('config', '--file', '.gitmodules', 'submodule.lib.url', SSH_ADDRESS);
  project.commit();
  library.push({ version: 'two' });
  project.git('-C', 'lib', 'pull', '--quiet', '--no-recurse-submodules');
  project.commit();
  project.git('submodule', '--quiet', 'sync');
  return { project, library };
}

function makeShallow(project, library) {
  project.git('submodule', '--quiet', 'deinit', 'lib');
  project.git('config', 'submodule.lib.url', library.url);
  rmSync(project.path('.git/modules/lib'), { recursive: true });
  project.git(...FILES, 'submodule', '--quiet', 'update', '--init', '--depth=1');
  project.git('submodule', '--quiet', 'sync');
}

test("a submodule with an ssh address comes from the checkout's objects, with its tags and its own submodules", async () => {
  const library = new Origin({ version: 'one' });
  library.developer.git(...FILES, 'submodule', '--quiet', 'add', new Origin({ word: 'nested' }).url, 'inner');
  library.push();
  library.bare.git('tag', 'v1', 'main');
  const script = 'cat lib/version lib/inner/word; git -C lib describe --tags --abbrev=0';
  const { project } = withSubmodule(script, library);
  const config = project.read('.git/config');
  await project.run({ against: 'HEAD~1', env: NO_SSH });
  expect(project.read('log')).toBe('head twonestedv1\nbase onenestedv1\n');
  expect([project.read('.git/config'), project.git('status', '--porcelain', '-uno')]).toEqual([config, '']);
});

test("a submodule's commit that the checkout lacks is fetched with the job's token, or is named", async () => {
  const { project, library } = withSubmodule('cat lib/version');
  makeShallow(project, library);
  const refused = await project.pacenote(['run', '--against', 'HEAD~1'], NO_SSH);
  expect([refused.exitCode, refused.stderr]).toEqual([
    3,
    expect.stringContaining(`"lib" needs the commit ${library.first}`),
  ]);

  const server = await servePrivately({ 'acme/lib': library });
  project.write({ log: '' }).git('remote', 'add', 'origin', `${server}/acme/lib`);
  const { runAction } = await startRunner({ uploads: false });
  const inputs = { against: 'HEAD~1', history: 'none' };
  const { exitCode, all } = await runAction(project, { inputs, env: { ...NO_SSH, GITHUB_SERVER_URL: server } });
  expect([exitCode, project.read('log')], all).toEqual([0, 'head two\nbase one\n']);
});

test('a submodule that the checkout does without need not be within reach', async () => {
  const clone = new Project();
  clone.git('clone', '--quiet', withSubmodule('ls lib').project.folder, '.');
  await clone.run({ against: 'HEAD~1', env: NO_SSH });
  expect(clone.read('log')).toBe('head\nbase\n');
});

test.each(['blob:none', 'tree:0'])(
  'a sparse clone with the filter %s and no credentials gives the base its own config and the same folders',
  async (filter) => {
    const origin = new Origin({ ...showing('echo old; cat */version'), 'app/version': 'one', 'other/version': '!' });
    origin.push({ ...showing('echo new; cat */version'), 'app/version': 'two' });
    const server = await servePrivately({ 'acme/shop': origin });
    const runner = new Project();
    runner.git('clone', '--quiet', '--depth=1', '--sparse', `--filter=${filter}`, origin.url, '.');
    runner.git('sparse-checkout', 'set', 'app');
    runner.git('remote', 'set-url', 'origin', `${server}/acme/shop`);
    const { runAction } = await startRunner({ uploads: false });
    const inputs = { against: 'base', history: 'none' };
    const { exitCode, all } = await runAction(runner, { inputs, env: { GITHUB_SERVER_URL: server } });
    expect([exitCode, runner.read('log')], all).toEqual([0, 'head new two\nbase old one\n']);
  },
);

const hasSecondFileSystem = existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev;

test.runIf(hasSecondFileSystem)("the base is on the checkout's file system when TMPDIR is on another", async () => {
  const TMPDIR = mkdtempSync('/dev/shm/pacenote-test-');
  onTestFinished(() => rmSync(TMPDIR, { recursive: true }));
  const above = new Project();
  const project = new Project(showing('stat -c %d .'), above.path('shop'));
  project.commit();
  await project.run({ against: 'HEAD', env: { TMPDIR } });
  const { dev } = statSync(project.folder);
  expect(project.read('log')).toBe(`head ${dev}\nbase ${dev}\n`);
  expect([readdirSync(above.folder), readdirSync(TMPDIR)]).toEqual([['shop'], []]);
});

test('a TMPDIR that does not exist gets a message under --against', async () => {
  const project = new Project(showing('true'));
  project.commit();
  const { exitCode, stderr } = await project.pacenote(['run', '--against', 'HEAD'], { TMPDIR: project.path('absent') });
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining('set TMPDIR to another folder')]);
  expect(stderr).not.toContain('fault of its own');
});

test("the base's path is as long as the checkout's", async () => {
  const config = { warmup: 0, iterations: 1, benchmarks: { a: { command: 'pwd -P >> "$PACENOTE_ROOT/paths"' } } };
  const project = new Project({ 'pacenote.yml': config }, new Project().path('a/deep/földer/shop'));
  const against = project.commit();
  project.commit();
  await project.run({ against });
  const [first, second] = project.read('paths').trim().split('\n');
  expect(first).not.toBe(second);
  expect(Buffer.byteLength(first)).toBe(Buffer.byteLength(second));
});
