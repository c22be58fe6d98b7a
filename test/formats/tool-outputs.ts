// Invented output of each tool, and the series that it holds, worked out from the text.
// `action` is what github-action-benchmark 1.22 stores for the same output.
import { expect } from 'vitest';

const json = (value) => `${JSON.stringify(value, null, 1)}\n`;
const rule = (character) => character.repeat(79);

function catch2Case(title, rows) {
  return `${rule('-')}\n${title}\n${rule('-')}\nshop.cpp:9\n${rule('.')}

benchmark name                       samples       iterations    est run time
                                     mean          low mean      high mean
                                     std dev       low std dev   high std dev
${rule('-')}\n${rows.join('\n')}\n`;
}

function catch2Row(name, mean) {
  return `${name.padEnd(45)}  100            10          2 ms \n${mean.padStart(50)}        1.9 us        2.1 us \n${'100 ns'.padStart(50)}         80 ns        130 ns \n${' '.repeat(79)}`;
}

const jmhRow = (mode, size, scoreUnit, rawData) => ({
  benchmark: 'shop.Queue.offer',
  mode,
  threads: 1,
  params: { size },
  primaryMetric: { score: rawData[0][1], scoreUnit, rawData },
});
const googleRow = (name, time, more) => ({
  name,
  run_name: 'BM_Fill/8',
  run_type: 'iteration',
  iterations: 9,
  real_time: time,
  cpu_time: time - 1,
  time_unit: 'us',
  ...more,
});
const googleBench = (name, value) => ({
  name,
  value,
  unit: 'us/iter',
  extra: `iterations: 9\ncpu: ${value - 1} us\nthreads: 1`,
});
const llamaRow = (more) => ({
  model_filename: 'models/tiny.gguf',
  n_batch: 2048,
  n_threads: 2,
  flash_attn: false,
  n_prompt: 0,
  n_gen: 16,
  avg_ts: 20,
  samples_ts: [19, 20, 21],
  ...more,
});
const goBench = (name, value, unit) => ({ name, value, unit, extra: '1000 times\n2 procs' });

export const TOOL_OUTPUTS = {
  go: {
    text: `goos: linux
pkg: example.org/shop/cart
BenchmarkAdd-4   \t 1000\t 5120 ns/op\t 200.00 MB/s\t 640 B/op
BenchmarkFind/size-64-4   \t 1000\t 110 ns/op
PASS
ok  \texample.org/shop/cart\t1.1s
pkg: example.org/shop/stock
BenchmarkAdd-4   \t 1000\t 9400 ns/op
PASS
ok  \texample.org/shop/stock\t1.1s
`,
    series: {
      'example.org/shop/cart.BenchmarkAdd': { latency: 5.12e-6, bandwidth: 2e8, 'B/op': 640 },
      'example.org/shop/cart.BenchmarkFind/size-64': { latency: 1.1e-7 },
      'example.org/shop/stock.BenchmarkAdd': { latency: 9.4e-6 },
    },
    action: {
      tool: 'go',
      benches: [
        goBench('BenchmarkAdd (example.org/shop/cart)', 5120, 'ns/op\t 200.00 MB/s\t 640 B/op'),
        goBench('BenchmarkAdd (example.org/shop/cart) - ns/op', 5120, 'ns/op'),
        goBench('BenchmarkAdd (example.org/shop/cart) - MB/s', 200, 'MB/s'),
        goBench('BenchmarkAdd (example.org/shop/cart) - B/op', 640, 'B/op'),
        goBench('BenchmarkFind/size-64 (example.org/shop/cart)', 110, 'ns/op'),
        goBench('BenchmarkAdd (example.org/shop/stock)', 9400, 'ns/op'),
      ],
      before118: [
        goBench('BenchmarkAdd', 5120, 'ns/op\t 200.00 MB/s\t 640 B/op'),
        goBench('BenchmarkFind/size-64', 110, 'ns/op'),
        goBench('BenchmarkAdd', 9400, 'ns/op'),
      ],
    },
  },
  cargo: {
    text: `running 2 tests
test pack::big  ... bench:   2,345,678.90 ns/iter (+/- 12,000.55)
test pack::idle ... ignored

test result: ok. 0 passed; 0 failed; 1 ignored; 1 measured
`,
    series: { 'pack::big': { latency: 0.0023456789 } },
    action: { tool: 'cargo', benches: [{ name: 'pack::big', value: 2345678.9, range: '± 12000.55', unit: 'ns/iter' }] },
  },
  criterion: {
    text: `Benchmarking parse/a long name of a file: Warming up for 3.0000 s
parse/a long name of a file
                        time:   [990.00 ns 1.0100 µs 1.0300 µs]
                        thrpt:  [1.9000 MiB/s 2.0000 MiB/s 2.1000 MiB/s]
                 change:
                        time:   [-2.0565% -0.2521% +1.6377%] (p = 0.79 > 0.05)
                        thrpt:  [-1.6113% +0.2527% +2.0997%]
sum                     time:   [320.00 ps 324.00 ps 327.00 ps]
                        thrpt:  [3.0000 Gelem/s 3.1000 Gelem/s 3.2000 Gelem/s]
`,
    series: {
      'parse/a long name of a file': { latency: 1.01e-6, bandwidth: 2097152 },
      sum: { latency: 3.24e-10, throughput: 3.1e9 },
    },
  },
  iai: {
    text: 'bench_sum\n  Instructions:                1243 (+1.139138%)\n  Estimated Cycles:            1655 (No change)\n',
    series: { bench_sum: { instructions: 1243, estimated_cycles: 1655 } },
  },
  pytest: {
    text: json({
      machine_info: {},
      benchmarks: [
        {
          name: 'test_add[8]',
          fullname: 'test_cart.py::TestCart::test_add[8]',
          stats: { rounds: 3, mean: 0.004, median: 0.004, ops: 250, data: [0.003, 0.004, 0.005] },
        },
      ],
    }),
    series: { 'test_cart.py::TestCart::test_add[8]': { latency: 0.004 } },
    action: {
      tool: 'pytest',
      benches: [{ name: 'test_cart.py::TestCart::test_add[8]', value: 250, unit: 'iter/sec' }],
    },
  },
  asv: {
    text: `[  0.00%] · For shop commit 4238c44d <main>:
[  0.00%] ·· Benchmarking virtualenv-py3.12
[ 25.00%] ··· Running (cart.Cart.time_add--)....
[ 50.00%] ··· cart.Cart.peakmem_add                                    24.2M
[ 62.50%] ··· cart.Cart.time_add                                          ok
[ 62.50%] ··· ======== ============
                 n                 
              -------- ------------
                 10     1.20±0.1μs 
                1000       n/a     
              ======== ============

[ 75.00%] ··· cart.Cart.time_sort                                 1/2 failed
[ 75.00%] ··· ====== ========== ========
              --            order       
              ------ -------------------
                n        up       down  
              ====== ========== ========
                10    3.00±0ms   failed 
              ====== ========== ========

[100.00%] ··· cart.time_load                                         1.50±0m
`,
    series: {
      'cart.Cart.peakmem_add [virtualenv-py3.12]': { memory: 24.2e6 },
      'cart.Cart.time_add(10) [virtualenv-py3.12]': { latency: 1.2e-6 },
      'cart.Cart.time_sort(10, up) [virtualenv-py3.12]': { latency: 0.003 },
      'cart.Cart.time_sort(10, down) [virtualenv-py3.12]': 'failed',
      'cart.time_load [virtualenv-py3.12]': { latency: 90 },
    },
  },
  'asv results file': {
    format: 'asv',
    text: `{"env_name": "virtualenv-py3.12", "result_columns": ["result", "params"], "results": {
      "cart.Cart.time_sort": [[0.003, null, NaN, 0.5], [["10", "20"], ["'up'", "'down'"]]]}}\n`,
    series: {
      'cart.Cart.time_sort(10, up) [virtualenv-py3.12]': { latency: 0.003 },
      'cart.Cart.time_sort(10, down) [virtualenv-py3.12]': 'failed',
      'cart.Cart.time_sort(20, down) [virtualenv-py3.12]': { latency: 0.5 },
    },
  },
  googlebench: {
    text: json({
      context: {},
      benchmarks: [
        googleRow('BM_Fill/8', 10),
        googleRow('BM_Fill/8', 12),
        googleRow('BM_Fill/8_mean', 11, { run_type: 'aggregate', aggregate_name: 'mean' }),
        googleRow('BM_Fill/8_stddev', 1.4, { run_type: 'aggregate', aggregate_name: 'stddev' }),
      ],
    }),
    series: { 'BM_Fill/8': { latency: 1.1e-5, cpu_time: 1e-5 } },
    action: {
      tool: 'googlecpp',
      benches: [
        googleBench('BM_Fill/8', 10),
        googleBench('BM_Fill/8', 12),
        googleBench('BM_Fill/8_mean', 11),
        googleBench('BM_Fill/8_stddev', 1.4),
      ],
    },
  },
  catch2: {
    text: `${catch2Case('Cart', [catch2Row('hash 64', '2 us'), catch2Row('copy', '1.2e+03 ns')])}${catch2Case('Stock\n  cold', [catch2Row('hash 64', '7 ms')])}${rule('=')}\ntest cases: 2 | 2 passed\n`,
    series: {
      'Cart / hash 64': { latency: 2e-6 },
      'Cart / copy': { latency: 1.2e-6 },
      'Stock / cold / hash 64': { latency: 0.007 },
    },
    action: {
      tool: 'catch2',
      benches: [
        { name: 'hash 64', value: 2, unit: 'us' },
        { name: 'copy', value: 1200, unit: 'ns' },
        { name: 'hash 64', value: 7, unit: 'ms' },
      ],
    },
  },
  jmh: {
    text: json([
      jmhRow('thrpt', '8', 'ops/ms', [[1, 2, 3]]),
      jmhRow('avgt', '8', 'us/op', [[4, 5], [6]]),
      jmhRow('thrpt', '64', 'ops/s', [[6, 7, 8]]),
    ]),
    series: {
      'shop.Queue.offer (size=8, mode=thrpt)': { throughput: 2000 },
      'shop.Queue.offer (size=8, mode=avgt)': { latency: 5e-6 },
      'shop.Queue.offer (size=64, mode=thrpt)': { throughput: 7 },
    },
    action: {
      tool: 'jmh',
      benches: [
        { name: 'shop.Queue.offer ( {"size":"8"} )', value: 2, unit: 'ops/ms' },
        { name: 'shop.Queue.offer ( {"size":"8"} )', value: 5, unit: 'us/op' },
        { name: 'shop.Queue.offer ( {"size":"64"} )', value: 7, unit: 'ops/s' },
      ],
    },
  },
  benchmarkdotnet: {
    text: json({
      Benchmarks: [
        {
          FullName: 'Shop.Store.Get(N: 8)',
          DisplayInfo: 'Store.Get: .NET 8.0(Runtime=.NET 8.0) [N=8]',
          Statistics: { N: 3, Mean: 50, OriginalValues: [49, 50, 51] },
        },
        {
          FullName: 'Shop.Store.Get(N: 8)',
          DisplayInfo: 'Store.Get: Job-ABCDEF(Runtime=.NET 9.0) [N=8]',
          Statistics: { Mean: 40, Median: 40 },
        },
        { FullName: 'Shop.Store.Put', Statistics: { Mean: 81.5 } },
      ],
    }),
    series: {
      'Shop.Store.Get(N: 8) [.NET 8.0(Runtime=.NET 8.0)]': { latency: 5e-8 },
      'Shop.Store.Get(N: 8) [Runtime=.NET 9.0]': { latency: 4e-8 },
      'Shop.Store.Put': { latency: 8.15e-8 },
    },
    action: {
      tool: 'benchmarkdotnet',
      benches: [
        { name: 'Shop.Store.Get(N: 8)', value: 50, unit: 'ns' },
        { name: 'Shop.Store.Get(N: 8)', value: 40, unit: 'ns' },
        { name: 'Shop.Store.Put', value: 81.5, unit: 'ns' },
      ],
    },
  },
  benchmarkjs: {
    text: 'grid 3 x 3 x 1,234,567 ops/sec ±0.8% (88 runs sampled)\nFastest is grid 3 x 3\n',
    series: { 'grid 3 x 3': { throughput: 1234567 } },
    action: { tool: 'benchmarkjs', benches: [{ name: 'grid 3 x 3', value: 1234567, unit: 'ops/sec' }] },
  },
  vitest: {
    text: json({
      files: [
        {
          groups: [
            {
              fullName: 'cart.bench.ts > cart',
              benchmarks: [
                { name: 'add', sampleCount: 9, samples: [], mean: 1, median: 0.75 },
                { name: 'drop', samples: [] },
              ],
            },
          ],
        },
      ],
    }),
    series: { 'cart.bench.ts > cart > add': { latency: 0.00075 }, 'cart.bench.ts > cart > drop': 'failed' },
  },
  'vitest 5': {
    format: 'vitest',
    text: json({
      testResults: [
        {
          name: '/home/ci/shop/cart.bench.ts',
          status: 'failed',
          assertionResults: [
            {
              ancestorTitles: ['cart'],
              title: 'add',
              status: 'passed',
              benchmarks: [
                {
                  name: 'cart > add',
                  tasks: [
                    { name: 'now', latency: { samplesCount: 9, mean: 1, p50: 0.75 } },
                    { name: 'before', latency: { samplesCount: 9, mean: 3, p50: 2 }, fromStore: true },
                  ],
                },
              ],
            },
            { ancestorTitles: ['cart'], title: 'drop', status: 'failed', failureMessages: ['Error'], benchmarks: [] },
          ],
        },
        { name: '/home/ci/shop/stock.bench.ts', status: 'failed', message: 'No such module', assertionResults: [] },
      ],
    }),
    series: {
      'cart.bench.ts > cart > add > now': { latency: 0.00075 },
      'cart.bench.ts > cart > drop': 'failed',
      'stock.bench.ts': 'failed',
    },
  },
  julia: {
    text: json([
      { Julia: '1.11.0' },
      [
        [
          'BenchmarkGroup',
          {
            data: {
              sort: [
                'BenchmarkGroup',
                {
                  data: {
                    10: ['TrialEstimate', { time: 250, memory: 96, allocs: 2 }],
                    20: ['Trial', { times: [500, 600, 900], memory: 0, allocs: 0 }],
                  },
                },
              ],
            },
          },
        ],
      ],
    ]),
    series: {
      'sort/10': { latency: 2.5e-7, 'B/op': 96, 'allocs/op': 2 },
      'sort/20': { latency: 6e-7, 'B/op': 0, 'allocs/op': 0 },
    },
    action: {
      tool: 'julia',
      benches: [
        { name: 'sort/10', value: 250, unit: 'ns', extra: 'gctime=0\nmemory=96\nallocs=2\nparams={}' },
        { name: 'sort/20', value: 600, unit: 'ns', extra: 'gctime=0\nmemory=0\nallocs=0\nparams={}' },
      ],
    },
  },
  luau: {
    text: 'SUCCESS: maze       :    5.041ms +/-  0.636% on luau\nSUCCESS: queens     :   69.560ms +/-  0.212% on luau\n',
    series: { maze: { latency: 0.005041 }, queens: { latency: 0.06956 } },
    action: {
      tool: 'benchmarkluau',
      benches: [
        { name: 'maze', value: 5.041, unit: '5ms' },
        { name: 'queens', value: 69.56, unit: 'ms' },
      ],
    },
  },
  hyperfine: {
    text: json({
      results: [
        { command: 'sort a', mean: 0.2, times: [0.1, 0.2, 0.3], exit_codes: [0, 0, 0], parameters: { size: '1' } },
        { command: 'sort b', mean: 0.001, times: [0.001], exit_codes: [2] },
      ],
    }),
    series: { 'sort a (size=1)': { latency: 0.2 }, 'sort b': 'failed' },
  },
  k6: {
    text: json({
      root_group: {},
      metrics: {
        http_req_duration: { avg: 21, med: 20, 'p(95)': 30 },
        http_reqs: { count: 80, rate: 40 },
        http_req_failed: { passes: 0, fails: 80, value: 0 },
        vus: { value: 2, min: 2, max: 2 },
      },
    }),
    series: { k6: { latency: 0.02, throughput: 40, http_req_failed: 0 } },
  },
  'llama-bench': {
    text: [llamaRow(), llamaRow({ flash_attn: true }), llamaRow({ n_prompt: 8, n_depth: 4 })]
      .map((row) => `${JSON.stringify(row)}\n`)
      .join(''),
    series: {
      'tiny.gguf tg16 (n_threads=2)': { throughput: 20 },
      'tiny.gguf tg16 (flash_attn=true, n_threads=2)': { throughput: 20 },
      'tiny.gguf pp8+tg16 @ d4 (n_threads=2)': { throughput: 20 },
    },
  },
  vllm: {
    text: [
      { avg_latency: 2, latencies: [1, 2, 3] },
      { requests_per_second: 4, tokens_per_second: 400 },
      {
        model_id: 'tiny',
        request_rate: 'inf',
        max_concurrency: 8,
        completed: 9,
        request_throughput: 5,
        output_throughput: 600,
        mean_ttft_ms: 30,
        median_ttft_ms: 25,
        median_e2el_ms: 900,
      },
    ]
      .map(json)
      .join(''),
    series: {
      'vllm latency': { latency: 2 },
      'vllm throughput': { throughput: 4, total_token_throughput: 400 },
      'vllm serving tiny (max_concurrency=8)': { latency: 0.9, ttft: 0.025, throughput: 5, output_throughput: 600 },
    },
  },
  'custom-smaller': {
    text: json([
      { name: 'boot', unit: 'milliseconds', value: '12.5' },
      { name: 'bundle', unit: 'Megabytes', value: 1.5 },
    ]),
    series: { boot: { latency: 0.0125 }, bundle: { value: 1.5e6 } },
    action: {
      tool: 'customSmallerIsBetter',
      benches: [
        { name: 'boot', unit: 'us', value: 12500 },
        { name: 'bundle', unit: 'kB', value: 1500 },
      ],
    },
  },
  'custom-bigger': {
    text: json([
      { name: 'search', unit: 'req/s', value: 70 },
      { name: 'hits', unit: 'Percent', value: 90 },
    ]),
    series: { search: { throughput: 70 }, hits: { value: 0.9 } },
    action: {
      tool: 'customBiggerIsBetter',
      benches: [
        { name: 'search', unit: 'req/s', value: 70 },
        { name: 'hits', unit: 'Percent', value: 90 },
      ],
    },
  },
  'size-limit': {
    text: json([
      { name: 'dist/app.js', passed: true, size: 4237, sizeLimit: 5000, running: 0.031, loading: 0.083 },
      { name: 'styles', size: 512 },
    ]),
    series: { 'dist/app.js': { size: 4237, running: 0.031 }, styles: { size: 512 } },
  },
  bmf: {
    text: json({ search: { latency: { value: 3247, lower_value: 3000 }, 'Max Blocks': { value: 4 } } }),
    series: { search: { latency: 3.247e-6, 'max-blocks': 4 } },
  },
};

export { catch2Case, catch2Row };

/** The text of a data.js. Each entry is `{tool, benches}`, and may have a `commit`. */
export function dataJs(suites) {
  const entry = ({ commit = {}, ...rest }, index) => ({
    commit: {
      id: String(index).padStart(40, 'a'),
      message: `Change ${index}\n\nWhy.`,
      timestamp: `2023-11-${10 + index}T12:00:00+02:00`,
      ...commit,
    },
    date: Date.UTC(2023, 10, 10 + index, 11),
    ...rest,
  });
  const entries = Object.fromEntries(Object.entries(suites).map(([suite, list]) => [suite, list.map(entry)]));
  return `window.BENCHMARK_DATA = ${JSON.stringify({ lastUpdate: 1, repoUrl: 'https://example.org/shop', entries }, null, 2)}`;
}

/** `{benchmark: {metric: median or mean}}`, to 12 digits. */
export function seriesOf(benchmarks) {
  const value = ({ name, summary }) => [name, Number((summary.p50 ?? summary.mean).toPrecision(12))];
  return Object.fromEntries(
    benchmarks.map(({ name, state, metrics }) => [
      name,
      state === 'ok' ? Object.fromEntries(metrics.map(value)) : state,
    ]),
  );
}

/** Equal but for the last bits. */
export function near(value) {
  return value === 0 ? 0 : expect.closeTo(value, 10 - Math.log10(value));
}
