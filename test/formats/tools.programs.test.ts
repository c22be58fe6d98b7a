// Today's versions of real tools, run through Pacenote and checked against what each wrote.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { expect, test } from 'vitest';
import { serve } from '../support/loopback.ts';
import { pathWith, SHARED } from '../support/programs.ts';
import { benchmarkOf, Project, ROOT, summaryOf } from '../support/project.ts';
import { seriesOf } from './tool-outputs.ts';

async function measure(benchmark, files, env) {
  const project = Project.withConfig({ benchmarks: { tool: benchmark } }, files);
  symlinkSync(join(ROOT, 'node_modules'), project.path('node_modules'));
  return { project, ...(await project.report(['run'], env)) };
}

const goFile = (name, body) =>
  `package ${name}\n\nimport ("fmt"; "testing")\n\nvar _ = fmt.Sprint\nvar sink []byte\n\n${body}\n`;
const ALLOCATE = 'for i := 0; i < b.N; i++ { sink = make([]byte, 64) }';
const GO_FILES = {
  'go.mod': 'module example.org/shop\n\ngo 1.21\n',
  'cart/cart_test.go': goFile(
    'cart',
    `func BenchmarkFirst(b *testing.B) { b.Fatal("no fixture") }
     func BenchmarkAdd(b *testing.B) { b.Run("size-64", func(b *testing.B) { ${ALLOCATE}; b.ReportMetric(7, "rows/op") }) }
     func BenchmarkNoisy(b *testing.B) { fmt.Println("opened 3 files"); ${ALLOCATE} }`,
  ),
  'stock/stock_test.go': goFile('stock', `func BenchmarkAdd(b *testing.B) { ${ALLOCATE} }`),
};

test.each(['', '-json'])('go test -bench %s', async (flag) => {
  const command = `set +e; go test ${flag} -vet=off -run '^$' -bench . -benchmem -benchtime 100x -count 3 -cpu 2 ./... > out.txt; code=$?; cat out.txt; exit $code`;
  const env = { ...pathWith('go'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
  const { project, report, exitCode } = await measure({ command, format: 'auto' }, GO_FILES, env);
  const allocating = { latency: expect.any(Number), 'B/op': expect.any(Number), 'allocs/op': 1 };
  expect([exitCode, seriesOf(report.run.benchmarks)]).toEqual([
    3,
    {
      'example.org/shop/cart.BenchmarkFirst': 'failed',
      'example.org/shop/cart.BenchmarkAdd/size-64': { ...allocating, 'rows/op': 7 },
      'example.org/shop/cart.BenchmarkNoisy': allocating,
      'example.org/shop/stock.BenchmarkAdd': allocating,
    },
  ]);
  const printed = [...project.read('out.txt').matchAll(/([\d.]+) ns\/op/g)].map(([, time]) => Number(time));
  const samples = report.run.benchmarks.flatMap(({ metrics }) => metrics[0]?.samples ?? []);
  expect(samples.map((time) => Number((time * 1e9).toPrecision(10)))).toEqual(printed);
});

test('hyperfine', async () => {
  const command = "hyperfine -N -i -r 4 -L time 0.01,0.02 'sleep {time}' false --export-json out.json";
  const { project, report } = await measure({ command, 'result-file': 'out.json' }, {}, pathWith('tools'));
  const [first] = project.json('out.json').results;
  expect(benchmarkOf(report, 'sleep 0.01 (time=0.01)').metrics[0].samples).toEqual(first.times);
  expect(summaryOf(report, 'sleep 0.01 (time=0.01)').p50).toBeCloseTo(first.median, 9);
  expect(report.run.benchmarks.map(({ state }) => state)).toEqual(['ok', 'failed', 'ok', 'failed']);
});

test.each([
  ['--summary-export out.json', ''],
  ['', "export const handleSummary = (data) => ({ 'out.json': JSON.stringify(data) });"],
])('k6 run %s%s', async (flag, summary) => {
  const { url } = await serve((_, response) => response.end('ok'));
  const files = { 'load.js': `import http from 'k6/http';\nexport default () => { http.get('${url}'); };\n${summary}` };
  const command = `k6 run --no-usage-report --address 127.0.0.1:0 --iterations 20 ${flag} load.js`;
  const { project, report, exitCode } = await measure({ command, 'result-file': 'out.json' }, files, pathWith('tools'));
  const figures = (name) => project.json('out.json').metrics[name].values ?? project.json('out.json').metrics[name];
  expect(exitCode).toBe(0);
  expect(summaryOf(report, 'tool').p50).toBeCloseTo(figures('http_req_duration').med / 1000, 9);
  expect(summaryOf(report, 'tool').p95).toBeCloseTo(figures('http_req_duration')['p(95)'] / 1000, 9);
  expect(summaryOf(report, 'tool', 'throughput').mean).toBe(figures('http_reqs').rate);
});

test('wrk', async () => {
  const { url } = await serve((_, response) => response.end('ok'));
  const { project, report } = await measure({
    command: `wrk -t1 -c2 -d1s --latency ${url} | tee out.txt`,
    format: 'auto',
  });
  const [, rate] = /Requests\/sec: +(\S+)/.exec(project.read('out.txt'));
  const [, median, unit] = / 50% +([\d.]+)(us|ms)/.exec(project.read('out.txt'));
  expect(summaryOf(report, 'tool', 'throughput').mean).toBe(Number(rate));
  expect(summaryOf(report, 'tool').p50).toBeCloseTo(median * (unit === 'us' ? 1e-6 : 1e-3), 9);
});

test('llama-bench', async () => {
  const benchmark = {
    prepare: `node "${join(SHARED, 'tools/tiny-gguf.mjs')}" tiny.gguf`,
    command: 'llama-bench -m tiny.gguf -p 8 -n 4 -r 3 -t 1 -ub 4,512 -o json | tee out.json',
    format: 'auto',
  };
  const { project, report } = await measure(benchmark, {}, pathWith('llama'));
  const names = [
    'pp8 (n_threads=1, n_ubatch=4)',
    'tg4 (n_threads=1, n_ubatch=4)',
    'pp8 (n_threads=1)',
    'tg4 (n_threads=1)',
  ];
  expect(Object.entries(seriesOf(report.run.benchmarks))).toEqual(
    project.json('out.json').map((row, index) => [`tiny.gguf ${names[index]}`, { throughput: median(row.samples_ts) }]),
  );
});

test('vitest bench', async () => {
  const source = `import { bench, describe } from 'vitest';
    const brief = { time: 20, warmupTime: 0 };
    describe('cart', () => {
      bench('sort', () => void Array.from({ length: 500 }, Math.random).sort(), brief);
      bench('drop', () => { throw new Error('no fixture'); }, brief);
    });`;
  // As one plain call, it would be run by the harness.
  const command = 'true && node_modules/.bin/vitest bench --run --no-cache --outputJson out.json';
  const { project, report } = await measure({ command, 'result-file': 'out.json' }, { 'cart.bench.js': source });
  const [written] = project.json('out.json').files[0].groups[0].benchmarks;
  expect(summaryOf(report, 'cart.bench.js > cart > sort')).toMatchObject({
    n: written.sampleCount,
    p50: expect.closeTo(written.median / 1000, 12),
  });
  expect(benchmarkOf(report, 'cart.bench.js > cart > drop').state).toBe('failed');
});
