import { describe, expect, test } from 'vitest';
import { UNKNOWN_TESTBED } from '../../src/model/run.ts';
import { Project } from '../support/project.ts';
import { judge, runWith, store } from '../support/runs.ts';

const QUICK = { warmup: 0, iterations: 1, benchmarks: { a: { command: 'true' } } };

describe('the stored baseline', () => {
  test('is the clean runs of this suite and testbed, at the merge base and before', async () => {
    const project = new Project();
    const first = project.commit();
    const mergeBase = project.commit();
    const later = project.commit();
    project.git('checkout', '--quiet', '-b', 'feature', mergeBase);
    const earlierOnBranch = project.commit({ file: 'one' });
    const head = project.commit({ file: 'two' });
    await store(project, [
      runWith({ a: 1 }, { commit: mergeBase }),
      runWith({ a: 1 }, { commit: first }),
      runWith({ a: 9 }, { commit: later }),
      runWith({ a: 9 }, { commit: earlierOnBranch }),
      runWith({ a: 9 }, { commit: mergeBase, dirty: true }),
      runWith({ a: 9 }, { commit: mergeBase, pullRequest: 3 }),
      runWith({ a: 9 }, { commit: mergeBase, suite: 'other' }),
      runWith({ a: 9 }, { commit: mergeBase, testbed: { id: 'other' } }),
    ]);
    const report = await project.compare({ head: runWith({ a: 1 }, { commit: head }) });
    expect(report.baseline).toEqual({ kind: 'history', runs: 2, commits: [mergeBase, first] });
    expect(report.comparisons[0].base).toBe(1);
  });

  test('falls back to the latest earlier runs outside CI only', async () => {
    const project = new Project();
    const commit = project.commit();
    await store(project, [runWith({ a: 1 }, { commit, dirty: true })]);
    const local = await judge(project, runWith({ a: 3 }, { commit }));
    expect(local.report.verdict).toBe('regressed');
    expect(local.stderr).toContain('so the baseline is the latest earlier runs of the suite');
    expect((await judge(project, runWith({ a: 3 }, { commit }), [], { CI: 'true' })).report.verdict).toBe('new');
  });

  test('notes a new kernel', async () => {
    const project = new Project();
    await store(project, [runWith({ a: 1 }, { testbed: { id: 'bench', kernel: '6.1' } })]);
    const report = await project.compare({ head: runWith({ a: 1 }, { testbed: { id: 'bench', kernel: '6.8' } }) });
    expect(report.notes).toContain('The kernel has changed since the baseline, from `6.1` to `6.8`.');
  });
});

describe('a pinned baseline', () => {
  test('is saved, listed and used by name', async () => {
    const project = new Project();
    const pinned = runWith({ a: 1 });
    await store(project, [pinned]);
    expect((await project.pacenote(['baseline', 'save', 'v1.0'])).stdout).toContain('baselines/v1.0.json');
    expect(project.json('baselines/v1.0.json')).toEqual({ ...pinned, checksum: expect.any(String) });
    expect((await project.pacenote(['baseline', 'list'])).stdout).toMatch(
      new RegExp(`v1\\.0 +${pinned.id.slice(0, 8)}`),
    );
    await store(
      project,
      [runWith({ a: 3 }), runWith({ a: 3 })].map((run) => ({ ...run, suite: 'other' })),
    );
    const { exitCode, report } = await judge(project, runWith({ a: 3 }, { suite: 'other' }), ['--baseline', 'v1.0']);
    expect([exitCode, report.comparisons[0].base, report.baseline.kind]).toEqual([1, 1, 'named']);
  });

  test('can be a commit', async () => {
    const project = new Project();
    const [old, head] = [project.commit(), project.commit()];
    await store(project, [runWith({ a: 1 }, { commit: old }), runWith({ a: 1.1 }, { commit: head })]);
    for (const name of ['HEAD~1', old.slice(0, 8)]) {
      const { report } = await judge(project, runWith({ a: 1 }, { commit: head }), ['--baseline', name]);
      expect(report.baseline).toMatchObject({ kind: 'commit', commits: [old] });
    }
  });

  test('that does not exist is refused before anything is measured', async () => {
    const project = Project.withConfig(
      { ...QUICK, setup: 'touch started' },
      { 'baselines/release.json': runWith({ a: 1 }) },
    );
    const { exitCode, stderr } = await project.pacenote(['run', '--baseline', 'relase']);
    expect([exitCode, project.has('started')]).toEqual([2, false]);
    expect(stderr).toContain('Did you mean "release"?');
  });

  test('cannot be written outside baselines/, or from nothing', async () => {
    const project = new Project();
    expect((await project.pacenote(['baseline', 'save', 'v1'])).exitCode).toBe(2);
    await store(project, [runWith({ a: 1 })]);
    expect((await project.pacenote(['baseline', 'save', '../escape'])).exitCode).toBe(2);
    expect(project.has('escape.json')).toBe(false);
  });
});

describe('a run', () => {
  test('records its commit, branch and testbed', async () => {
    const project = Project.withConfig(QUICK);
    const commit = project.commit({}, 'Add search');
    const { run } = await project.run({ testbed: 'big' });
    expect(run).toMatchObject({
      commit,
      branch: 'main',
      message: 'Add search',
      dirty: false,
      testbed: { arch: process.arch, label: 'big' },
    });
    const named = (await project.report(['run', '--commit', 'abc123', '--branch', 'release', '--suite', 'x'])).report
      .run;
    expect(named).toMatchObject({ commit: 'abc123', branch: 'release', suite: 'x' });
    expect(named.testbed.id).not.toBe(run.testbed.id);
  });

  test("is not made dirty by Pacenote's own files", async () => {
    const project = new Project({ 'app/source': 'one', 'kept/readme': '' });
    const commit = project.commit();
    project.write({ 'pacenote.yml': QUICK });
    await project.pacenote(['run', '--out', 'kept']);
    await project.pacenote(['baseline', 'save', 'v1']);
    await project.pacenote(['run', '--db', 'app/h.db', '--out', 'elsewhere']);
    const report = await project.run({ db: 'app/h.db' });
    expect(report.run.dirty).toBe(false);
    expect(report.baseline.commits).toEqual([commit]);
    const changed = await project.write({ 'app/source': 'two' }).report(['run', '--db', 'app/h.db']);
    expect(changed.report.run.dirty).toBe(true);
    expect(changed.stderr).toContain('uncommitted changes (`app/source`)');
  });
});

test('imported runs serve until each shard has five runs of its own', async () => {
  const project = new Project();
  const imported = Array.from({ length: 8 }, () => runWith({ a: 1 }, { testbed: { id: UNKNOWN_TESTBED } }));
  const shard = (index) => runWith({ ['abcde'[index - 1]]: 1 }, { shard: { index, total: 5 }, partial: true });
  await store(project, [...imported, ...[1, 2, 3, 4, 5].map(shard)]);
  expect((await judge(project, shard(1))).report.baseline.runs).toBe(9);
});
