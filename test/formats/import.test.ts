import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';
import { custom } from './custom-results.ts';
import { dataJs, near, seriesOf, TOOL_OUTPUTS } from './tool-outputs.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const rows = ({ comparisons }) =>
  comparisons.map(({ benchmark, metric, base, head }) => [benchmark, metric, base, head]);

describe('a history of github-action-benchmark', () => {
  test('keeps every suite, commit and date, and a second import adds only what is new', async () => {
    const pull = { ...custom(9), commit: { url: 'https://example.org/shop/pull/7/commits/abc' } };
    const suites = { Boot: [custom(12), custom(13000, 'us')], Other: [pull] };
    const project = new Project({ 'data.js': dataJs(suites) });
    expect((await project.pacenote(['import', 'data.js'])).stdout).toContain('Stored 3 runs.');
    const [first, second] = await project.storedRuns('--suite', 'Boot');
    expect(first).toMatchObject({
      commit: `${'a'.repeat(39)}0`,
      message: 'Change 0',
      committedAt: '2023-11-10T10:00:00.000Z',
      startedAt: '2023-11-10T11:00:00.000Z',
      repository: 'https://example.org/shop',
      testbed: { id: 'unknown' },
    });
    expect([first, second].map(({ benchmarks }) => seriesOf(benchmarks).boot.latency)).toEqual([0.012, 0.013]);
    expect(await project.storedRuns('--suite', 'Other')).toMatchObject([{ pullRequest: 7 }]);

    project.write({ 'data.js': dataJs({ ...suites, Boot: [...suites.Boot, custom(14)] }) });
    expect((await project.pacenote(['import', 'data.js'])).stdout).toContain('Stored 1 run; 3 were there already.');
  });

  test('counts the values that it cannot understand', async () => {
    const benches = [
      { name: 'a', value: null, unit: 'ms' },
      { value: 1 },
      { name: 'b', value: 'fast', unit: 'ms' },
      ...custom(5).benches,
    ];
    const project = new Project({ 'data.js': dataJs({ Boot: [custom(1), { ...custom(), benches }] }) });
    const { report, stderr } = await project.report(['import', 'data.js']);
    expect(stderr).toMatch(/data\.js: 3 values could not be understood.*Boot, entry 2/);
    expect(seriesOf(report.runs[1].benchmarks)).toEqual({ boot: { latency: 0.005 } });
  });

  const joins = Object.values(TOOL_OUTPUTS).flatMap(({ action, text, series }) =>
    action ? { ...action, text, series } : [],
  );
  const [go] = joins;
  test.each([...joins, { ...go, benches: go.before118 }])(
    'of $tool is the baseline for fresh output',
    async ({ tool, benches, text, series }) => {
      const project = new Project({ 'data.js': dataJs({ Benchmark: [{ tool, benches }] }), 'out.txt': text });
      await project.pacenote(['import', 'data.js']);
      const format = { customSmallerIsBetter: 'custom-smaller', customBiggerIsBetter: 'custom-bigger' }[tool] ?? 'auto';
      const { report } = await project.report(['compare', 'out.txt', '--format', format]);
      const expected = Object.entries(series).flatMap(([name, metrics]) =>
        Object.entries(metrics).map(([metric, value]) => [name, metric, near(value), near(value)]),
      );
      expect(rows(report)).toEqual(expected);
      expect(report.run.suite).toBe('Benchmark');
    },
  );

  test('gives no baseline to two packages where it has one name', async () => {
    const benches = [{ name: 'BenchmarkAdd', value: 5120, unit: 'ns/op' }];
    const project = new Project({ 'data.js': dataJs({ Go: [{ tool: 'go', benches }] }), 'out.txt': go.text });
    await project.pacenote(['import', 'data.js']);
    const { report } = await project.report(['compare', 'out.txt', '--suite', 'Go']);
    expect(report.comparisons.filter(({ base, head }) => base !== null && head !== null)).toEqual([]);
  });
});

test("a tool's results get this commit and testbed, once", async () => {
  const project = new Project();
  const commit = project.commit();
  project.write({ 'out.txt': TOOL_OUTPUTS.go.text });
  const dry = await project.pacenote(['import', 'out.txt', '--dry-run']);
  expect([dry.stdout.includes('Would store 1 run.'), project.has('baselines')]).toEqual([true, false]);
  for (const _ of [1, 2]) await project.pacenote(['import', 'out.txt']);
  const runs = await project.storedRuns();
  expect(runs).toMatchObject([{ commit, dirty: false, branch: 'main', testbed: { arch: process.arch } }]);
  expect(seriesOf(runs[0].benchmarks)).toEqual(TOOL_OUTPUTS.go.series);
});

test('the summary is of all samples, though only 200 are kept', async () => {
  const text = Array.from({ length: 1000 }, (_, index) => `BenchmarkA 1 ${index + 1} sec/op\n`).join('');
  const { report } = await new Project({ 'out.txt': text }).report(['import', 'out.txt']);
  const [{ summary, samples }] = report.runs[0].benchmarks[0].metrics;
  expect([summary.n, summary.max, samples.length]).toEqual([1000, 1000, 200]);
});

test("Pacenote's own runs and exports keep their ids", async () => {
  const [first, second] = [runWith({ a: 1 }), runWith({ a: 2 })];
  const project = new Project({ 'run.json': first, 'export.json': { runs: [first, second] } });
  await project.pacenote(['import', 'run.json', 'export.json']);
  expect(await project.storedRuns()).toEqual([first, second]);
});

test('files read the same however they were saved', async () => {
  const history = dataJs({ Boot: [custom(12)] });
  const json = JSON.stringify([{ name: 'démarrage', unit: 'µs', value: 12 }], null, 2);
  const ways = (text) => [
    text,
    `\ufeff${text}`,
    `${text};\n`.replaceAll('\n', '\r\n'),
    utf16(text),
    utf16(text).swap16(),
  ];
  for (const [text, series] of [
    [history, { boot: { latency: 0.012 } }],
    [json, { démarrage: { latency: 1.2e-5 } }],
  ]) {
    const files = {
      ...Object.fromEntries(ways(text).map((content, index) => [`${index}.txt`, content])),
      'packed.gz': gzipSync(text),
    };
    const { report } = await new Project(files).report(['import', ...Object.keys(files)]);
    // Equal content is one run.
    expect(report.runs.map(({ benchmarks }) => seriesOf(benchmarks))).toEqual([series]);
  }
});

describe('compare', () => {
  test('takes two formats, and a change of unit is no change', async () => {
    const base = runWith({ boot: 0.012 });
    const project = new Project({ 'base.json': base, 'head.json': [{ name: 'boot', unit: 'µs', value: 12000 }] });
    const { report, exitCode } = await project.report(['compare', 'base.json', 'head.json']);
    expect([exitCode, rows(report), project.has('baselines')]).toEqual([0, [['boot', 'latency', 0.012, 0.012]], false]);
  });

  test('--format overrides the content, and a wrong name gets a suggestion', async () => {
    const project = new Project({ 'out.txt': TOOL_OUTPUTS.go.text + TOOL_OUTPUTS.luau.text });
    const { report } = await project.report(['compare', 'out.txt', 'out.txt', '--format', 'luau']);
    expect(seriesOf(report.run.benchmarks)).toEqual(TOOL_OUTPUTS.luau.series);
    const { exitCode, stderr } = await project.pacenote(['compare', 'out.txt', '--format', 'lua']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Did you mean "luau"?')]);
  });
});
