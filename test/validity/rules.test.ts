import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { against, change, codesOf, command, configOf, headlineOf, measure, sizes, TOOL, verdictsOf } from './change.ts';

const BASE = { results: sizes({ a: 100, b: 100 }) };
const exitOf = async (project, ...args) => (await command(project, ['run', '--against', 'main', ...args])).exitCode;

test('renamed results are missing in the headline, and --fail-on takes a list', async () => {
  const project = change({ ...configOf(), ...BASE }, { results: sizes({ c: 100, d: 100 }) });
  expect(await exitOf(project)).toBe(0);
  expect(headlineOf(project)).toContain('⚠️ Nothing compared (2 missing benchmarks)');
  expect(await exitOf(project, '--fail-on', 'limits,missing')).toBe(1);
  expect(await exitOf(project, '--fail-on', 'missing', '--fail-on', 'limits')).toBe(1);
  expect(await exitOf(project, '--fail-on', 'never,missing')).toBe(2);
});

test('a stricter --fail-on still fails on a regression, and `inconclusive` fails what is not proved', async () => {
  const slower = change({ ...configOf(), ...BASE }, { results: sizes({ a: 200, b: 100 }) });
  expect([
    await exitOf(slower, '--fail-on', 'missing'),
    await exitOf(slower, '--fail-on', 'limits,inconclusive'),
  ]).toEqual([1, 0]);
  const unproved = change({ ...configOf({ exact: undefined }), ...BASE });
  expect([await exitOf(unproved), await exitOf(unproved, '--fail-on', 'inconclusive')]).toEqual([0, 1]);
  expect((await against(unproved, { failOn: ['missing', 'inconclusive'] })).notes.join()).toContain(
    '--fail-on inconclusive',
  );
});

test.each([[[]], [['--against', 'main']]])(
  'shards report what is missing, and publish keeps it (%j)',
  async (flags) => {
    const other = { command: 'true', warmup: 0, iterations: 1, gate: { latency: 'off', cpu_time: 'off' } };
    const project = change({
      'pacenote.yml': {
        benchmarks: { one: other, tool: TOOL, gone: { ...other, command: 'sh gone.sh', gate: undefined } },
      },
      'gone.sh': '',
      ...BASE,
    });
    const shards = async (...args) => {
      for (const index of [1, 2])
        await command(project, ['run', '--shard', `${index}/2`, '--out', `out/${index}`, ...args]);
    };
    project.git('checkout', '--quiet', 'main');
    if (flags.length === 0) await shards();
    project.git('checkout', '--quiet', 'feature');
    project.commit({
      'pacenote.yml': { benchmarks: { one: other, tool: TOOL } },
      results: sizes({ a: 100 }),
      'gone.sh': 'exit 1',
    });
    await shards(...flags);
    const publisher = new Project();
    cpSync(project.path('out'), publisher.path('out'), { recursive: true });
    const { exitCode, report } = await command(publisher, ['publish', 'out', '--fail-on', 'missing', '--json']);
    expect([exitCode, verdictsOf(report).toSorted()]).toEqual([1, ['a unchanged', 'b missing', 'gone missing']]);
    expect(headlineOf(publisher)).toContain('⚠️ No change (2 missing benchmarks)');
  },
);

test("one of two folders' benchmarks is still measured once it is removed, although they share a command", async () => {
  const both = { one: { ...TOOL, cwd: 'one' }, two: { ...TOOL, cwd: 'two' } };
  const files = { 'one/results': sizes({ a: 1 }), 'two/results': sizes({ b: 1 }) };
  const project = change(
    { 'pacenote.yml': { benchmarks: both }, ...files },
    { 'pacenote.yml': { benchmarks: { renamed: both.one } } },
  );
  expect(verdictsOf(await against(project))).toEqual(['a unchanged', 'b unchanged']);
});

test('a shard that was dealt nothing reports no change of the launch', async () => {
  const report = await against(change({ ...configOf({}, { setup: 'true' }), ...BASE }), { shard: '2/2' });
  expect([report.launchChanges, report.doubts]).toEqual([undefined, undefined]);
});

test('a gate that matches no metric is an error, and the numbers are kept', async () => {
  const project = change({ ...configOf({ gate: { valeu: '5%' } }), ...BASE });
  const { exitCode, stderr, report } = await command(project, ['run', '--json']);
  expect([exitCode, stderr]).toEqual([
    3,
    expect.stringMatching(/"valeu" in benchmarks.tool.gate.*Did you mean "value"/),
  ]);
  expect(report.run.benchmarks[0].metrics[0].summary.p50).toBe(100);
});

const BUNDLES = [
  { 'app.js.gz': 1000, 'app.min': 1000, 'vendor.js.gz': 9000 },
  { 'app.js.gz': 1200, 'app.min': 1200, 'vendor.js.gz': 9900 },
];
const bundles = (tool) => change({ ...configOf(tool), results: sizes(BUNDLES[0]) }, { results: sizes(BUNDLES[1]) });

test("limits, gates and thresholds pick a tool's results by name or glob", async () => {
  const limited = await against(
    bundles({
      limits: ['app.js.gz < 2kB', 'app.min < 1kB', 'v* value.max < 10kB'],
      threshold: { '*': '50%', 'vendor*': '5%' },
    }),
  );
  expect(limited.limits.map(({ benchmark, statistic, passed }) => [benchmark, statistic, passed])).toEqual([
    ['app.js.gz', 'p50', true],
    ['app.min', 'p50', false],
    ['vendor.js.gz', 'max', true],
  ]);
  expect(verdictsOf(limited)).toEqual(['app.js.gz unchanged', 'app.min unchanged', 'vendor.js.gz regressed']);
  const gated = await against(bundles({ gate: { '*.gz': null, 'vendor.js.gz.value': '15%' } }));
  expect(verdictsOf(gated)).toEqual(['app.js.gz regressed', 'vendor.js.gz unchanged']);
});

test("--only picks a tool's results, and one that matches none is refused", async () => {
  const project = bundles();
  const report = await against(project, { only: '*.min' });
  expect([verdictsOf(report), codesOf(report)]).toEqual([['app.min regressed'], []]);
  await expect(measure(project, { only: 'app.mn' })).rejects.toThrow('Did you mean "app.min"?');
});

test.each([
  [{ iterations: undefined }, { iterations: 5 }, '"iterations" has no effect at the top of the config on `tool`'],
  [{}, { warmup: 2 }, '"warmup" has no effect'],
  [{}, { rounds: 3 }, '"rounds" has no effect without a "server"'],
  [{}, { variants: { a: {}, b: {} } }, '"variants" has no effect'],
  [{ budget: '1s' }, {}, '"budget" has no effect on `tool`'],
  [{ gate: { value: '1%' }, threshold: '2%' }, {}, '"threshold" has no effect on `tool`'],
  [{ threshold: { 'z*': '2%' } }, {}, '"threshold" has no effect for `z*`'],
  [{ better: { rows: 'higher' } }, {}, '"better" has no effect for `rows`'],
  [{ 'uses-server': true }, {}, '"uses-server" has no effect'],
])('a key that changes nothing gets a note (%j, %j)', async (tool, top, sentence) => {
  const { run } = await measure(new Project({ ...configOf(tool, top), ...BASE }));
  expect(run.notes).toEqual([expect.stringContaining(sentence)]);
});
