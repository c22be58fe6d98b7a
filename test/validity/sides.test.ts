import { chmodSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { bisect } from '../../src/index.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import { Origin } from '../support/origin.ts';
import { CLEAN_ENV, Project, temporaryFolder } from '../support/project.ts';
import {
  against,
  change,
  codesOf,
  command,
  configOf,
  headlineOf,
  measure,
  sizes,
  textOf,
  verdictsOf,
} from './change.ts';

const SMALL = { results: sizes({ a: 100 }) };
const LARGE = { results: sizes({ a: 400 }) };

test('the same code on both sides is a warning in the headline, and a sound comparison has none', async () => {
  const project = change({ ...configOf(), ...SMALL });
  expect(codesOf(await against(project, { against: 'HEAD' }))).toEqual(['same-commit']);
  expect(headlineOf(project)).toBe('### ⚠️ No change (same code on both sides) in `default`');
  expect((await against(project)).doubts).toBeUndefined();
  expect(headlineOf(project)).toBe('### ✅ No change in `default`');
});

function programChange(env) {
  const program = (size) => ({ 'bin/app': `#!/bin/sh\necho '${sizes({ a: size })}'\n` });
  const project = new Project({ ...configOf({ command: 'app' }, { env }), ...program(100) });
  chmodSync(project.path('bin/app'), 0o755);
  const base = project.commit();
  project.git('checkout', '--quiet', '-b', 'feature');
  return { project, base, slow: project.commit(program(400)) };
}

test("$PWD is each side's own folder, in a run and in a bisection", async () => {
  const { project, base, slow } = programChange({ PATH: '$PWD/bin:$PATH' });
  const env = { ...CLEAN_ENV, PWD: project.folder };
  const report = await against(project, {}, env);
  expect([verdictsOf(report), codesOf(report)]).toEqual([['a regressed'], []]);
  const found = await bisect({ cwd: project.folder, env, good: base, bad: project.commit() });
  expect(found.commit).toBe(slow);
});

test("a pull request's job may measure its base in a step of its own, until there is something to compare it with", async () => {
  const project = change({ ...configOf(), ...SMALL }, LARGE);
  const env = { ...buildkiteJob().env, ...ON_PULL_REQUEST };
  await measure(project, { out: 'head' }, env);
  project.git('checkout', '--quiet', 'main');
  const { run, doubts } = await measure(project, { out: 'base' }, env);
  expect([run.notes, doubts]).toEqual([[expect.stringContaining('measured the base')], undefined]);
  expect((await command(project, ['compare', 'base/run.json', 'head/run.json'])).exitCode).toBe(1);
  await expect(measure(project, { against: 'feature' }, env)).rejects.toThrow('which is its base');
  await measure(project);
  await expect(measure(project, {}, env)).rejects.toThrow('which is its base');
});

test('scripts that clean the checkout cost neither the history nor the results', async () => {
  const clean = 'git clean -xfdq';
  const origin = new Origin({ ...configOf({ prepare: clean }, { setup: clean, teardown: clean }), ...SMALL });
  await measure(origin.developer, { history: 'git' });
  const runner = origin.checkout(origin.push(LARGE));
  runner.write({ 'baselines/pinned.json': origin.developer.read('pacenote-results/run.json') });
  expect(verdictsOf(await measure(runner, { history: 'git', confirm: true }))).toEqual(['a regressed']);
  expect(['baselines/pinned.json', 'pacenote-results/samples.csv'].filter((name) => !runner.has(name))).toEqual([]);
  expect((await command(runner, ['history', '--json'])).report.runs).toHaveLength(2);
});

test('a run that is killed after its setup cleaned the checkout costs no history', async () => {
  const project = change({ ...configOf(), ...SMALL });
  const { run } = await measure(project);
  project.commit(configOf({}, { setup: 'git clean -xfdq; touch cleaned; sleep 5' }));
  const running = project.spawn(['run'], { TMPDIR: temporaryFolder() });
  await vi.waitUntil(() => project.has('cleaned'), { timeout: 60_000 });
  running.kill('SIGKILL');
  await running;
  expect(project.has('baselines/history.sqlite')).toBe(false);
  expect(await project.storedRuns()).toEqual([run]);
  // It is put back once, so its owner can still delete it.
  project.git('clean', '-xfdq');
  expect([await project.storedRuns(), project.has('.git/pacenote-spared')]).toEqual([[], false]);
});

test('a setup that resets a committed database does not cost the runs stored since', async () => {
  const project = change({ ...configOf({}, { setup: 'git reset --quiet --hard' }), ...SMALL });
  await measure(project);
  project.git('add', '--force', 'baselines/history.sqlite');
  project.commit();
  await measure(project);
  await measure(project);
  expect((await command(project, ['history', '--json'])).report.runs).toHaveLength(3);
});

test('two runs at once that share a result file each get their own numbers', async () => {
  const write = `echo "[{\\"name\\":\\"a\\",\\"unit\\":\\"bytes\\",\\"value\\":$SIZE}]" > out.json; sleep 0.4`;
  const project = change(configOf({ command: write, 'result-file': 'out.json' }));
  const reports = await Promise.all(['1', '2'].map((SIZE) => measure(project, {}, { SIZE })));
  expect(reports.map(({ comparisons }) => comparisons[0].head)).toEqual([1, 2]);
});

test('the change that adopts Pacenote is measured and held to its limits, although the base cannot be set up', async () => {
  const head = (limit) => ({
    ...configOf({ limits: [limit] }, { setup: 'sh prepare.sh' }),
    'prepare.sh': '',
    ...SMALL,
  });
  const project = change({ README: '' }, head('value < 1kB'));
  const { exitCode, report } = await command(project, ['run', '--against', 'main', '--json']);
  expect([exitCode, verdictsOf(report), report.limits[0].value]).toEqual([0, ['a new'], 100]);
  expect(textOf(report)).toMatch(/"setup" exited with code.*prepare\.sh/);
  expect(headlineOf(project)).toContain('⚠️ Nothing compared (1 benchmark failed on the base)');
  expect((await command(project.write(head('value < 50B')), ['run', '--against', 'main'])).exitCode).toBe(1);
});

test.each([
  [{ workspaces: ['packages/*'] }, 'build:\n  run: (cd ../.. && npm ci)'],
  [{}, 'setup: npm install --no-package-lock'],
])("init installs from a workspace's lockfile (%j)", async (manifest, install) => {
  const project = change({
    'package.json': manifest,
    'package-lock.json': {},
    'packages/api/package.json': { main: 'a.js' },
  });
  await command({ folder: project.path('packages/api') }, ['init']);
  expect(project.read('packages/api/pacenote.yml')).toContain(`${install}\n`);
});
