import { describe, expect, test } from 'vitest';
import { Origin, send } from '../support/origin.ts';
import { Project } from '../support/project.ts';
import { judge, runWith, store } from '../support/runs.ts';

const CI = { CI: 'true' };
const TOOL = { command: 'cat size', format: 'custom-smaller', exact: ['value'], iterations: 1, warmup: 0 };
const CONFIG = { 'pacenote.yml': { benchmarks: { tool: TOOL } } };
const sized = (value) => ({ size: JSON.stringify([{ name: 'a', value, unit: 'bytes' }]) });

/** `feature` left main at `fork`. The first of its two commits is nine times as large, and main has moved on. */
function setUp() {
  const origin = new Origin({ ...CONFIG, ...sized(100) });
  const fork = origin.push();
  const slow = origin.push(sized(900), { branch: 'feature', from: fork });
  const head = origin.push({ readme: '' }, { branch: 'feature' });
  const [later, tip] = [origin.push(), origin.push()];
  return { origin, fork, slow, head, later, tip };
}

function clone(origin, ...flags) {
  const runner = new Project();
  runner.git('clone', '--quiet', ...flags, origin.url, '.');
  return runner;
}

function after(runner, ...commands) {
  for (const args of commands) runner.git(...args.split(' '));
  return runner;
}

const CUT_OFF = 'remote set-url origin gone';

async function againstBase(runner) {
  const { exitCode, report } = await runner.report(['run', '--against', 'base'], CI);
  return { exitCode, base: report.baseline.commits[0] };
}

describe('--against base', () => {
  test.each([
    ['a full clone', (origin) => clone(origin, '--branch=feature')],
    ['a full clone that cannot reach origin', (origin) => after(clone(origin, '--branch=feature'), CUT_OFF)],
    ['a single-branch clone', (origin) => clone(origin, '--branch=feature', '--single-branch')],
    ['a shallow clone', (origin) => clone(origin, '--branch=feature', '--depth=1')],
    [
      'a shallow clone of every branch',
      (origin) => clone(origin, '--branch=feature', '--depth=1', '--no-single-branch'),
    ],
    ['a detached, shallow checkout', (origin) => origin.checkout('feature')],
    ['a checkout that calls it main', (origin) => after(origin.checkout('feature'), 'checkout -B main')],
    [
      'a checkout with a commit of its own',
      (origin) => after(origin.checkout('feature'), 'commit --allow-empty -m Version'),
    ],
    ['a repository with no origin', (origin) => after(origin.developer, 'checkout feature', 'remote remove origin')],
  ])('is where the branch left the default branch, in %s', async (_, checkOut) => {
    const { origin, fork } = setUp();
    expect(await againstBase(checkOut(origin))).toEqual({ exitCode: 1, base: fork });
  });

  test.each([
    ['names another default branch', ['branch -m main trunk', 'branch main feature']],
    ['names none', ['symbolic-ref HEAD refs/heads/unborn']],
  ])('is found when origin %s', async (_, commands) => {
    const { origin, fork } = setUp();
    after(origin.bare, ...commands);
    expect((await againstBase(origin.checkout('feature'))).base).toBe(fork);
  });

  test('is found on a server that gives only the tips of branches', async () => {
    const { origin, fork } = setUp();
    const runner = after(clone(origin, '--branch=feature', '--depth=1'), 'config protocol.version 0');
    await store(runner, [runWith({ a: 1 }, { commit: fork })]);
    const run = runWith({ a: 1 }, { commit: runner.git('rev-parse', 'HEAD') });
    expect((await judge(runner, run, [], CI)).report.baseline.commits).toEqual([fork]);
  });

  test("follows a merge of main into the branch, whatever the clone's own copy of main says", async () => {
    const { origin, fork, later } = setUp();
    after(origin.developer, 'checkout feature', `merge --no-edit ${later}`, 'push origin feature');
    const stale = after(clone(origin, '--branch=feature'), `update-ref refs/remotes/origin/main ${fork}`);
    for (const runner of [stale, origin.checkout('feature')]) expect((await againstBase(runner)).base).toBe(later);
  });

  test("is main's tip for a trial merge", async () => {
    const { origin, head, tip } = setUp();
    expect(await againstBase(origin.checkout(origin.merge(7, head)))).toEqual({ exitCode: 1, base: tip });
  });

  test('stays the same for a branch once it is merged, and is the first parent for the merge', async () => {
    const { origin, fork, head, tip } = setUp();
    after(origin.developer, 'merge --no-edit feature', 'push origin main');
    expect(await againstBase(origin.checkout(head))).toEqual({ exitCode: 1, base: fork });
    expect(await againstBase(origin.checkout())).toEqual({ exitCode: 1, base: tip });
  });

  test('is the first parent on the default branch, also when that has moved on', async () => {
    const { origin, fork, later } = setUp();
    expect(await againstBase(origin.checkout())).toEqual({ exitCode: 0, base: later });
    expect(await againstBase(after(clone(origin), CUT_OFF))).toEqual({ exitCode: 0, base: later });
    expect(await againstBase(origin.checkout(later))).toEqual({ exitCode: 0, base: fork });
  });

  test.each([
    [
      'lacks the default branch',
      ['--single-branch'],
      /no default branch was found, and origin did not answer \(.*gone/,
    ],
    ['is shallow', ['--depth=2', '--no-single-branch'], /no commit was found that \w+ shares with main, and origin/],
  ])('is refused where origin does not answer and the clone %s', async (_, flags, cause) => {
    const { origin, slow } = setUp();
    origin.push({}, { branch: 'feature' });
    const runner = after(clone(origin, '--branch=feature', ...flags), CUT_OFF);
    const { exitCode, stderr } = await runner.pacenote(['run', '--against', 'base'], CI);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(cause)]);
    expect(stderr).toContain('--against COMMIT');
    await store(runner, [runWith({ a: 1 }, { commit: slow })]);
    expect((await runner.pacenote(['run', '--against', 'HEAD~1'], CI)).exitCode).toBe(0);
  });

  test("is refused where origin does not answer and only the checkout's own name says main", async () => {
    const runner = after(setUp().origin.checkout('feature'), 'checkout -B main', CUT_OFF);
    expect(await runner.pacenote(['run', '--against', 'base'], CI)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('no default branch was found'),
    });
  });

  test('is refused for a branch that shares no commit with the default one', async () => {
    const runner = after(
      clone(setUp().origin),
      'checkout --orphan other',
      'commit -m One',
      'commit --allow-empty -m Two',
    );
    expect(await runner.pacenote(['run', '--against', 'base', '--branch', 'main'], CI)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('shares with main'),
    });
  });
});

describe('the stored baseline', () => {
  test('ends where the branch left the default branch', async () => {
    const { origin, fork, slow, head, tip } = setUp();
    const runner = origin.checkout('feature');
    const runs = [runWith({ a: 1 }, { commit: fork }), ...[slow, tip].map((commit) => runWith({ a: 9 }, { commit }))];
    await store(runner, runs);
    const { exitCode, report } = await judge(runner, runWith({ a: 9 }, { commit: head, parents: [slow] }), [], CI);
    expect([exitCode, report.baseline.commits]).toEqual([1, [fork]]);
  });

  test("of the default branch has no branch's run, even after a merge, and neither has its trend", async () => {
    const { origin, head, tip } = setUp();
    const runner = clone(origin);
    for (const commit of [tip, head]) await after(runner, `checkout --detach ${commit}`).pacenote(['run'], CI);
    after(origin.developer, 'merge --no-edit feature', 'push origin main');
    expect((await runner.report(['trend'])).report.notes).toContain('Left out: 1 run of pull requests.');
    const { exitCode, report } = await after(runner, 'fetch', 'checkout origin/main').report(['run'], CI);
    expect([exitCode, report.baseline.commits]).toEqual([1, [tip]]);
  });

  test('is not guessed: once there is a run to choose, an unknown base is refused before measuring', async () => {
    const runner = after(setUp().origin.checkout('feature'), CUT_OFF);
    const touching = (name) => ['run', '--warmup=0', '--iterations=1', '--fail-on=never', '--', `touch ${name}`];
    expect((await runner.pacenote(touching('first'), CI)).exitCode).toBe(0);
    runner.write({ 'head.json': { ...runner.json('pacenote-results/run.json'), id: 'other' } });
    for (const args of [touching('second'), ['compare', 'head.json'], ['publish', 'head.json']]) {
      expect(await runner.pacenote(args, CI)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining('Cannot tell where this branch left the default branch'),
      });
    }
    expect(runner.has('second')).toBe(false);
    expect((await runner.pacenote(['compare', 'head.json', 'head.json'], CI)).exitCode).toBe(0);
  });

  test('is found by --branch main where git knows no default branch', async () => {
    const { origin, tip } = setUp();
    const runner = after(origin.checkout(), CUT_OFF);
    await runner.pacenote(['run', '--branch', 'main'], CI);
    expect((await runner.report(['run', '--branch', 'main'], CI)).report.baseline.commits).toEqual([tip]);
  });

  test('serves a folder that is no repository', async () => {
    const project = new Project({ ...CONFIG, ...sized(100) });
    await project.pacenote(['run'], CI);
    expect((await project.write(sized(900)).report(['run'], CI)).report.verdict).toBe('regressed');
  });
});

describe('the remote history', () => {
  const RUN = ['run', '--history', 'git'];

  test('is written from the default branch, and only read from another', async () => {
    const { origin, fork } = setUp();
    expect((await origin.checkout(fork).report(RUN, CI)).report.notes).toEqual([]);
    const { exitCode, report } = await origin.checkout('feature').report(RUN, CI);
    expect([exitCode, report.baseline.commits, origin.runFiles().length]).toEqual([1, [fork], 1]);
    expect(report.notes).toContainEqual(expect.stringMatching(/^Nothing was added to .* this commit is not on main/));
  });

  test("takes nothing from a branch's job, and no branch's run from any other job", async () => {
    const { origin } = setUp();
    const branch = origin.checkout('feature');
    const { run } = (await branch.report(['run'], CI)).report;
    expect((await send(branch, [runWith({ a: 1 })], 'git', CI)).stderr).toContain('Nothing was added');
    const other = runWith({ a: 1 });
    for (const env of [CI, {}])
      expect((await send(origin.checkout(), [run, other], 'git', env)).stderr).toContain('off the default branch');
    expect(origin.runFiles()).toEqual([expect.stringContaining(other.id)]);
  });

  test('is not written where the branch cannot be told', async () => {
    const { origin } = setUp();
    after(origin.bare, 'branch -m main trunk', 'symbolic-ref HEAD refs/heads/unborn');
    const { report } = await origin.checkout('trunk').report(RUN, CI);
    expect(report.notes).toContainEqual(expect.stringMatching(/^Nothing was added .* no default branch was found/));
    expect(origin.bare.git('branch', '--list', 'pacenote-history')).toBe('');
  });

  test('is written from any branch outside CI', async () => {
    const { origin } = setUp();
    await origin.checkout('feature').pacenote(RUN);
    expect(origin.runFiles()).toHaveLength(1);
  });
});
