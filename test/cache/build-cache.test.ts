import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { startCacheService } from '../support/cache-service.ts';
import { pushEvent } from '../support/events.ts';
import { Project } from '../support/project.ts';
import { startBucket } from '../support/s3.ts';

/** The program that it makes says which source and compiler it is of, and reads `data` by an absolute path. */
const COMPILER = `#!/bin/sh
echo "$(cat source)" >> "$TOOLS/built"
mkdir -p out
echo "echo $(cat source) $(cat "$TOOLS/version") $MODE \\$(cat $PWD/data) >> $TOOLS/ran" > out/app
`;
const BUILD = { run: 'sh make.sh', outputs: ['out'] };

function projectWith(config = {}, files = {}) {
  const tools = new Project({ 'bin/compile': COMPILER, version: 'v1' });
  chmodSync(tools.path('bin/compile'), 0o755);
  const benchmarks = { app: { command: 'sh out/app', gate: { latency: '1000%', cpu_time: 'off' } } };
  const project = Project.withConfig(
    { build: BUILD, warmup: 0, iterations: 2, benchmarks, ...config },
    { '.gitignore': 'out\nextra\n', 'make.sh': 'compile', source: 'old', data: 'old-data', ...files },
  );
  const base = project.commit();
  const env = { TOOLS: tools.folder, PATH: `${tools.path('bin')}:${process.env.PATH}` };
  const take = (name) => {
    const lines = tools.has(name) ? tools.read(name).trim().split('\n') : [];
    rmSync(tools.path(name), { force: true });
    return lines;
  };
  /** What was built, and what ran, since the last look. */
  const look = () => ({ built: take('built'), ran: [...new Set(take('ran'))].sort() });
  const cache = tools.path('kept');
  const pacenote = async ([command, ...args], more = {}) => {
    project.git('clean', '-ffxdq');
    const { all, exitCode } = await project.pacenote([command, '--build-cache', cache, ...args], { ...env, ...more });
    expect(exitCode, all).toBe(0);
    return { all, ...look() };
  };
  const entries = () => (existsSync(cache) ? readdirSync(cache).filter((name) => name.endsWith('.gz')) : []);
  const change = () => project.commit({ source: 'new', data: 'new-data' });
  const against = (more) => pacenote(['run', '--against', base, '--fail-on', 'never'], more);
  return { project, tools, base, env, cache, entries, look, pacenote, change, against };
}

const BOTH = ['new v1 new-data', 'old v1 old-data'];

test("a run leaves the build that a later one restores as its base, with the base's own paths", async () => {
  const { pacenote, change, against, cache, entries, project } = projectWith();
  expect((await pacenote(['run'])).built).toEqual(['old']);
  const [entry] = entries();
  change();
  expect(await against()).toMatchObject({ built: ['new'], ran: BOTH, all: expect.stringContaining('Restored') });
  expect(project.json('pacenote-results/run.json').launch.build).toBe('sh make.sh');

  truncateSync(join(cache, entry), readFileSync(join(cache, entry)).length - 6);
  const damaged = await against();
  expect(damaged).toMatchObject({ built: ['new', 'old'], ran: BOTH });
  expect(damaged.all).toContain('could not be unpacked');
  // That run has replaced the entry, from a temporary checkout.
  expect(await against()).toMatchObject({ built: ['new'], ran: BOTH });
});

test('a build is not used once its compiler, or a variable that it reads, has changed', async () => {
  const { pacenote, change, against, tools, env } = projectWith();
  await pacenote(['run'], { UNREAD: '1' });
  change();
  expect((await against({ UNREAD: '2' })).built).toEqual(['new']);

  tools.write({ version: 'v2' });
  expect((await against()).ran).toEqual(['new v2 new-data', 'old v2 old-data']);

  const fast = await against({ MODE: 'fast' });
  expect(fast.ran).toEqual(['new v2 fast new-data', 'old v2 fast old-data']);
  expect(fast.all).toContain('the variable MODE has changed');

  // The old compiler is still there, further along PATH.
  tools.write({ 'other/compile': COMPILER.replace('$MODE', 'other') });
  chmodSync(tools.path('other/compile'), 0o755);
  const other = await against({ MODE: 'fast', PATH: `${tools.path('other')}:${env.PATH}` });
  expect(other.ran).toEqual(['new v2 other new-data', 'old v2 other old-data']);
});

test.each([
  [
    'lacks a file that the benchmark would do without',
    { 'make.sh': 'compile; echo "echo extra >> $TOOLS/ran" > extra; echo "[ ! -e extra ] || . ./extra" >> out/app' },
    {},
    'lacks `extra`',
  ],
  ['lacks a file that setup needs', { 'make.sh': 'compile; touch extra' }, { setup: 'cat extra' }, '"setup" failed'],
  [
    'hides the path where it was built',
    { 'make.sh': 'compile; echo "cat \\$(echo $(pwd | base64 -w0) | base64 -d)/data" >> out/app' },
    {},
    'looks for `data`',
  ],
])('a restored build that %s is built afresh', async (_, files, config, cause) => {
  const { pacenote, change, against, project } = projectWith(config, files);
  await pacenote(['run']);
  change();
  expect((await against()).built).toEqual(['new', 'old']);
  expect(project.read('pacenote-results/report.md')).toContain(cause);
  expect(project.json('pacenote-results/report.json').comparisons.map(({ pairs }) => pairs)).toEqual([2]);
});

test('a build that may not be that of its commit, or that holds a secret, is not stored', async () => {
  const { project, env, cache, entries } = projectWith({}, { 'make.sh': 'compile; echo "# $API_TOKEN" >> out/app' });
  const run = async (more) => (await project.pacenote(['run', '--build-cache', cache], { ...env, ...more })).all;
  expect(await run({ API_TOKEN: 'example-token-1234' })).toContain('holds the value of API_TOKEN');
  expect(await run()).toMatch(/used `?out`?, which git does not track/);
  project.git('clean', '-ffxdq');
  project.write({ source: 'edited' });
  expect(await run()).toContain('differs from its commit');
  expect(entries()).toEqual([]);
});

test("a build that links into a cache of the user's is not restored once the head has built there", async () => {
  const script = `place="$TOOLS/.cache/$(pwd | cksum | cut -d' ' -f1)"; mkdir -p "$place"; ln -s "$place" out; compile`;
  const { pacenote, change, against } = projectWith({}, { 'make.sh': script });
  expect((await pacenote(['run'])).all).toContain('Added the result');
  change();
  expect((await against()).ran).toEqual(BOTH);
});

test('a build that fails only while it is watched starts over from a clean checkout', async () => {
  const { pacenote, entries } = projectWith(
    {},
    { 'make.sh': "mkdir out && ! grep -qs '^TracerPid:.[1-9]' /proc/self/status && compile" },
  );
  expect(await pacenote(['run'], { CI: 'true' })).toMatchObject({ built: ['old'], ran: ['old v1 old-data'] });
  expect(entries()).toEqual([]);
});

test('bisect and versus build each commit once', async () => {
  const { project, base, pacenote, change } = projectWith({
    variants: { old: { ref: 'HEAD~1' }, new: { ref: 'HEAD' } },
  });
  const head = change();
  expect(await pacenote(['bisect', base, head])).toMatchObject({ built: ['old', 'new'], ran: BOTH });
  expect(await pacenote(['bisect', base, head])).toMatchObject({ built: [], ran: BOTH });
  expect(await pacenote(['versus'])).toMatchObject({ built: [], ran: BOTH });
  expect(project.has('out')).toBe(false);
});

test('in S3, only the default branch adds a build, and a store that refuses costs no result', async () => {
  const bucket = await startBucket();
  const { project, base, env, change, look } = projectWith();
  const run = (options, more) => {
    project.git('clean', '-ffxdq');
    return project.run({
      buildCache: 's3://bench/ci',
      ...options,
      env: { ...env, ...bucket.env, CI: 'true', ...more },
    });
  };
  bucket.faults.push([403, 'AccessDenied']);
  expect(JSON.stringify(await run())).toMatch(/not added to the build cache, because .* 403 AccessDenied/);
  await run();
  const stored = [...bucket.objects];
  expect(stored.map(([name]) => name)).toEqual([expect.stringMatching(/^ci\/builds\/pacenote-build-\w{64}\.gz$/)]);

  project.git('checkout', '--quiet', '-b', 'feature');
  change();
  look();
  await run({ against: base });
  expect(look()).toEqual({ built: ['new'], ran: BOTH });
  await run({ against: base }, { CFLAGS: '-O0' });
  expect(look().built).toEqual(['new', 'old']);
  expect([...bucket.objects]).toEqual(stored);

  project.git('checkout', '--quiet', 'main');
  await run({ against: 'feature' });
  expect(look().built).toEqual(['old', 'new']);
  expect(bucket.objects.size).toBe(1);
});

test("the Action keeps a push's build in GitHub's cache, where a pull request only reads", async () => {
  const [{ runAction }, service] = await Promise.all([startRunner({ uploads: false }), startCacheService()]);
  const { project, tools, base, env, change, look } = projectWith();
  // The artifact's upload fails with this token, which is not what is tested here.
  const job = { ...env, ...service.env, RUNNER_TEMP: tools.folder };
  const event = pushEvent(base);
  event.payload.repository.default_branch = 'main';
  const push = await runAction(project, { event, env: job });
  expect(service.entries, push.all).toMatchObject([{ isWhole: true }]);

  project.git('clean', '-ffxdq');
  change();
  look();
  const inputs = { against: base, 'fail-on': 'never' };
  const pull = await runAction(project, { pull: { number: 7, base }, inputs, env: job });
  expect(look(), pull.all).toEqual({ built: ['new'], ran: BOTH });
  expect(service.entries).toHaveLength(1);
  expect(tools.has('pacenote-build.gz')).toBe(false);
});

test('a build that fails, and a place that is none, get clear errors', async () => {
  const project = Project.withConfig({ build: ['echo no rule >&2', 'exit 2'], benchmarks: { a: { command: 'true' } } });
  const failed = await project.pacenote(['run']);
  expect([failed.exitCode, failed.all]).toEqual([3, expect.stringMatching(/"build" exited with code 2.*no rule/s)]);
  expect((await project.pacenote(['run', '--build-cache', 'gs://b'])).all).toContain('Expected a folder, s3://');
  expect((await project.pacenote(['run', '--build-cache', 'ci'])).all).toContain('only in GitHub Actions');
});
