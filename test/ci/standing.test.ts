import { expect, test } from 'vitest';
import { detectCi } from '../../src/ci/detect.ts';
import { baseRef } from '../../src/ci/lineage.ts';
import { readCommit } from '../../src/git/queries.ts';
import { signalOfTest } from '../support/in-process.ts';
import { Origin, send } from '../support/origin.ts';
import { CLEAN_ENV, Project } from '../support/project.ts';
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
  runner.git('clone', '--quiet', '--template=', ...flags, origin.url, '.');
  return runner;
}

function after(runner, ...commands) {
  for (const args of commands) runner.git(...args.split(' '));
  return runner;
}

const CUT_OFF = 'remote set-url origin gone';

/** What `--against base` stands for, or why it is refused. The table of events measures such bases too. */
async function baseOf(runner, { env = CI, branch = null } = {}) {
  const context = { cwd: runner.folder, env: { ...CLEAN_ENV, ...env }, signal: signalOfTest(), onEvent() {} };
  const commit = runner.git('rev-parse', 'HEAD');
  const run = { commit, branch, ...(await readCommit(context, commit)) };
  return baseRef(context, run, (await detectCi(context)).context).catch(({ message }) => message);
}

test('the base of a branch is where it left the default branch, in any kind of clone', async () => {
  const { origin, fork } = setUp();
  const feature = (...flags) => clone(origin, '--branch=feature', ...flags);
  const [full, shallow, detached] = [feature(), feature('--depth=1'), origin.checkout('feature')];
  const checkouts = {
    full: () => full,
    'cut off from origin': () => after(full, CUT_OFF),
    'single-branch': () => feature('--single-branch'),
    shallow: () => shallow,
    'from a server that gives only the tips of branches': () => after(shallow, 'config protocol.version 0'),
    'shallow, of every branch': () => feature('--depth=1', '--no-single-branch'),
    detached: () => detached,
    'called main': () => after(detached, 'checkout -B main'),
    'with a commit of its own': () => after(detached, 'commit --allow-empty -m Version'),
    'with no origin': () => after(origin.developer, 'checkout feature', 'remote remove origin'),
  };
  for (const [name, checkOut] of Object.entries(checkouts)) expect(await baseOf(checkOut()), name).toBe(fork);

  const runner = origin.checkout('feature');
  after(origin.bare, 'symbolic-ref HEAD refs/heads/unborn');
  expect(await baseOf(runner), 'origin names no default branch').toBe(fork);
  after(origin.bare, 'branch -m main trunk', 'branch main feature', 'symbolic-ref HEAD refs/heads/trunk');
  expect(await baseOf(runner), 'origin names another').toBe(fork);
});

test('the base follows merges, and is the first parent on the default branch', async () => {
  const { origin, fork, head, later, tip } = setUp();
  expect(await baseOf(origin.checkout())).toBe(later);
  expect(await baseOf(after(clone(origin), CUT_OFF))).toBe(later);
  expect(await baseOf(origin.checkout(later))).toBe(fork);
  expect(await baseOf(origin.checkout(origin.merge(7, head)))).toBe(tip);

  after(origin.developer, `checkout -b updated ${head}`, `merge --no-edit ${later}`, 'push origin updated');
  const stale = after(clone(origin, '--branch=updated'), `update-ref refs/remotes/origin/main ${fork}`);
  for (const runner of [stale, origin.checkout('updated')]) expect(await baseOf(runner)).toBe(later);

  after(origin.developer, 'checkout main', 'merge --no-edit feature', 'push origin main');
  expect([await baseOf(origin.checkout(head)), await baseOf(origin.checkout())]).toEqual([fork, tip]);
});

test("a service's target counts, also one that env-ci misses, but not a pull request's own branch", async () => {
  const { origin, fork, head } = setUp();
  origin.push({}, { branch: 'fix', from: head });
  const runner = origin.checkout('fix');
  const services = [
    [{ JENKINS_URL: 'https://ci.test', BUILD_NUMBER: '1', CHANGE_ID: '8', CHANGE_TARGET: 'feature' }, head],
    [{ ...CI, BITBUCKET_BUILD_NUMBER: '1', BITBUCKET_PR_ID: '8', BITBUCKET_PR_DESTINATION_BRANCH: 'feature' }, head],
    [
      { ...CI, TRAVIS: 'true', TRAVIS_PULL_REQUEST: '8', TRAVIS_PULL_REQUEST_BRANCH: 'fix', TRAVIS_BRANCH: 'feature' },
      head,
    ],
    [
      {
        ...CI,
        BUDDY_WORKSPACE_ID: '1',
        BUDDY_EXECUTION_PULL_REQUEST_ID: 'pull/8',
        BUDDY_EXECUTION_PULL_REQUEST_HEAD_BRANCH: 'fix',
      },
      fork,
    ],
  ];
  for (const [env, base] of services) expect(await baseOf(runner, { env }), JSON.stringify(env)).toBe(base);
});

test('a base that git cannot find is refused, with the cause', async () => {
  const { origin } = setUp();
  origin.push({}, { branch: 'feature' });
  const cutOff = (...flags) => after(clone(origin, '--branch=feature', ...flags), CUT_OFF);
  expect(await baseOf(cutOff('--single-branch'))).toMatch(/no default branch was found, and origin did not .*gone/);
  expect(await baseOf(cutOff('--depth=2', '--no-single-branch'))).toMatch(/that \w+ shares with main, and origin/);
  const renamed = after(origin.checkout('feature'), 'checkout -B main', CUT_OFF);
  expect(await baseOf(renamed)).toMatch(/no default branch was found.*--against COMMIT/);
  const orphan = after(clone(origin), 'checkout --orphan other', 'commit -m One', 'commit --allow-empty -m Two');
  expect(await baseOf(orphan, { branch: 'main' })).toContain('shares with main');
});

test('a stored baseline is not guessed: once there is a run to choose, an unknown base is refused', async () => {
  const { origin, slow, tip } = setUp();
  const runner = after(clone(origin, '--branch=feature', '--depth=2'), CUT_OFF);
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
  await store(runner, [runWith({ a: 1 }, { commit: slow })]);
  expect((await runner.pacenote(['run', '--against', 'HEAD~1'], CI)).exitCode).toBe(0);

  const onMain = after(origin.checkout(), CUT_OFF);
  await onMain.pacenote(['run', '--branch', 'main'], CI);
  expect((await onMain.report(['run', '--branch', 'main'], CI)).report.baseline.commits).toEqual([tip]);
});

test('a folder that is no repository has a baseline', async () => {
  const project = new Project({ ...CONFIG, ...sized(100) });
  await project.pacenote(['run'], CI);
  expect((await project.write(sized(900)).report(['run'], CI)).report.verdict).toBe('regressed');
});

test("a branch's run is judged from where it began, and enters no history, baseline or trend", async () => {
  const { origin, fork, slow, head, tip } = setUp();
  const RUN = ['run', '--history', 'git', '--no-confirm'];
  for (const commit of [fork, tip]) {
    const { report } = await origin.checkout(commit).report(RUN, CI);
    expect([report.run.branch, report.notes.join()]).toEqual(['main', expect.not.stringContaining('Nothing')]);
  }
  const branch = origin.checkout('feature');
  const { exitCode, report } = await branch.report(RUN, CI);
  expect([exitCode, report.baseline.commits]).toEqual([1, [fork]]);
  expect(report.notes).toContainEqual(expect.stringMatching(/^Nothing was added to .* this commit is not on main/));
  expect((await branch.report(['trend'])).report.notes).toContain('Left out: 1 run of pull requests.');

  const other = runWith({ a: 1 });
  expect((await send(branch, [other], 'git', CI)).stderr).toContain('Nothing was added');
  const onMain = origin.checkout();
  for (const env of [CI, {}])
    expect((await send(onMain, [report.run, other], 'git', env)).stderr).toContain('off the default branch');
  expect(origin.runFiles()).toHaveLength(3);

  after(origin.developer, 'merge --no-edit feature', 'push origin main');
  const merge = origin.developer.git('rev-parse', 'HEAD');
  const merged = { ...report.run, id: 'merged', commit: merge, parents: [tip, head], offDefaultBranch: undefined };
  after(branch, 'fetch --depth=1 origin main', 'checkout FETCH_HEAD');
  expect((await judge(branch, merged, [], CI)).report.baseline.commits).toEqual([tip, fork]);

  after(origin.bare, 'branch -m main trunk', 'symbolic-ref HEAD refs/heads/unborn');
  const unplaced = origin.checkout('trunk');
  const { stderr } = await send(unplaced, [runWith({ a: 1 }, { suite: 'other', commit: slow })], 'git', CI);
  expect(stderr).toMatch(/Nothing was added .* no default branch was found/);
  await send(origin.checkout('feature'), [runWith({ a: 1 })]);
  expect(origin.runFiles(), 'outside CI any branch writes').toHaveLength(4);
});
