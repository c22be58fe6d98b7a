import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { Origin, send } from '../support/origin.ts';
import { Project, temporaryFolder } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

const QUICK = ['run', '--warmup', '0', '--iterations', '1', '--fail-on', 'never'];

function gitFolderOf(project) {
  return readdirSync(project.path('.git'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => [entry.name, readFileSync(`${entry.parentPath}/${entry.name}`, 'base64')]);
}

test.each([
  ['git', 'refs/heads/pacenote-history', true],
  ['git:refs/pacenote/history', 'refs/pacenote/history', false],
])('%s outlives the runner, and leaves the checkout alone', async (history, ref, filters) => {
  const origin = new Origin({}, { filters });
  const runner = origin.checkout();
  const before = gitFolderOf(runner);
  const TMPDIR = temporaryFolder();
  const { report, exitCode, stderr } = await runner.report([...QUICK, '--history', history, '--', 'true'], {
    TMPDIR,
    CI: 'true',
  });
  expect(exitCode, stderr).toBe(0);
  expect(stderr).not.toContain('lasting');
  expect(gitFolderOf(runner)).toEqual(before);
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect(origin.bare.git('for-each-ref', '--format=%(refname)').split('\n')).toEqual(['refs/heads/main', ref]);
  expect(origin.bare.git('log', '--format=%s', ref)).toBe('Add 1 benchmark run [skip ci]');
  const { stdout } = await execa('git', ['show', `${ref}:${origin.runFiles(ref)[0]}`], {
    cwd: origin.bare.folder,
    encoding: 'buffer',
    stripFinalNewline: false,
  });
  expect(JSON.parse(gunzipSync(stdout))).toEqual(report.run);

  const other = origin.checkout();
  const later = [runWith({ 'ünï,"benchmarks":[': 1 }), runWith({ a: 2 })];
  await send(other, later, history);
  await send(other, later, history);
  expect(origin.bare.git('rev-list', '--count', ref)).toBe('2');
  expect(await runner.storedRuns('--history', history)).toEqual([...later, report.run]);
});

test('a database that has runs fetches only the files that it lacks', async () => {
  const origin = new Origin();
  const runner = origin.checkout();
  const old = runWith({ a: 1 });
  await send(runner, [old]);
  const fresh = runWith({ a: 2 });
  await send(origin.checkout(), [fresh]);
  const pack = new Project().path('received');
  expect(await runner.report(['history', '--history', 'git'], { GIT_TRACE_PACKET: pack })).toMatchObject({
    report: { runs: [old, fresh] },
  });
  const isWanted = ({ id }) => {
    const path = origin.runFiles().find((file) => file.includes(id));
    return readFileSync(pack, 'utf8').includes(`want ${origin.bare.git('rev-parse', `pacenote-history:${path}`)}`);
  };
  expect([isWanted(old), isWanted(fresh)]).toEqual([false, true]);
});

test('a remote that cannot be read is an error before anything is measured', async () => {
  const runner = new Origin().checkout();
  runner.git('remote', 'set-url', 'origin', runner.path('gone'));
  const { exitCode, stderr } = await runner.pacenote([...QUICK, '--history', 'git', '--', 'touch started']);
  expect([exitCode, runner.has('started')]).toEqual([4, false]);
  expect(stderr).toContain("Cannot read the history in origin's branch pacenote-history");
  expect((await new Project().pacenote(['history', '--history', 'git'])).stderr).toContain('a remote named "origin"');
});

test('a damaged or changed run is skipped with a note, and an edited one is read once its name has no checksum', async () => {
  const origin = new Origin();
  const [good, cut, edited, changed] = [1, 2, 3, 4].map((a) => runWith({ a }));
  await send(origin.checkout(), [good, cut, edited, changed]);
  const editor = origin.checkout('pacenote-history');
  const pathOf = ({ id }) => origin.runFiles().find((file) => file.includes(id));
  editor.git('rm', '--quiet', pathOf(edited));
  editor.commit({
    [pathOf(cut)]: readFileSync(editor.path(pathOf(cut))).subarray(0, 60),
    [pathOf(changed)]: gzipSync(JSON.stringify(changed).replace('"p50":4', '"p50":9')),
    [`runs/${edited.id}.json.gz`]: gzipSync(JSON.stringify({ ...edited, suite: 'renamed' }, null, 2)),
    'runs/00/wrong.json.gz': gzipSync(JSON.stringify({ ...good, id: 'wrong', benchmarks: [{ name: 1 }] })),
  });
  editor.git('push', '--quiet', 'origin', 'HEAD:pacenote-history');
  const { exitCode, report, stderr } = await origin.checkout().report(['history', '--history', 'git']);
  expect([exitCode, report.runs]).toEqual([0, [good, { ...edited, suite: 'renamed' }]]);
  expect(stderr).toContain(`Skipped \`${pathOf(cut)}\``);
  expect(stderr).toMatch(new RegExp(`${changed.id}.*does not match the checksum in its name`));
  expect(stderr).toMatch(/wrong.json.gz.*benchmarks\[0\].name/);
});

test('after a refused push the results are on disk, and publish sends them', async () => {
  const origin = new Origin();
  origin.hook('pre-receive', 'echo closed >&2; test -e open');
  const runner = origin.checkout();
  const refused = await runner.pacenote([...QUICK, '--history', 'git', '--', 'true']);
  expect(refused.exitCode).toBe(4);
  expect(refused.stderr).toMatch(
    /Cannot add to the history[\s\S]*closed[\s\S]*pacenote publish pacenote-results\/report.json/,
  );
  origin.bare.write({ open: '' });
  const sent = await runner.report(['publish', 'pacenote-results', '--history', 'git']);
  expect([sent.exitCode, sent.report.notes, origin.runFiles().length]).toEqual([0, [], 1]);
  expect(runner.has('pacenote-results/samples.csv')).toBe(true);
});

test("a branch of the user's is refused, and so is an address that is none", async () => {
  const origin = new Origin({ 'README.md': '' });
  const tip = origin.push({ 'app.js': '' }, { branch: 'work', from: 'main' });
  for (const branch of ['main', 'work']) {
    const { exitCode, stderr } = await send(origin.developer, [runWith({ a: 1 })], `git:${branch}`);
    expect([exitCode, stderr]).toEqual([4, expect.stringContaining('left untouched')]);
  }
  expect(origin.bare.git('rev-parse', 'main', 'work')).toBe(`${origin.first}\n${tip}`);
  for (const address of ['gs://bucket', 'git:--force', 'git:a:b']) {
    expect((await origin.developer.pacenote(['history', '--history', address])).exitCode).toBe(2);
  }
});
