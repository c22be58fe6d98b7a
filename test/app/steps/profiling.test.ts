import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { startRunner } from '../../support/action-runner.ts';
import { buildkiteJob } from '../../support/buildkite.ts';
import { AS_FOR_USERS, BASE_STACKS, pprofOf, slowerTool } from '../../support/profiles.ts';
import { DIST, Project, temporaryFolder } from '../../support/project.ts';

const near = (value) => expect.closeTo(value, 6);

describe('after a regression beside the base', () => {
  test('the functions that added the time are named, with their lines and the callers of libraries', async () => {
    const { project, base } = slowerTool();
    const { exitCode, report } = await project.report(['run', '--against', base], AS_FOR_USERS);
    expect(exitCode).toBe(1);
    expect(report.profiles).toMatchObject([
      {
        benchmark: 'BenchmarkSearch',
        profiler: 'file',
        file: 'profile.html',
        per: 'operation',
        repeats: 6,
        slowdown: near(0.1),
        finding: 'functions',
      },
    ]);
    const times = (base, head) => ({ base: near(base), head: near(head), standsOut: true, change: expect.anything() });
    expect(report.profiles[0].functions).toEqual([
      {
        name: 'parse',
        file: 'yaml/index.js',
        ...times(0.08, 0.14),
        caller: { name: 'load', file: 'app.js', line: 12 },
      },
      { name: 'rank', file: 'app.js', ...times(0.02, 0.06), line: 8, touched: true },
    ]);

    const { shared, profiles } = project.json('pacenote-results/profile.speedscope.json');
    const stacksOf = ({ samples, weights }) =>
      samples.map((sample, at) => `${sample.map((index) => shared.frames[index].name).join(';')} ${weights[at] / 1e6}`);
    expect(profiles.map((profile) => [profile.name, profile.endValue, ...stacksOf(profile)])).toEqual([
      ['BenchmarkSearch (head)', 200e6, 'main;rank 60', 'main;load;parse 140'],
      ['BenchmarkSearch (base)', 100e6, 'main;rank 20', 'main;load;parse 80'],
    ]);

    const published = await project.report(['publish', 'pacenote-results/report.json', '--out', 'again']);
    expect(published.report.profiles).toEqual(report.profiles);

    const without = await project.report(['run', '--against', base, '--no-profile'], AS_FOR_USERS);
    expect([without.exitCode, without.report.comparisons]).toMatchObject([1, [{ verdict: 'regressed' }]]);
    expect([without.report.profiles, project.has('pacenote-results/profile.html')]).toEqual([undefined, false]);
  });

  test('the Action links the lines, annotates the edited one, and uploads the flame graph', async () => {
    const { github, artifacts, runAction } = await startRunner();
    const { project, base, head } = slowerTool();
    const job = { pull: { number: 7, base }, inputs: { against: base, profile: 'true' } };
    const { exitCode, stdout } = await runAction(project, job);
    expect(exitCode).toBe(1);
    expect(stdout.match(/^::\w+ .*file=.*/gm)).toEqual([
      expect.stringMatching(/^::warning title=BenchmarkSearch .*,file=app.js,line=8::rank .*\+40 ms/),
    ]);
    for (const line of [8, 12])
      expect(github.comments[0].body).toContain(`https://github.com/acme/shop/blob/${head}/app.js#L${line}`);
    expect(Object.keys(artifacts[0].files)).toEqual(
      expect.arrayContaining(['profile.html', 'profile.speedscope.json']),
    );
  });

  test('a regression that --confirm proves is profiled too', async () => {
    const { project, change } = slowerTool({ beforeChange: true });
    await project.run();
    project.git('checkout', '--quiet', '-b', 'feature');
    change();
    const report = await project.run({ confirm: true, env: AS_FOR_USERS });
    expect(report.profiles).toMatchObject([{ finding: 'functions' }]);
  });

  test('a command that only waits longer has no function named', async () => {
    const profiler = { file: 'cpu.pprof', command: 'cp saved.pprof cpu.pprof' };
    const project = Project.withConfig(
      { warmup: 0, iterations: 6, benchmarks: { nap: { command: 'sleep $(cat seconds)', profiler } } },
      { seconds: '0.1', 'saved.pprof': pprofOf(BASE_STACKS) },
    );
    const base = project.commit();
    project.commit({ seconds: '0.8' });
    const [profile] = (await project.run({ against: base, env: AS_FOR_USERS })).profiles;
    expect(profile).toMatchObject({ per: 'run', finding: 'waiting', total: { base: near(0.1), head: near(0.1) } });
    expect(profile.functions.filter(({ standsOut }) => standsOut)).toEqual([]);
  });

  test.each([
    ['is not written', 'cat result', /The command did not write cpu\.pprof/],
    ['is damaged', 'echo "{\\"a\\": 1}" > cpu.pprof; cat result', /Cannot read cpu\.pprof: it is JSON, but no/],
    ['fails', 'echo $API_TOKEN >&2; exit 9', /exited with code 9.*\n {2}\*\*\*/],
  ])('a profile that %s is one note, and changes nothing else', async (_, command, note) => {
    const { project, base } = slowerTool({ entry: { profiler: { file: 'cpu.pprof', command } } });
    const env = { ...AS_FOR_USERS, API_TOKEN: 'hunter2hunter2' };
    const { exitCode, report } = await project.report(['run', '--against', base], env);
    expect([exitCode, report.verdict, report.profiles]).toEqual([1, 'regressed', undefined]);
    expect(report.notes.filter((text) => text.includes('profile'))).toEqual([expect.stringMatching(note)]);
  });
});

test('nothing is profiled without a regression, or with "profiler: none"', async () => {
  const unchanged = slowerTool({ beforeChange: true });
  const exempt = slowerTool({ entry: { profiler: 'none' } });
  for (const { project, base } of [unchanged, exempt]) {
    const { profiles, notes } = await project.run({ against: base, env: AS_FOR_USERS });
    expect([profiles, notes.join().includes('profile'), project.has('cpu.pprof')]).toEqual([undefined, false, false]);
  }
});

test('without a base, the plugin\'s "profile" lists the functions by their time', async () => {
  const { project } = slowerTool({ entry: { iterations: 1 } });
  const { env, state } = buildkiteJob();
  const keys = { BUILDKITE_PLUGIN_CONFIGURATION: JSON.stringify({ profile: true, history: 'none' }) };
  expect((await project.exec(process.execPath, [`${DIST}/plugin.js`], { ...env, ...keys })).exitCode).toBe(0);
  const [profile] = project.json('pacenote-results/report.json').profiles;
  expect(profile.functions).toMatchObject([
    { name: 'parse', base: null, head: near(0.14) },
    { name: 'rank', base: null, head: near(0.06), line: 8 },
  ]);
  expect([profile.finding, profile.functions[1].touched]).toEqual([undefined, undefined]);
  expect(Object.keys(state().artifacts)).toContain('pacenote-results/profile.html');
});

test('a flame graph whose place is taken during the run does not change the exit code', async () => {
  const { project } = slowerTool({ entry: { iterations: 1, prepare: 'mkdir -p pacenote-results/profile.html' } });
  const { exitCode, report } = await project.report(['run', '--profile']);
  expect([exitCode, report.notes]).toEqual([0, [expect.stringContaining("profile.html` is another program's")]]);
});

test("Pacenote's profile files are replaced, and another program's are kept and not called the flame graph", async () => {
  const { project } = slowerTool({ entry: { iterations: 1 } });
  const files = ['profile.html', 'profile.speedscope.json'].map((name) => `pacenote-results/${name}`);
  const aboutFiles = ({ notes }) => notes.filter((note) => note.includes('profile'));
  await project.run({ profile: true });
  expect(aboutFiles(await project.run({ profile: true }))).toEqual([]);
  await project.run();
  expect(files.filter((file) => project.has(file))).toEqual([]);

  const theirs = ['<!doctype html><title>pyinstrument</title>', '{"$schema":"speedscope","exporter":"py-spy"}'];
  project.write({ [files[0]]: theirs[0], [files[1]]: theirs[1] });
  expect(aboutFiles(await project.run())).toEqual([]);
  const report = await project.run({ profile: true });
  expect(files.map((file) => project.read(file))).toEqual(theirs);
  expect([report.profiles[0].file, ...aboutFiles(report)]).toEqual([
    undefined,
    ...files.map(() => expect.stringContaining('was kept')),
  ]);
  expect(project.read('pacenote-results/report.md')).not.toContain('flame graph');
});

test.each(['SIGTERM', 'SIGKILL'])('%s while profiling leaves the verdict, stored and written', async (signal) => {
  const profiler = { file: 'cpu.pprof', command: 'touch "$PACENOTE_ROOT/profiling"; sleep 5' };
  const { project, base } = slowerTool({ entry: { profiler } });
  const running = project.spawn(['run', '--against', base], { ...AS_FOR_USERS, TMPDIR: temporaryFolder() });
  await vi.waitUntil(() => project.has('profiling'), { timeout: 60_000 });
  running.kill(signal);
  const { exitCode, stderr } = await running;
  if (signal === 'SIGTERM') expect([exitCode, stderr]).toEqual([143, expect.stringContaining('The run is stored')]);
  const { verdict, run } = project.json('pacenote-results/report.json');
  expect([verdict, await project.storedRuns()]).toEqual(['regressed', [run]]);
  expect(project.read('pacenote-results/report.md')).toContain('1 regression');
});

test("a tool's result is profiled by itself, which needs a filter", async () => {
  const both = 'cat result; echo BenchmarkOther 1 5 ns/op';
  const { project } = slowerTool({ entry: { iterations: 1, command: both } });
  expect((await project.run({ profile: true })).notes).toEqual([
    expect.stringMatching(/no profile of `BenchmarkSearch`, `BenchmarkOther`.*Set "filter"/),
  ]);

  const filter = `cp saved.pprof cpu.pprof; (${both}) | grep -E "$PACENOTE_FILTER"`;
  const filtered = slowerTool({ entry: { iterations: 1, command: both, filter, profiler: { file: 'cpu.pprof' } } });
  expect((await filtered.project.run({ profile: true })).profiles).toMatchObject([
    { benchmark: 'BenchmarkSearch', total: { head: near(0.2) } },
    { benchmark: 'BenchmarkOther', total: { head: expect.closeTo(5e-9, 12) } },
  ]);
});

test.each([
  [
    'perf',
    'forbidden',
    'echo "Consider adjusting /proc/sys/kernel/perf_event_paranoid" >&2',
    /sysctl kernel\.perf_event_paranoid/,
  ],
  ['perf', 'missing', 'echo "WARNING: perf not found for kernel 6.8.0" >&2', /apt-get install linux-tools/],
  ['py-spy', 'missing', '', /pip install py-spy/],
])('%s that is %s gives one note with the remedy', async (profiler, _, script, remedy) => {
  const benchmarks = { a: { command: 'true' }, b: { command: ':' } };
  const project = Project.withConfig({ warmup: 0, iterations: 1, profiler, benchmarks });
  mkdirSync(project.path('bin'));
  writeFileSync(project.path(`bin/${profiler}`), `#!/bin/sh\n${script}\nexit 2\n`, { mode: 0o755 });
  const PATH = `${project.path('bin')}:${process.env.PATH}`;
  const { exitCode, report } = await project.report(['run', '--profile'], { PATH });
  expect([exitCode, report.notes]).toEqual([0, [expect.stringMatching(remedy)]]);
});

test.each([
  [{ profiler: 'pyspy' }, {}, /unknown value "pyspy". Did you mean "py-spy"/],
  [{ profiler: { command: 'true' } }, {}, /file/],
  [{}, { PACENOTE_PROFILE: 'maybe' }, /PACENOTE_PROFILE is neither true nor false/],
])('%j with %j is refused', async (keys, env, complaint) => {
  const project = Project.withConfig({ ...keys, benchmarks: { a: { command: 'true' } } });
  expect(await project.pacenote(['run'], env)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(complaint) });
});
