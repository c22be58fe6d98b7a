import { appendFileSync, copyFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bisect } from '../../src/index.ts';
import { CLEAN_ENV, Project } from '../support/project.ts';
import { against, change, codesOf, command, configOf, measure, sizes, textOf, verdictsOf } from './change.ts';

const NODE = `"${process.execPath}"`;
const printing = (size) => `echo '${sizes({ a: size })}'\n`;

/** The head's `app.sh` prints four times the base's size. `$OUT` is a folder outside both checkouts. */
function slower(tool, top = {}, files = {}) {
  const out = new Project();
  const base = {
    ...configOf({ command: 'sh app.sh', ...tool }, top),
    '.gitignore': 'build\nnode_modules\n.cache\n',
    ...files,
  };
  const project = change({ ...base, 'app.sh': printing(100) }, { 'app.sh': printing(400) });
  const run = (env = {}) =>
    command(project, ['run', '--against', 'main', '--json'], { OUT: out.folder, HEAD_AT: project.folder, ...env });
  return { project, out, run };
}

async function expectInvalid(running, code, file) {
  const { exitCode, report } = await running;
  expect([exitCode, codesOf(report), textOf(report)]).toEqual([3, [code], expect.stringContaining(file)]);
  expect(report.run.benchmarks).toMatchObject([{ state: 'failed', metrics: [] }]);
}

async function expectSound(running) {
  const { exitCode, report } = await running;
  expect([exitCode, verdictsOf(report), codesOf(report)]).toEqual([1, ['a regressed'], []]);
  return report;
}

describe.runIf(process.platform === 'linux')('a comparison is invalid', () => {
  test('when a script that the config does not show runs a file that the change edits', async () => {
    const { run } = slower({ command: 'sh run.sh' }, {}, { 'run.sh': 'sh "$HEAD_AT/app.sh"' });
    await expectInvalid(run(), 'head-files', '`app.sh`');
  });

  test('when a link leads the base to what an earlier step built for the head', async () => {
    const { project, run } = slower({ command: 'sh build/app' }, { setup: '[ -e build ] || ln -s "$HEAD_AT/build"' });
    project.write({ 'build/app': printing(400) });
    await expectInvalid(run(), 'head-files', '`build/app`');
  });

  test.each([
    ['copies it', 'cp app.sh "$OUT/app"', 'sh "$OUT/app"', 'shared-state'],
    ['builds it', '(echo "#!/bin/sh"; cat app.sh) > "$OUT/app"; chmod +x "$OUT/app"', '"$OUT/app"', 'shared-state'],
    ['builds it once', '[ -f "$OUT/app" ] || (echo; cat app.sh) > "$OUT/app"', 'sh "$OUT/app"', 'shared-state'],
    [
      'builds it in a cache',
      'mkdir -p "$OUT/cache"; (echo; cat app.sh) > "$OUT/cache/app"',
      'sh "$OUT/cache/app"',
      'shared-state',
    ],
    ['copies it as data', 'cp app.sh "$OUT/app"', 'cat "$OUT/app" | sh', 'shared-state'],
    ['links to it', 'ln -sf "$PWD/app.sh" "$OUT/app"', 'sh "$OUT/app"', 'head-files'],
  ])("when setup's own script %s at a fixed path", async (_, install, app, code) => {
    const { run } = slower({ command: app }, { setup: 'sh install.sh' }, { 'install.sh': install });
    await expectInvalid(run(), code, 'app');
  });

  test.each(['app.sh', 'build/app'])('when an earlier step installed a copy of %s', async (source) => {
    const { project, out, run } = slower({ command: 'sh "$OUT/app"' });
    project.write({ 'build/app': `# built\n${printing(400)}` });
    out.write({ app: project.read(source) });
    await expectInvalid(run(), 'head-files', out.path('app'));
  });

  test("when the base's server loads the head's code only once a request comes", async () => {
    const server = `require('http').createServer((_, to) => to.end(require('lib'))).listen(process.env.PORT, '127.0.0.1')`;
    const config = { server: { run: `${NODE} server.cjs` }, benchmarks: { api: { http: '/' } } };
    const project = change(
      { 'pacenote.yml': config, 'server.cjs': server, 'src/lib.js': 'module.exports = "a"' },
      { 'src/lib.js': 'module.exports = "b"' },
    );
    const running = command(project, ['run', '--against', 'main', '--json'], { NODE_PATH: project.path('src') });
    await expectInvalid(running, 'head-files', '`src/lib.js`');
  });

  test("when the base uses the head's packages, and the change edits their list", async () => {
    const { project, run } = slower({ command: 'sh "$HEAD_AT/node_modules/tool/run.sh"' });
    project.write({ 'node_modules/tool/run.sh': 'sh app.sh' });
    await expectSound(run());
    project.commit({ 'tools/requirements.txt': 'numpy' });
    await expectSound(run());
    project.commit({ 'package-lock.json': {} });
    await expectInvalid(run(), 'head-files', 'this change edits `package-lock.json`');
  });

  test.each([
    ['names an edited source', 'sh run.sh', (project) => project.path('main.go')],
    ['names the commit', 'sh run.sh', (project) => project.git('rev-parse', 'HEAD')],
    ['is newer than the edit, and is all that runs', '"$OUT/app" results', () => ''],
  ])('when a program that an earlier step installed %s', async (_, app, markOf) => {
    const files = { 'main.go': '1', 'run.sh': '"$OUT/app" results', results: sizes({ a: 100 }) };
    const project = change({ ...configOf({ command: app }), ...files }, { 'main.go': '2' });
    const out = new Project();
    copyFileSync('/bin/cat', out.path('app'));
    appendFileSync(out.path('app'), markOf(project));
    const running = command(project, ['run', '--against', 'main', '--json'], { OUT: out.folder });
    await expectInvalid(running, 'head-files', out.path('app'));
  });

  test('in a ranking of two commits too', async () => {
    const variants = { old: { ref: 'main' }, new: { ref: 'feature' } };
    const { project, out } = slower({ command: 'sh "$OUT/app"' }, { setup: 'cp app.sh "$OUT/app"', variants });
    const { exitCode, stderr } = await command(project, ['versus'], { OUT: out.folder });
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining('"old" and "new" cannot be compared')]);
  });

  test('in a bisection too, and its run is no baseline', async () => {
    const { project, out, run } = slower({ command: 'sh "$OUT/app"' }, { setup: 'cp app.sh "$OUT/app"' });
    const env = { ...CLEAN_ENV, OUT: out.folder };
    await expect(bisect({ cwd: project.folder, env, good: 'main', bad: 'HEAD' })).rejects.toThrow(
      'which this run wrote',
    );
    await run();
    expect(verdictsOf(await measure(project, {}, env))).toEqual(['a new']);
  });
});

describe.runIf(process.platform === 'linux')('a comparison is sound', () => {
  test('with shared input, whether it was there or each setup writes it anew', async () => {
    const tool = { command: 'cat "$OUT/model" "$OUT/random" "$HEAD_AT/build/corpus" > /dev/null; sh app.sh' };
    const { project, out, run } = slower(tool, { setup: 'head -c 99 /dev/urandom > "$OUT/random"' });
    out.write({ model: 'weights' });
    project.write({ 'build/corpus': 'words' });
    await expectSound(run());
  });

  test.each([
    ['a warm cache', '$OUT/downloads', true],
    ['a cold cache', '$OUT/cache', false],
    ['a cold cache at home', '$HOME/.m2', false],
    ['a cache in the checkout', '$HEAD_AT/.cache', true],
  ])('with a tool from %s', async (_, folder, isWarm) => {
    const download = `mkdir -p ${folder}; [ -f ${folder}/tool.sh ] || echo 'sh app.sh' > ${folder}/tool.sh`;
    const { project, out, run } = slower({ command: `sh ${folder}/tool.sh` }, { setup: download });
    if (isWarm) await project.exec('sh', ['-c', download], { OUT: out.folder, HEAD_AT: project.folder });
    await expectSound(run({ HOME: out.folder }));
  });

  test.each(['sh "$PACENOTE_ROOT/build/my driver"', `sh <<'END'\nsh "$PACENOTE_ROOT"/build/'my driver' now\nEND`])(
    'with a program that %j names through PACENOTE_ROOT, or that the change leaves alone',
    async (command) => {
      const { project, run } = slower({ command }, {}, { 'lib.sh': 'sh app.sh' });
      project.write({ 'build/my driver': 'sh "$HEAD_AT/lib.sh"' });
      await expectSound(run());
    },
  );

  test('with an install for each side, and with output that both write to one place', async () => {
    const tool = { command: 'cp app.sh "$OUT/bundle.js"; sh "$OUT/$PACENOTE_SIDE"' };
    await expectSound(slower(tool, { setup: 'cp app.sh "$OUT/$PACENOTE_SIDE"' }).run());
  });

  test('with a tool that an earlier step installed, beside an edited source', async () => {
    const { project, out, run } = slower({ command: 'sh app.sh | "$OUT/tool"' }, {}, { 'main.go': '1' });
    project.commit({ 'main.go': '2' });
    copyFileSync('/bin/cat', out.path('tool'));
    await expectSound(run());
  });

  test('with a warning, when a benchmark cannot be watched', async () => {
    const tool = { command: 'grep -q "TracerPid:.0" /proc/self/status; sh app.sh' };
    const { notes } = await expectSound(slower(tool).run()).then(({ run }) => run);
    expect(notes).toEqual([expect.stringMatching(/^Warning: Pacenote could not watch all that `tool` loads/)]);
  });
});

describe.runIf(process.platform === 'linux')('both sides start alike', () => {
  const cached = (test) => `if ${test}; then ${printing(40)} else ${printing(100)} fi`;
  const withCache = (script, top) =>
    change(
      { ...configOf({ command: 'sh app.sh' }, top), '.gitignore': 'cache\napp\n', 'app.sh': script },
      { README: '' },
    ).write({
      cache: 'kept',
    });

  test.each(['[ -f cache ]', 'grep -qs kept cache'])(
    'when the head would use an ignored file by `%s`',
    async (test) => {
      const project = withCache(cached(test));
      const report = await against(project);
      expect([verdictsOf(report), project.read('cache')]).toEqual([['a unchanged'], 'kept']);
      expect(report.run.notes).toEqual([expect.stringContaining('The head used `cache`')]);
    },
  );

  test.each([
    ['is used', 'grep -q kept cache', '[ -f cache ] || echo fresh > cache', 'kept'],
    ['is linked', 'grep -q kept app', '[ -f cache ] || printf "\\177ELF" > cache; cat cache > app', '\x7fELF kept'],
  ])('when an earlier build that setup keeps %s', async (_, test, setup, cache) => {
    const report = await against(withCache(cached(test), { setup }).write({ cache }));
    expect([verdictsOf(report), report.run.notes]).toEqual([['a unchanged'], [expect.stringContaining('`cache`')]]);
  });

  test('in a ranking of the working tree beside a commit', async () => {
    const project = withCache(cached('[ -f cache ]'), { variants: { old: { ref: 'main' }, now: {} } });
    const { report } = await command(project, ['versus', '--json']);
    expect(report.variants.map(({ benchmarks }) => benchmarks[0].metrics[0].summary.p50)).toEqual([100, 100]);
  });

  test('with the uncommitted changes in the copy', async () => {
    const project = withCache(
      `[ -f cache ] || sh new.sh 2>/dev/null || ${printing(100)}[ ! -f cache ] || ${printing(1)}`,
    );
    expect(verdictsOf(await against(project.write({ 'new.sh': printing(300) })))).toEqual(['a regressed']);
  });

  test.each([
    ['it is not used', printing(100), undefined],
    ["the base's setup makes the same", cached('[ -f cache ]'), '[ -f cache ] || printf kept > cache'],
  ])('with no second setup when %s', async (_, script, setup) => {
    const report = await against(withCache(script, { setup }));
    expect([verdictsOf(report), report.run.notes]).toEqual([['a unchanged'], []]);
  });

  test('so a head that only an earlier step made work is no pass', async () => {
    const { exitCode, stderr } = await command(withCache(`cat cache >&2 && ${printing(100)}`), [
      'run',
      '--against',
      'main',
    ]);
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining('Make what it needs in "setup"')]);
  });
});

test.runIf(process.platform === 'linux')('pairs that open no file of the checkout clear no alarm', async () => {
  const out = new Project({ results: sizes({ a: 100 }) });
  const env = { OUT: out.folder };
  const project = change({ ...configOf({ command: 'cat "$OUT/results"' }), 'app.py': '1' }, { 'app.py': '2' });
  project.git('checkout', '--quiet', 'main');
  await measure(project, {}, env);
  project.git('checkout', '--quiet', 'feature');
  out.write({ results: sizes({ a: 400 }) });
  const { exitCode, report } = await command(project, ['run', '--json'], env);
  expect([exitCode, report.notes]).toEqual([1, [expect.stringContaining('`app.py`')]]);
});
