import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/formats/formats.ts';
import { parseResults } from '../../src/formats/parse-results.ts';
import { EXAMPLES } from './fixture-outputs.ts';
import { lines, metricsOf, read, resultsOf } from './reading.ts';
import { catch2Case, catch2Row, dataJs, seriesOf, TOOL_OUTPUTS } from './tool-outputs.ts';

test('every format has an example', () => {
  const covered = EXAMPLES.map(([, { format }]) => format);
  expect(new Set([...covered, 'custom'])).toEqual(new Set(FORMATS.map(({ name }) => name)));
});

describe.each(EXAMPLES)('%s', (_, { text, series, format, skipped }) => {
  test('is recognised, and reads the same when it is named', () => {
    expect(read(text)).toEqual(series);
    expect(read(text, format)).toEqual(series);
    expect(resultsOf(text, format).skipped.count).toBe(skipped);
  });

  test('reads the same with CRLF, colours, and logs around it', () => {
    const log = '[INFO] starting\n{"level":"info","msg":"ready"}\n> shop@1.0.0 bench\n';
    const coloured = text.replace(/^.+$/gm, '\x1b[1;32m$&\x1b[0m');
    expect(read(`${log}${coloured}${log}`.replaceAll('\n', '\r\n'))).toEqual(series);
  });
});

describe('Go', () => {
  test('repeats are samples, in their order', () => {
    const [{ samples, summary }] = metricsOf(lines(...[30, 10, 20].map((time) => `BenchmarkA-4 1 ${time} ns/op`)));
    expect([samples, summary.p50]).toEqual([[3e-8, 1e-8, 2e-8], 2e-8]);
  });

  test.each([
    [
      ['BenchmarkA', 'BenchmarkA-2', 'BenchmarkA-4'],
      ['BenchmarkA-1', 'BenchmarkA-2', 'BenchmarkA-4'],
    ],
    [
      ['BenchmarkA/n-8', 'BenchmarkA/n-64'],
      ['BenchmarkA/n-8', 'BenchmarkA/n-64'],
    ],
    [
      ['BenchmarkA/n-8-4', 'BenchmarkA/n-64-4'],
      ['BenchmarkA/n-8', 'BenchmarkA/n-64'],
    ],
    [
      ['BenchmarkA/sha-256', 'BenchmarkB'],
      ['BenchmarkA/sha-256', 'BenchmarkB'],
    ],
  ])('only GOMAXPROCS leaves the names %j', (printed, stable) => {
    expect(Object.keys(read(lines(...printed.map((name) => `${name} 1 5 ns/op`))))).toEqual(stable);
  });

  test('a unit has the direction and exactness that is declared for it, or else its own', () => {
    const text = lines(
      'BenchmarkA 1 5 ns/op 2 MB/s 3 rows/op 4 hits/op 9 p99-ns',
      'Unit hits/op better=higher assume=exact',
    );
    expect(metricsOf(text).map(({ name, unit, better, exact }) => [name, unit, better, exact])).toEqual([
      ['latency', 's', 'lower', undefined],
      ['bandwidth', 'B/s', 'higher', undefined],
      ['rows/op', 'rows', 'unknown', undefined],
      ['hits/op', 'hits', 'higher', true],
      ['p99-ns', 's', 'lower', undefined],
    ]);
  });

  test("a benchmark's own logging does not hide its result", () => {
    expect(
      read(lines('BenchmarkA-4   \t2024/01/01 opened 3 files', '2024/01/01 closed', '  1000\t 7 ns/op', 'PASS')),
    ).toEqual({ BenchmarkA: { latency: 7e-9 } });
  });

  test('failures keep the names that they have when they pass', () => {
    const text = lines(
      '--- FAIL: BenchmarkFirst',
      'pkg: shop',
      'BenchmarkA/ok-4 \t 1 5 ns/op',
      'BenchmarkA/late-4 \t--- FAIL: BenchmarkA/late-4',
      '--- FAIL: BenchmarkA/n-64',
      '--- FAIL: BenchmarkA',
      'FAIL\tshop\t0.1s',
      'FAIL\tshop/broken [build failed]',
    );
    expect(read(text)).toEqual({
      'shop.BenchmarkFirst': 'failed',
      'shop.BenchmarkA/ok': { latency: 5e-9 },
      'shop.BenchmarkA/late': 'failed',
      'shop.BenchmarkA/n-64': 'failed',
      'shop/broken': 'failed',
    });
  });

  test('a parent that fails after its children passed has failed', () => {
    const text = lines('pkg: shop', 'BenchmarkA/x-4 \t 1 5 ns/op', '--- FAIL: BenchmarkA', 'FAIL\tshop\t0.1s');
    expect(read(text)).toEqual({ 'shop.BenchmarkA/x': { latency: 5e-9 }, 'shop.BenchmarkA': 'failed' });
  });

  test('the events of "go test -json" read like its text', () => {
    const events = [
      ['a', 'pkg: a\n'],
      ['b', 'pkg: b\n'],
      ['a', 'BenchmarkA-4 \t'],
      ['b', 'BenchmarkA-4 \t 1\t 9 ns/op\n'],
      ['a', ' 1\t 5 ns/op\n'],
    ];
    const text = lines(...events.map(([Package, Output]) => JSON.stringify({ Action: 'output', Package, Output })));
    expect(read(text)).toEqual({ 'a.BenchmarkA': { latency: 5e-9 }, 'b.BenchmarkA': { latency: 9e-9 } });
  });

  test('a value that is no number is counted', () => {
    const results = resultsOf(lines('BenchmarkA 1 5 ns/op NaN rows/op', 'BenchmarkB 1 5,5 ns/op'));
    expect(seriesOf(results.benchmarks())).toEqual({ BenchmarkA: { latency: 5e-9 } });
    expect(results.notes()).toEqual([expect.stringMatching(/^2 values could not be understood/)]);
  });
});

test("one cargo bench may print three formats, and two targets' equal names stay apart", () => {
  const target = (name, time) =>
    `     Running benches/${name}.rs (target/release/deps/${name}-0123456789abcdef)\ntest new ... bench: ${time} ns/iter (+/- 1)\n`;
  const { criterion, iai } = TOOL_OUTPUTS;
  expect(read(target('cart', 5) + target('stock', 9) + criterion.text + iai.text)).toEqual({
    new: { latency: 5e-9 },
    'new (stock)': { latency: 9e-9 },
    ...criterion.series,
    ...iai.series,
  });
});

test('Catch2 wraps long names, and logs between rows are no part of a name', () => {
  const rows = ['opening the file', 'a name that is too long for'.padEnd(79), catch2Row('its cell', '3 us')];
  expect(read(`${catch2Case('Cart', rows)}All tests passed\n`)).toEqual({
    'Cart / a name that is too long for its cell': { latency: 3e-6 },
  });
});

test('what a Catch2 benchmark prints does not cost it its name', () => {
  const rows = [`${'noisy'.padEnd(37)}opened a file`, 'opened a file', catch2Row('', '3 us')];
  expect(read(`${catch2Case('Cart', rows)}All tests passed\n`)).toEqual({ 'Cart / noisy': { latency: 3e-6 } });
});

test('a wrapped Catch2 name stays whole in a file that has lost its trailing spaces', () => {
  const rows = ['small', 'large'].flatMap((size, at) => [
    `a ${size} cart, too long a name for`.padEnd(79),
    catch2Row('its cell', `${at + 1} us`),
  ]);
  const text = `${catch2Case('Cart', rows)}All tests passed\n`;
  expect(Object.keys(read(text))).toHaveLength(2);
  expect(read(text.replace(/ +$/gm, ''))).toEqual(read(text));
});

test("iai-callgrind's captured output, threads and comparisons are no part of a benchmark's counts", () => {
  const counts = (count) => ['Instructions', 'Estimated Cycles'].map((label) => `  ${label}:   ${count}|N/A   (*****)`);
  const text = lines(
    ...['shop::cart::add small:1', 'hello', '- end of stdout/stderr', ...counts(10)],
    ...['shop::cart::add large:9', '- end of stdout/stderr', '  ## pid: 7 part: 1 thread: 1', ...counts(40)],
    ...['  ## pid: 7 part: 1 thread: 2', ...counts(50), '  ## Total', ...counts(90)],
    ...['  ======= DHAT =======', '  Total bytes:   64|N/A   (*****)', '  Comparison with add small:1', ...counts(10)],
  );
  expect(read(text)).toEqual({
    'shop::cart::add small:1': { instructions: 10, estimated_cycles: 10 },
    'shop::cart::add large:9': { instructions: 90, estimated_cycles: 90, total_bytes: 64 },
  });
});

test('iai-callgrind may wrap its arguments, and count instructions alone', () => {
  const one = (id, count) => [`shop::cart::add ${id}:Cart {`, 'size }', `  Instructions:   ${count}|N/A   (*****)`];
  expect(read(lines(...one('a', 1), ...one('b', 2)))).toEqual({
    'shop::cart::add a:Cart {': { instructions: 1 },
    'shop::cart::add b:Cart {': { instructions: 2 },
  });
});

test("Catch2's counts are no part of a failure's name, and a row out of its columns is counted", () => {
  const failed = catch2Case('Cart', [`${'sum'.padEnd(47)}100          6288 Benchmark failed (boom) `]);
  const results = resultsOf(`${failed}${catch2Case('Stock', [' count           100           380 '])}test cases: 2\n`);
  expect([seriesOf(results.benchmarks()), results.skipped.count]).toEqual([{ 'Cart / sum': 'failed' }, 1]);
});

test("Criterion's rate of bits is one series at every scale", () => {
  const text = (rate) => lines('a   time:   [1 ns 2 ns 3 ns]', `    thrpt:  [${rate} ${rate} ${rate}]`);
  expect([read(text('900 Mb/s')).a.throughput, read(text('1.5 Gb/s')).a.throughput]).toEqual([9e8, 1.5e9]);
});

test("llama-bench's models stay apart when their files have one name", () => {
  const rows = ['/m/7B/q4.gguf', '/m/13B/q4.gguf', '/m/other.gguf'].map((model_filename, at) =>
    JSON.stringify({ model_filename, n_prompt: 0, n_gen: 8, avg_ts: at + 1 }),
  );
  for (const text of [`[${rows}]`, lines(...rows)]) {
    expect(read(text)).toEqual({
      '7B/q4.gguf tg8': { throughput: 1 },
      '13B/q4.gguf tg8': { throughput: 2 },
      'other.gguf tg8': { throughput: 3 },
    });
  }
});

test('Google Benchmark with only aggregates still has its series', () => {
  const row = (kind, real_time) => ({ name: `BM_A_${kind}`, real_time, time_unit: 'ms' });
  const [{ summary }] = metricsOf(
    JSON.stringify({ benchmarks: [row('mean', 12), row('median', 11), row('stddev', 2)] }),
  );
  expect(summary).toEqual({ mean: 0.012, p50: 0.011, stddev: 0.002 });
});

test.each([
  ['criterion', 'sum', lines('Benchmarking sum: Warming up for 3.0000 s', "thread 'main' panicked at src/sum.rs:4:5:")],
  ['cargo', 'sum', lines('running 1 test', 'test sum ... FAILED', 'test result: FAILED.')],
  [
    'catch2',
    'Cart / sum',
    `${catch2Case('Cart', ['sum        Benchmark failed (no fixture)'])}test cases: 1 | 1 failed\n`,
  ],
  ['luau', 'sum', lines("FAILED:  'sum' on 'luau'")],
  ['benchmarkjs', 'sum', lines('a x 5 ops/sec ±1% (9 runs sampled)', 'sum: ')],
  ['benchmarkjs', 'sum: big', lines('a x 5 ops/sec ±1% (9 runs sampled)', 'sum: big: ')],
  ['k6', 'k6', '{"root_group": {}, "metrics": {"http_req_failed": {"passes": 9, "value": 1}}}'],
  ['vllm', 'vllm serving', '{"completed": 0, "request_throughput": 0}'],
])('%s: a failure has no number', (_, name, text) => {
  expect(read(text)[name]).toBe('failed');
});

test("another tool's output that is quoted inside JSON is only text", () => {
  const quoted = 'fib   time:   [26.0 us 26.2 us 26.5 us]';
  const entries = [{ name: 'boot', unit: 'ms', value: 12, extra: quoted }];
  expect(read(JSON.stringify(entries, null, 2))).toEqual({ boot: { latency: 0.012 } });
  const history = dataJs({ api: [{ tool: 'cargo', benches: entries, commit: { message: quoted } }] });
  expect(parseResults(history, 'data.js').runs).toMatchObject([{ benchmarks: [{ name: 'boot' }] }]);
});

test('JSON results beside printed ones are not dropped in silence', () => {
  const results = resultsOf(lines('BenchmarkA 1 5 ns/op', '[{"name": "boot", "unit": "ms", "value": 12}]'));
  expect(results.notes()).toEqual([expect.stringContaining('The custom JSON beside the printed results was left out')]);
});

test("hyperfine's parameters keep their secrets, and their series apart", () => {
  const results = ['planted-a', 'planted-b'].map((value, index) => ({
    command: `get --token ${value} 8`,
    parameters: { t: value, size: '8' },
    times: [index + 1],
  }));
  expect(read(JSON.stringify({ results }))).toEqual({
    'get --token *** 8 (t=***, size=8) #1 of 2': { latency: 1 },
    'get --token *** 8 (t=***, size=8) #2 of 2': { latency: 2 },
  });
});

test("a log's heading is not taken for a failure of benchmark.js", () => {
  const text = lines('Results:', 'a x 5 ops/sec ±1% (9 runs sampled)', 'Warning: TypeError in a plugin');
  expect(read(text)).toEqual({ a: { throughput: 5 } });
});

test("the custom JSON's direction is the unit's, unless the format declares it", () => {
  const text = JSON.stringify(
    ['ms', 'ops/sec', 'points', 'MB', 'bytes', 'kb'].map((unit) => ({ name: unit, unit, value: 1 })),
  );
  const directions = (format) => metricsOf(text, format).map(({ better }) => better);
  expect(directions('auto')).toEqual(['lower', 'higher', 'unknown', 'lower', 'lower', 'lower']);
  expect(directions('custom-bigger')).toEqual(Array(6).fill('higher'));
});

test.each([
  ['go', 'BenchmarkA 1 5 ns/op\nBenchmarkB 1 51'],
  ['go', 'BenchmarkA 1 5 ns/op\nBenchmarkB 1 5 ns/o'],
  ['cargo', 'running 2 tests\ntest a ... bench: 5 ns/iter (+/- 1)\n'],
  ['criterion', `${TOOL_OUTPUTS.criterion.text}Benchmarking next: Warming up for 3.0000 s\n`],
  ['iai', TOOL_OUTPUTS.iai.text.slice(0, -15)],
  ['catch2', catch2Case('Cart', [catch2Row('hash', '2 us')])],
  ['asv', TOOL_OUTPUTS.asv.text.slice(0, 420)],
  ['luau', TOOL_OUTPUTS.luau.text.slice(0, -22)],
  ['benchmarkjs', 'a x 5 ops/sec ±1% (9 runs sampled)\nb x 1,2'],
  ['llama-bench', TOOL_OUTPUTS['llama-bench'].text.slice(0, -9)],
])('%s: output that is cut off is refused', (_, text) => {
  expect(() => read(text)).toThrow(/^out\.txt is cut off/);
});

test('a unit with an unreadable character is counted, not taken for another unit', () => {
  const results = resultsOf(JSON.stringify(['ms', '\ufffds'].map((unit) => ({ name: unit, unit, value: 1 }))));
  expect([seriesOf(results.benchmarks()), results.skipped.count]).toEqual([{ ms: { latency: 0.001 } }, 1]);
});

test("a tool's table for people names the option that gives its JSON", () => {
  expect(() => read('Benchmark 1: sort\n  Time (mean ± σ):  2.0 ms ± 0.4 ms\n')).toThrow(/hyperfine.*--export-json/);
});
